import { blocksOf } from '../../config/parse.ts';
import type { Attribute, Block, Expression } from '../../hcl/ast.ts';
import { listed } from '../../hcl/walk.ts';
import type { EditedBlocks } from './edited-blocks.ts';

/** Terraform reads some arguments without evaluating them, so it refuses code there that gives the right value. */
export function computedAddress({ before, after }: EditedBlocks): string | undefined {
  const computedIn = (blocks: readonly Block[]): Attribute[] =>
    blocks.flatMap(staticArgumentsOf).filter(({ value }) => !listed(value).every(isAddress));
  const now = computedIn(after);
  return now.length > computedIn(before).length
    ? `put an expression where ${now[0]?.name} takes only an address`
    : undefined;
}

function staticArgumentsOf({ type, body }: Block): Attribute[] {
  const own = type === 'locals' ? undefined : body.attributes.get(type === 'import' ? 'to' : 'depends_on');
  const triggers = blocksOf(body, 'lifecycle').map((block) => block.body.attributes.get('replace_triggered_by'));
  return [own, ...triggers].filter((attribute) => attribute !== undefined);
}

function isAddress(expression: Expression): boolean {
  if (expression.kind === 'member' || expression.kind === 'index') return isAddress(expression.object);
  return expression.kind === 'variable';
}
