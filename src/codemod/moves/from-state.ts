import type { Catalog } from '../../catalog/facts.ts';
import type { ModuleNode, Root } from '../../config/model.ts';
import type { State, StateInstance } from '../../config/state.ts';
import { type Address, addressId, hasKnownKeys, staticAddress } from '../../plan/address.ts';
import { Evaluation } from '../../plan/evaluation.ts';
import { SHORTEST_SECRET, textsIn } from '../../plan/secrets.ts';
import { fromJson } from '../../plan/values/json.ts';
import { piecesOf } from '../../plan/values/strings.ts';
import type { Value } from '../../plan/values/value.ts';
import { compareByCases } from '../proof/cases.ts';
import { type Comparison, type Move, sideOf } from '../proof/compare.ts';
import { blockOf } from '../proof/snapshot.ts';
import { groupedBy } from './grouping.ts';
import { followStatements, keyValue, statementsIn } from './statements.ts';

export interface KnownMove {
  readonly from: Address;
  readonly to: Address;
}

/** What a rewrite does to one deployment. */
export interface Deployment {
  readonly moves: readonly KnownMove[];
  /** The ids of the instances, and module instances, that exist or are declared at their address once it is rewritten. */
  readonly occupied: ReadonlySet<string>;
}

export function deploymentOf(comparisons: readonly Comparison[], moves: readonly KnownMove[]): Deployment {
  const occupied = comparisons.flatMap(({ after }) =>
    [...after.snapshot.values()].map(({ address }) => addressId(address)),
  );
  return { moves, occupied: new Set(occupied) };
}

export function evaluationIn(state: State, root: Root, catalog: Catalog): Evaluation {
  const instances = new Map(
    storedInstances(root, state).map(({ address, instance }) => [addressId(address), instance]),
  );
  return new Evaluation(root, catalog, {
    kind: 'deployed',
    state: { workspace: state.workspace, instances, reads: new Map() },
  });
}

/**
 * Evaluates the old and the new keys with the values in one state. `touched` are the static addresses of the blocks that
 * the rewrite may re-key. Gives the reason, as a phrase, where the moves are not certain.
 */
export function movesInState(
  roots: { before: Root; after: Root },
  state: State,
  touched: ReadonlySet<string>,
  catalog: Catalog,
): Deployment | string {
  const before = sideOf(evaluationIn(state, roots.before, catalog));
  const comparisons = compareByCases(before, roots.after);
  const difference = comparisons.flatMap(({ differences }) => differences)[0];
  if (difference) {
    const { before: was, after: is } = difference;
    if (is && !was) return `two new keys of ${blockOf(is)} would share one old key, since the set merged duplicates`;
    return `with its values the fix would change ${was ? blockOf(was) : 'what is deployed'}`;
  }

  const candidates = comparisons.flatMap(({ moves }) => moves);
  const byId = groupedBy(candidates, (move) => addressId(move.before.address));
  const byBlock = groupedBy(candidates, (move) => blockOf(move.before));
  const moves = new Map<string, KnownMove>();
  for (const { address, instance } of storedInstances(roots.before, state)) {
    if (instance.mode !== 'managed') continue;
    for (let depth = 1; depth <= address.length; depth++) {
      const old = address.slice(0, depth);
      const block = staticAddress(old);
      const isDeclared = before.snapshot.has(addressId(old));
      const [move, ...rivals] = isDeclared
        ? (byId.get(addressId(old)) ?? [])
        : (byBlock.get(block) ?? []).filter((candidate) => mayBe(candidate.before.address, old));
      const isAffected = touched.has(block) || byBlock.has(block);
      if (!move && (isDeclared || !isAffected)) continue;
      const ambiguous = rivals.some((rival) => addressId(rival.after.address) !== addressId(move?.after.address ?? []));
      if (!move || ambiguous || !hasKnownKeys(move.after.address))
        return `an instance of ${block} has a key that matches no new one`;
      moves.set(addressId(old), { from: withOldKey(move, old), to: move.after.address });
    }
  }

  const found = [...moves.values()];
  if (new Set(found.map(({ to }) => addressId(to))).size < found.length) return 'two old keys match one new one';
  if (!found.every(({ from }) => hasKnownKeys(from))) return 'the key of a module instance is not known';
  const secrets = secretsOf(state, before.evaluation);
  const leaking = found.find(({ from }) => keysOf(from).some((key) => secrets.some((secret) => key.includes(secret))));
  if (leaking)
    return `an old key of ${staticAddress(leaking.from)} holds a sensitive value, which a moved block would publish`;
  return deploymentOf(comparisons, found);
}

