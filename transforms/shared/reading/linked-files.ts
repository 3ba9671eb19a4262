import {
  type Block,
  type Context,
  type Expression,
  isEditable,
  type Module,
  type ModuleNode,
  type Node,
  referencesIn,
  textOf,
} from '../../../src/codemod/api.ts';
import { nodesUnder, repetitionOf } from '../blocks.ts';
import { nodesAround } from '../surroundings.ts';
import { declarationAt } from './declarations.ts';
import { type Named, startOf, whole } from './subjects.ts';

/** What a name stands for: `text` to compare, and the `code` whose own names count too. */
interface Meaning {
  readonly text: string;
  readonly code: readonly Node[];
}

/**
 * Whether each folder that holds the expression's file through a link defines all that it rests on in the same way.
 * Only then does what one folder's code says of it hold in the others, whatever their inputs.
 */
export function isAlikeWhereLinked(expression: Expression, node: ModuleNode, context: Context): boolean {
  const { path } = expression.source;
  if (!holdsFile(node, path) || !isEditable(expression, context)) return true;
  const others = otherHoldersOf(path, node.module, context);
  if (others.length === 0) return true;
  const code = [expression, ...collectionsAround(expression, node)];
  const holder = nodesAround(expression, node.module).findLast((outer) => outer.kind === 'block');
  return others.every(
    (other) => overridden(holder, node) === overridden(holder, other) && meansTheSame(code, node, other, context),
  );
}

/** A call or an output with a folder's override files applied. What is added beside an argument stays when that is replaced. */
function overridden(block: Block | undefined, { module }: ModuleNode): string | undefined {
  const blocks = block?.type === 'module' ? module.calls : block?.type === 'output' ? module.outputs : undefined;
  const merged = blocks?.get(block?.labels[0] ?? '');
  return merged && contentOf(merged);
}

/** The modules in other folders that hold one of this module's files too, through a link. */
export function otherHoldersOf(path: string, { dir }: Module, context: Context): ModuleNode[] {
  if (!context.workspace.isLinked(path)) return [];
  return context
    .plansUsing(path)
    .flatMap(({ evaluation }) => nodesUnder(evaluation.root.tree))
    .filter((other) => other.module.dir !== dir && holdsFile(other, path));
}

const holdsFile = ({ module }: ModuleNode, path: string): boolean =>
  module.files.some(({ source }) => source.path === path);

/** They give the values of loop variables and of `each`. */
function collectionsAround(expression: Expression, { module }: ModuleNode): Expression[] {
  return nodesAround(expression, module).flatMap((outer) => {
    if (outer.kind === 'for' || outer.kind === 'template-for') return outer.collection;
    return outer.kind === 'block' ? (outer.body.attributes.get('for_each')?.value ?? []) : [];
  });
}

function meansTheSame(code: readonly Node[], here: ModuleNode, there: ModuleNode, context: Context): boolean {
  // A set's iterator also visits what is added on the way.
  const reached = new Set(code);
  for (const part of reached) {
    for (const { expression } of referencesIn(part)) {
      const mine = meaningOf(expression, here, context);
      if (mine && mine.text !== meaningOf(expression, there, context)?.text) return false;
      for (const further of mine?.code ?? []) reached.add(further);
    }
  }
  return true;
}

function meaningOf(reference: Expression, node: ModuleNode, context: Context): Meaning | undefined {
  const start = startOf(whole(reference, node));
  switch (start.kind) {
    case 'local':
      return { text: textOf(start.expression), code: [start.expression] };
    case 'variable': {
      // Any other default is only one of the inputs.
      const { nullable, fallback } = declarationAt(start.block, []);
      const written = [start.block.body.attributes.get('type')?.value, fallback].map((part) => part && textOf(part));
      return { text: JSON.stringify([nullable, ...written]), code: [] };
    }
    case 'resource': {
      const { block } = start.resource;
      const repetition = repetitionOf(block);
      const instances = repetition ? [repetition.value] : [];
      return { text: contentOf(block), code: readsNewIdentifier(start, context) ? instances : [block] };
    }
    case 'module':
      return { text: `${start.child.module.dir} ${contentOf(start.call)}`, code: [start.call] };
    default:
      return undefined;
  }
}

/** What a provider makes up is there and distinct whatever the arguments are, such as a tag with each folder's name. */
function readsNewIdentifier({ resource: { block, mode, type }, path }: Named<'resource'>, context: Context): boolean {
  const name = path[repetitionOf(block) ? 1 : 0];
  if (mode !== 'managed' || typeof name !== 'string' || block.body.attributes.has(name)) return false;
  const { identifier, formula } = context.plan.evaluation.catalog.attribute(mode, type, [name]);
  return Boolean(identifier) && formula === undefined;
}

/** The block's own text lacks what an override file sets. */
function contentOf({ type, labels, body }: Block): string {
  const settings = [...body.attributes.values()].map(({ name, value }) => [name, textOf(value)]);
  return JSON.stringify([type, labels, settings, body.blocks.map(contentOf)]);
}
