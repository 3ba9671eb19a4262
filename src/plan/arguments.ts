import type { Block, Body } from '../hcl/ast.ts';
import { traced } from './expressions/evaluate.ts';
import { expandBlock } from './nested-blocks.ts';
import type { Scope } from './scope.ts';
import { doubted, term } from './values/pending.ts';
import { UNSEEN } from './values/types.ts';
import { holdsUnknown, type Mapping, object, tuple, type Value } from './values/value.ts';

const META_ARGUMENTS = new Set(['count', 'for_each', 'depends_on', 'provider']);
export const META_BLOCKS: ReadonlySet<string> = new Set(['lifecycle', 'provisioner', 'connection']);

/** All that a resource, data source or provider block hands to the provider. An argument that is null is left out. */
export function argumentsOf(block: Block, scope: Scope, label: string): Mapping {
  return bodyValue(block.body, scope, label, true);
}

export function nestedArguments(body: Body, scope: Scope, label: string): Mapping {
  return bodyValue(body, scope, label, false);
}

function bodyValue(body: Body, scope: Scope, label: string, isTop: boolean): Mapping {
  const entries = new Map<string, Value>();
  for (const { name, value: expression } of body.attributes.values()) {
    if (isTop && META_ARGUMENTS.has(name)) continue;
    const value = scope.module.settle(label, expression, scope);
    if (value.kind !== 'null') entries.set(name, traced(value, { expression, scope }));
  }
  const blocks = new Map<string, Value[]>();
  for (const block of body.blocks) {
    if (isTop && META_BLOCKS.has(block.type)) continue;
    const { type, bodies, pending, order } = expandBlock(block, scope, label);
    const values = bodies.map((inner): Value => nestedArguments(inner.body, inner.scope, label));
    const run = pending ? [pendingBlocks(pending, values)] : order ? [tuple(values, order)] : values;
    if (run.length > 0) blocks.set(type, [...(blocks.get(type) ?? []), ...run]);
  }
  for (const [type, values] of blocks) entries.set(type, tuple(values));
  return object(entries);
}

function pendingBlocks(collection: Value, bodies: readonly Value[]): Value {
  if (collection.kind === 'unknown') return collection;
  const inner = bodies.find(holdsUnknown);
  return term('blocks', [collection, ...bodies], UNSEEN, { inner: inner && doubted(inner) });
}