const keysOf = (address: Address): string[] =>
  address.flatMap(({ key }) => (key?.kind === 'string' ? [key.value] : []));

function withOldKey({ from }: Move, old: Address): Address {
  return from.map((step, depth) =>
    step.key?.kind === 'opaque' || depth === from.length - 1 ? (old[depth] ?? step) : step,
  );
}

interface Placed {
  readonly address: Address;
  readonly instance: StateInstance;
}

/** A state is read with many inputs, and none of them changes where its instances are. */
const placedByTree = new WeakMap<ModuleNode, WeakMap<State, readonly Placed[]>>();

function storedInstances({ tree }: Root, state: State): readonly Placed[] {
  const byState = placedByTree.get(tree) ?? new WeakMap<State, readonly Placed[]>();
  const placed = byState.get(state) ?? placedIn(tree, state);
  placedByTree.set(tree, byState.set(state, placed));
  return placed;
}

/** The instances at the addresses that the `moved` blocks already there take them to. */
function placedIn(tree: ModuleNode, { instances }: State): Placed[] {
  const statements = statementsIn(tree);
  return instances.map((instance) => {
    const { module, mode, type, name, key } = instance;
    const modules = module.map((step) => ({ name: `module.${step.name}`, key: keyValue(step.key) }));
    const own = { name: `${mode === 'data' ? 'data.' : ''}${type}.${name}`, key: keyValue(key) };
    return { address: followStatements(statements, [...modules, own]), instance };
  });
}

/** Whether an address with opaque pieces in its keys, such as a variable that has no value here, can be the stored one. */
function mayBe(pattern: Address, stored: Address): boolean {
  if (staticAddress(pattern) !== staticAddress(stored)) return false;
  return pattern.every((step, depth) => {
    const other = stored[depth];
    if (step.key?.kind !== 'opaque') return other !== undefined && addressId([step]) === addressId([other]);
    const pieces = piecesOf(step.key);
    // An attribute that the state lacks belongs to something that does not exist yet, so no stored key comes from it.
    const isInput = (piece: Value): boolean =>
      piece.kind === 'opaque' && ['variable', 'workspace'].includes(piece.operation);
    if (other?.key?.kind !== 'string' || !pieces.every((piece) => piece.kind === 'string' || isInput(piece)))
      return false;
    return matchesPieces(pieces, other.key.value);
  });
}

function matchesPieces(pieces: readonly Value[], key: string): boolean {
  let position = 0;
  for (const [place, piece] of pieces.entries()) {
    if (piece.kind !== 'string') continue;
    const found = place === pieces.length - 1 ? key.length - piece.value.length : key.indexOf(piece.value, position);
    if (found < position || (place === 0 && found > 0) || !key.startsWith(piece.value, found)) return false;
    position = found + piece.value.length;
  }
  return pieces.some(({ kind }) => kind === 'string');
}

function secretsOf({ instances }: State, evaluation: Evaluation): string[] {
  const stored = instances.flatMap(({ mode, type, attributes, sensitive }) =>
    Object.entries(attributes)
      .filter(
        ([name, value]) =>
          typeof value === 'string' &&
          (sensitive.has(name) || evaluation.catalog.attribute(mode, type, [name]).sensitive),
      )
      .map(([, value]) => fromJson(value)),
  );
  const { top } = evaluation;
  const variables = [...top.node.module.variables.keys()]
    .map((name) => top.variable(name))
    .filter(({ sensitive }) => sensitive);
  return [...stored, ...variables].flatMap(textsIn).filter((secret) => secret.length >= SHORTEST_SECRET);
}
