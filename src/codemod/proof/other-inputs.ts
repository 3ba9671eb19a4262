import { join } from 'node:path';
import type { Catalog } from '../../catalog/facts.ts';
import type { Root } from '../../config/model.ts';
import { blocksOf } from '../../config/parse.ts';
import type { Workspace } from '../../config/workspace.ts';
import type { Block } from '../../hcl/ast.ts';
import { Evaluation } from '../../plan/evaluation.ts';
import { evaluate } from '../../plan/expressions/evaluate.ts';
import type { Footprint } from '../../plan/impact/footprint.ts';
import { type Impact, impactOf } from '../../plan/impact/impact.ts';
import { MetTexts } from '../../plan/met-texts.ts';
import type { ModuleInstance } from '../../plan/module-instance.ts';
import { attempt } from '../../plan/values/invalid.ts';
import { ANY, STRING } from '../../plan/values/types.ts';
import { text } from '../../plan/values/value.ts';
import { declaredType } from '../../plan/variables.ts';
import { DEPLOYED, FIRST_PLAN, WORKSPACE, type World } from '../../plan/world.ts';
import type { FixOptions } from '../fix.ts';
import { generalComparisons, type Rewritten, rootName } from '../moves/deployments.ts';
import { orProblems } from '../or-problems.ts';
import { compareByCases } from './cases.ts';
import { sideOf } from './compare.ts';
import { racingReads, riskyEarlyReads } from './early-reads.ts';
import { snapshotOf } from './snapshot.ts';
import { firstNameIn, type Variation, variationsOf } from './variations.ts';

/** Inputs that a root may also be deployed with. */
interface Trial {
  /** As in "with prod.tfvars". */
  readonly phrase: string;
  readonly world: World;
  /** Someone has written these inputs down. A data source that only a sample switches on gets a note from its transform. */
  readonly isDeployment: boolean;
  readonly withInputs: (root: Root) => Root;
}

/** Each trial evaluates twice all that the edit reaches. */
const MOST_VARIATIONS = 32;

/** The fixes for different callers of a module share their proofs of all the others. */
const harms = [new WeakMap<Rewritten, readonly string[]>(), new WeakMap<Rewritten, readonly string[]>()] as const;

/**
 * The proof does not see code that the inputs at hand switch off. So it is repeated with each var file that the run was
 * not given, and with each input switched the other way. `mayMove` says that address changes are settled for any inputs.
 */
export function assumptionsOnOtherInputs(
  roots: readonly Rewritten[],
  mayMove: boolean,
  workspace: Workspace,
  { catalog }: FixOptions,
): readonly string[] {
  const known = harms[mayMove ? 1 : 0];
  for (const root of roots) {
    const found = known.get(root) ?? firstHarm(root, mayMove, workspace, catalog);
    known.set(root, found);
    if (found.length > 0) return found;
  }
  return [];
}

function firstHarm(root: Rewritten, mayMove: boolean, workspace: Workspace, catalog: Catalog): string[] {
  const { before, after } = root;
  const forAnyInputs = orProblems(() => generalComparisons(root, { catalog }));
  // With moves it is no proof, as opaque members of a set are taken to differ.
  const isProved =
    !('problems' in forAnyInputs) &&
    forAnyInputs.every(({ differences, moves }) => differences.length + moves.length === 0);
  // Even then a var file may hold a value that only the rewrite fails on, such as null.
  const varFiles = varFileTrials(before, workspace);
  if (isProved && varFiles.length === 0) return [];

  const impact = impactOf(before, after);
  const { values } = impact;
  const original = evaluated(before, catalog, values);
  const harmsWith = ({ world, withInputs, isDeployment }: Trial): string[] => {
    const was = withInputs(before);
    const evaluation = new Evaluation(was, catalog, world);
    evaluation.bearers = new Map();
    const side = sideOf(evaluation, values);
    // Nothing can have been deployed with inputs that the original does not take.
    const isBroken = [...evaluation.errors.keys()].some((label) => !original.errors.has(label));
    if (isBroken || failsValidation(evaluation) || (takesNameTwice(evaluation) && !takesNameTwice(original))) return [];
    const is = withInputs(after);
    const changes = compareByCases(side, is).flatMap(({ differences, moves }) => [
      ...differences.map(({ effect }) => effect),
      ...(moves.length > 0 && !mayMove ? ['change addresses'] : []),
    ]);
    if (changes.length > 0 || !isDeployment) return changes;
    const early = untimelyReads(was, is, catalog, impact);
    const alreadyNamed = early.length > 0 ? untimelyReads(before, after, catalog, impact) : [];
    return early.filter((read) => !alreadyNamed.includes(read)).map((read) => `read ${read} too early`);
  };
  const switches = isProved ? [] : switchTrials(original, evaluated(after, catalog, values));
  for (const trial of [...varFiles, ...switches]) {
    const found = orProblems(() => harmsWith(trial));
    const harm = 'problems' in found ? undefined : found[0];
    if (harm) return [`${rootName(workspace, before)} is never deployed ${trial.phrase}, where it would ${harm}`];
  }
  return [];
}

