import type { Block, Body } from '../hcl/ast.ts';
import { genericPass } from './expressions/loops.ts';
import { iteratorOf } from './references.ts';
import { bind, type Scope } from './scope.ts';
import { type Entry, entriesOf, orderOf } from './values/entries.ts';
import { isMapping, isSequence, object, type Value } from './values/value.ts';

/** The blocks that one `block { }` or `dynamic "block" { }` gives. */
export interface BlockRun {
  readonly type: string;
  readonly bodies: readonly { readonly body: Body; readonly scope: Scope }[];
  /** A `dynamic` block's collection, where it is unknown or opaque. One body then stands for all. */
  readonly pending?: Value;
  /** As `Sequence.order`. */
  readonly order?: string;
}

export const typeOfBlock = (block: Block): string => (block.type === 'dynamic' ? (block.labels[0] ?? '') : block.type);

/** Errors are noted under `label`. */
export function expandBlock(block: Block, scope: Scope, label: string): BlockRun {
  const type = typeOfBlock(block);
  if (block.type !== 'dynamic') return { type, bodies: [{ body: block.body, scope }] };
  const forEach = block.body.attributes.get('for_each')?.value;
  const body = block.body.blocks.find((inner) => inner.type === 'content')?.body;
  if (!forEach || !body) return { type, bodies: [] };

  const collection = scope.module.settle(label, forEach, scope);
  const pass = ({ key, value }: Entry, around: Scope): { body: Body; scope: Scope } => ({
    body,
    scope: bind(
      around,
      iteratorOf(block),
      object([
        ['key', key],
        ['value', value],
      ]),
    ),
  });
  if (isSequence(collection) || isMapping(collection)) {
    return { type, bodies: entriesOf(collection).map((entry) => pass(entry, scope)), order: orderOf(collection) };
  }
  if (collection.kind !== 'opaque') return { type, bodies: [], pending: collection };
  const { doubts } = scope.module.evaluation;
  const generic = genericPass(collection, scope);
  scope.module.evaluation.doubts = doubts;
  return { type, bodies: [pass(generic.entry, generic.scope)], pending: collection };
}
