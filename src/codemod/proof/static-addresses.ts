import { blocksOf, parsed } from '../../config/parse.ts';
import type { Workspace } from '../../config/workspace.ts';
import type { Attribute, Block, Expression } from '../../hcl/ast.ts';

/** Terraform reads some arguments without evaluating them, so it refuses code there that gives the right value. */
export function computedAddress(before: Workspace, after: Workspace, paths: readonly string[]): string | undefined {
  const computedIn = (workspace: Workspace): Attribute[] =>
    paths
      .flatMap((path) => workspace.source(path) ?? [])
      .flatMap((source) => parsed(source).body.blocks.flatMap(staticArgumentsOf))
      .filter(({ value }) => !(value.kind === 'tuple' ? value.items : [value]).every(isAddress));
  const now = computedIn(after);
  return now.length > 0 && now.length > computedIn(before).length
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