function untimelyReads(before: Root, after: Root, catalog: Catalog, impact: Impact): string[] {
  const [was, is] = [new Evaluation(before, catalog, FIRST_PLAN), new Evaluation(after, catalog, FIRST_PLAN)];
  return [...riskyEarlyReads(was, is, impact.order), ...racingReads(was, is, impact).map(({ waiter }) => waiter)];
}

function evaluated(root: Root, catalog: Catalog, footprint: Footprint): Evaluation {
  const evaluation = new Evaluation(root, catalog, DEPLOYED);
  evaluation.metTexts = new MetTexts();
  evaluation.bearers = new Map();
  snapshotOf(evaluation, footprint);
  return evaluation;
}

function varFileTrials({ dir, declared }: Root, workspace: Workspace): Trial[] {
  const files = declared?.varFiles.length ? [] : workspace.varFilesUnder(dir).filter(({ isOptional }) => isOptional);
  return files.map(({ path }) => ({
    phrase: `with ${path}`,
    world: DEPLOYED,
    isDeployment: true,
    withInputs: (root) => workspace.withVarFile(root, join(dir, path)),
  }));
}

function switchTrials(before: Evaluation, after: Evaluation): Trial[] {
  const { top } = before;
  const inputs = [...new Set([...before.inputsRead, ...after.inputsRead])].map((name) => {
    const variable = variableOf(name, top);
    if (!variable) return { name, value: text('default'), type: STRING };
    const type = attempt(() => declaredType(variable, top)) ?? ANY;
    return { name, value: top.variable(variable.labels[0] ?? ''), type };
  });
  const surroundings = {
    compared: [before, after].flatMap(({ metTexts }) => metTexts?.compared ?? []),
    thresholds: before.metTexts?.thresholds ?? [],
    // The tables that a rewrite adds hold names that it has made up.
    choicesBeside: (sought: string): string[][] => before.metTexts?.choicesBeside(sought) ?? [],
    names: [...new Set(inputs.flatMap(({ value }) => firstNameIn(value) ?? []))],
    instanceKeys: [...(before.metTexts?.instanceKeys ?? [])],
  };
  const variations = inputs.flatMap(({ name, value, type }) =>
    variationsOf(value, type, surroundings).map((variation) => ({ name, ...variation })),
  );
  // Plain switches are the likeliest to be thrown.
  const isSwitch = ({ phrase }: Variation): number => Number(phrase === 'true' || phrase === 'false');
  return variations
    .sort((a, b) => isSwitch(b) - isSwitch(a))
    .slice(0, MOST_VARIATIONS)
    .map(({ name, value, path, phrase }) => ({
      phrase: `with ${name}${path} ${phrase}`,
      world: { ...DEPLOYED, otherInput: { name, value } },
      isDeployment: false,
      withInputs: (root) => root,
    }));
}

/** A provider refuses a second bucket or role of one name. */
function takesNameTwice({ bearers }: Evaluation): boolean {
  return [...(bearers?.values() ?? [])].some(({ size }) => size > 1);
}

function failsValidation({ top, world }: Evaluation): boolean {
  const variable = world.otherInput && variableOf(world.otherInput.name, top);
  return (variable ? blocksOf(variable.body, 'validation') : []).some(({ body }) => {
    const condition = body.attributes.get('condition')?.value;
    const verdict = condition && attempt(() => evaluate(condition, top.scope));
    return !verdict || (verdict.kind === 'bool' && !verdict.value);
  });
}

/** Undefined for the workspace. */
function variableOf(input: string, { node }: ModuleInstance): Block | undefined {
  return input === WORKSPACE ? undefined : node.module.variables.get(input.slice('var.'.length));
}
