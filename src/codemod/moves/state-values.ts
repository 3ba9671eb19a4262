import { join } from 'node:path';
import type { Catalog } from '../../catalog/facts.ts';
import type { Root } from '../../config/model.ts';
import type { State } from '../../config/state.ts';
import { isNamedAfter, type VarFile } from '../../config/var-files.ts';
import type { Workspace } from '../../config/workspace.ts';
import { addressId } from '../../plan/address.ts';
import { someOf } from '../../wording.ts';
import { orProblems } from '../or-problems.ts';
import { unsettledInNextPlan } from '../proof/pending-instances.ts';
import { type Deployment, evaluationIn, movesInState } from './from-state.ts';
import { type KeptArgument, keeping, keptArguments, narrowed } from './kept-arguments.ts';
import { likelierInputs } from './likelier-inputs.ts';

/** Two versions of a root, and what the moves between them are worked out from. */
export interface StateReading {
  readonly workspace: Workspace;
  readonly before: Root;
  readonly after: Root;
  readonly states: readonly State[];
  /** The static addresses of the blocks that the rewrite may re-key. */
  readonly touched: ReadonlySet<string>;
  readonly catalog: Catalog;
}

/** Why the moves in a state are not certain, and a remedy where other inputs are none. */
export interface Doubt {
  readonly phrase: string;
  readonly remedy?: string;
}

type WithValues = (root: Root) => Root;

/**
 * The moves in one state, or why they are not certain. A state that `.tffix.hcl` pairs with no var file is
 * tried with the one named after it. Wrong values mostly match no keys, but they may match the same ones crosswise.
 */
export function movesWithValuesOf(state: State, reading: StateReading): Deployment | Doubt {
  const { workspace, before, after, states, touched, catalog } = reading;
  const movesOf = (withValues: WithValues, stored = state): Deployment | string =>
    movesInState({ before: withValues(before), after: withValues(after) }, stored, touched, catalog);
  const withFile =
    (varFile: string | undefined): WithValues =>
    (root) =>
      varFile ? workspace.withVarFile(root, join(before.dir, varFile)) : root;
  const { declared } = before;
  const varFiles = varFilesToTry(workspace, before, state.name);
  const named = varFiles.map(({ path }) => path).filter((file) => isNamedAfter(file, state.name));
  const guessed = movesOf(withFile(named[0]));
  const usedFile = typeof guessed === 'string' ? undefined : named[0];
  const result = usedFile === named[0] ? guessed : movesOf(withFile(undefined));
  if (typeof result === 'string') return { phrase: result };
  const used = withFile(usedFile);
  const roots = { before: used(before), after: used(after) };
  const unsettled = unsettledInNextPlan(roots, state, catalog);
  if (unsettled) {
    return {
      phrase: `${someOf(unsettled.pending)} has an instance that is missing or tainted, so with the fix the next plan could not tell ${unsettled.argument}, and may replace it`,
      remedy: 'Create that first, by an apply with -target, and run again.',
    };
  }
  if (result.moves.length === 0) return result;

  const areValuesDeclared = declared?.environment !== undefined || Boolean(declared?.varFiles.length);
  const unclaimed = (areValuesDeclared ? [] : varFiles).flatMap(({ path, isOptional }) =>
    isOptional && !states.some((each) => isNamedAfter(path, each.name)) ? path : [],
  );
  const isRival = (withValues: WithValues, stored = state): boolean => {
    const other = orProblems(() => ({ found: movesOf(withValues, stored) }));
    return 'found' in other && typeof other.found !== 'string' && crosses(other.found, result);
  };
  const rival = (named.length > 0 ? named.slice(1) : unclaimed).find((file) => isRival(withFile(file)));
  if (rival) {
    return {
      phrase: `the old keys match other new ones with the values in ${rival}, and .tffix.hcl gives no var_files that rule it out`,
    };
  }
  const ownFiles = named.length > 0 ? named : [undefined, ...unclaimed];
  const readings = ownFiles.flatMap((file) => workspace.otherReadingsFor(before, file && join(before.dir, file)));
  if (readings.some((each) => isRival(each)))
    return { phrase: 'the new keys depend on whether --var, --var-file and TF_VAR_* are meant for this root too' };

  const evaluation = evaluationIn(state, roots.before, catalog);
  for (const { withInputs, names, evidence } of likelierInputs(state, evaluation, roots.after)) {
    if (!isRival((root) => withInputs(used(root)))) continue;
    const seen = usedFile ? `reads with ${usedFile}` : 'sees';
    return {
      phrase: `${evidence} points to other values for ${someOf(names)} than tffix ${seen}, and with those the old keys match other new ones`,
    };
  }

  const kept = keptArguments(evaluation);
  const decides = (some: readonly KeptArgument[]): boolean => some.length > 0 && isRival(used, keeping(state, some));
  if (!decides(kept)) return result;
  const culprit = someOf(narrowed(kept, decides).map(({ label }) => label));
  return {
    phrase: `${culprit} is not as the code gives it, a plan may leave it so, and the new keys depend on it`,
    remedy: 'Set that argument as the state has it, and run again.',
  };
}

/** None where `.tffix.hcl` has paired them, also by giving the root the file of that name. */
function varFilesToTry(workspace: Workspace, { dir, declared }: Root, name: string | undefined): VarFile[] {
  const given = declared?.varFiles ?? [];
  const isPaired = given.some(({ text }) => declared?.environment !== undefined || isNamedAfter(text, name));
  return isPaired ? [] : workspace.varFilesUnder(dir);
}

function crosses(one: Deployment, other: Deployment): boolean {
  const destinations = new Map(one.moves.map(({ from, to }) => [addressId(from), addressId(to)]));
  return other.moves.some(({ from, to }) => destinations.get(addressId(from)) !== addressId(to));
}
