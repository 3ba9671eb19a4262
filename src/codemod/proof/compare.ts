import type { Root } from '../../config/model.ts';
import { type Address, formatAddress } from '../../plan/address.ts';
import { Evaluation } from '../../plan/evaluation.ts';
import { type Footprint, WHOLE } from '../../plan/impact/footprint.ts';
import { fingerprint } from '../../plan/values/fingerprint.ts';
import { isMapping, isSequence, type Value } from '../../plan/values/value.ts';
import type { World } from '../../plan/world.ts';
import { withoutBehaviour } from './contents.ts';
import { differInHollows } from './hollow-types.ts';
import { blockOf, coversError, type Item, type Snapshot, snapshotOf } from './snapshot.ts';
import { effectOnUnlistedInstances } from './unlisted-instances.ts';

export interface Side {
  readonly evaluation: Evaluation;
  /** What the snapshot is of. */
  readonly footprint: Footprint;
  readonly snapshot: Snapshot;
}

/** The same thing, before and after, at two addresses. */
export interface Move {
  readonly before: Item;
  readonly after: Item;
  /** The old address, but under the new address of each module around it that moves too, as a `moved` block needs it. */
  readonly from: Address;
}

export interface Difference {
  /** What the rewrite would do, as in "change aws_vpc.main". */
  readonly effect: string;
  readonly before: Item | undefined;
  readonly after: Item | undefined;
}

export interface Comparison {
  readonly before: Side;
  readonly after: Side;
  readonly moves: readonly Move[];
  readonly differences: readonly Difference[];
}

/** Each round matches what depends only on things matched before, so this bounds a chain of re-keyed blocks. */
const MOST_ROUNDS = 12;

export function sideOf(evaluation: Evaluation, footprint: Footprint = WHOLE): Side {
  return { evaluation, footprint, snapshot: snapshotOf(evaluation, footprint) };
}

export function counterpartOf(original: Evaluation, rewritten: Root): Evaluation {
  return new Evaluation(rewritten, original.catalog, original.world);
}

/**
 * Compares a rewritten root with the original, and works out the moves: an instance that is gone and one that is new
 * are the same if their arguments are. The new one then takes over the old one's terms, for those that refer to it.
 */
export function compare(
  before: Side,
  rewritten: Root,
  unmatched = counterpartOf(before.evaluation, rewritten),
): Comparison {
  const { catalog, world } = before.evaluation;
  const formerIds = new Map<string, string>();
  let after = sideOf(unmatched, before.footprint);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const matches = matchNewcomers(before.snapshot, after.snapshot);
    if (matches.length === 0) break;
    for (const [now, formerly] of matches) formerIds.set(now, formerly);
    after = sideOf(new Evaluation(rewritten, catalog, { ...world, formerIds: new Map(formerIds) }), before.footprint);
  }
  const moves = [...new Set(formerIds.values())].flatMap((id): Move[] => {
    const [was, is] = [before.snapshot.get(id), after.snapshot.get(id)];
    if (!was || !is) return [];
    const parent = after.snapshot.get(was.parentId)?.address ?? was.address.slice(0, -1);
    return [{ before: was, after: is, from: [...parent, ...was.address.slice(-1)] }];
  });
  return { before, after, moves, differences: differencesOf(before, after) };
}

/** Pairs of ids: now, and formerly. Module instances go first, since what is in them moves along. */
function matchNewcomers(before: Snapshot, after: Snapshot): [string, string][] {
  const only = (side: Snapshot, other: Snapshot, kind: Item['kind']): [string, Item][] =>
    [...side].filter(([id, item]) => item.kind === kind && !other.has(id));
  const inPlace = (item: Item): string => `${item.parentId} ${blockOf(item)} ${fingerprint(item.content)}`;
  const passes: [Item['kind'], (item: Item) => string][] = [
    ['module', inPlace],
    ['instance', (item) => `${inPlace(item)} ${item.element && fingerprint(item.element)}`],
    ['instance', inPlace],
    ['instance', (item) => fingerprint(item.content)],
    // A provisioner or a condition that reads `self` is the same only once the instance is matched.
    ['instance', (item) => inPlace({ ...item, content: withoutBehaviour(item.content) })],
  ];
  for (const [kind, likeness] of passes) {
    const gone = new Map<string, string[]>();
    for (const [id, item] of only(before, after, kind))
      gone.set(likeness(item), [...(gone.get(likeness(item)) ?? []), id]);
    const matches = only(after, before, kind).flatMap(([id, item]): [string, string][] => {
      const formerly = gone.get(likeness(item))?.shift();
      return formerly === undefined ? [] : [[id, formerly]];
    });
    if (matches.length > 0) return matches;
  }
  return [];
}

function differencesOf(before: Side, after: Side): Difference[] {
  const differences: Difference[] = [];
  for (const [label, { message }] of after.evaluation.errors) {
    if (!before.evaluation.errors.has(label) && coversError(before.footprint, label))
      differences.push({ effect: `break ${label} (${message})`, before: undefined, after: undefined });
  }
  for (const [id, was] of before.snapshot) {
    const is = after.snapshot.get(id);
    if (was.kind === 'module' || (is && isSame(was, is, before.evaluation.world))) continue;
    const effect = is
      ? (effectOnUnlistedInstances(was, is) ?? `change ${changedPart(was, is)}`)
      : `${was.kind === 'instance' ? 'replace' : 'remove'} ${formatAddress(was.address)}`;
    differences.push({ effect, before: was, after: is });
  }
  for (const [id, is] of after.snapshot) {
    const isNewOutput = is.kind === 'setting' && id.startsWith('output.');
    if (is.kind === 'module' || before.snapshot.has(id) || isNewOutput) continue;
    differences.push({ effect: `add ${formatAddress(is.address)}`, before: undefined, after: is });
  }
  return differences;
}

/** With samples of other inputs, a collection is empty only as it comes to be so, which changes it anyway. */
function isSame(was: Item, is: Item, { otherInput, anyInputs }: World): boolean {
  if (fingerprint(was.content) !== fingerprint(is.content)) return false;
  return Boolean(otherInput || anyInputs) || !was.typed || !is.typed || !differInHollows(was.typed, is.typed);
}

export function argumentsIn({ kind, content }: Item): ReadonlyMap<string, Value> {
  const found = kind === 'instance' && isSequence(content) ? content.items[1] : undefined;
  return found && isMapping(found) ? found.entries : new Map();
}

function changedPart(was: Item, is: Item): string {
  const [old, now] = [argumentsIn(was), argumentsIn(is)];
  const print = (value: Value | undefined): string => (value ? fingerprint(value) : '');
  const name = [...old.keys(), ...now.keys()].find((key) => print(old.get(key)) !== print(now.get(key)));
  return `${name ? `the ${name} of ` : ''}${formatAddress(was.address)}`;
}
