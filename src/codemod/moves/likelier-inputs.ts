import type { Root } from '../../config/model.ts';
import type { State } from '../../config/state.ts';
import { parseExpression } from '../../hcl/parser.ts';
import { quote } from '../../hcl/quote.ts';
import { staticAddress } from '../../plan/address.ts';
import type { Evaluation } from '../../plan/evaluation.ts';
import { impactOf } from '../../plan/impact/impact.ts';
import { MetTexts } from '../../plan/met-texts.ts';
import { isConcrete, isMapping, isSequence, type Mapping, object, type Value } from '../../plan/values/value.ts';
import { orProblems } from '../or-problems.ts';
import { compareByCases } from '../proof/cases.ts';
import { sideOf } from '../proof/compare.ts';
import { evaluationIn } from './from-state.ts';
import { choicesIn, rivalValues } from './rival-values.ts';
import { explainedMisfit, type Fit, fitsOf, fitsWorseAnywhere, isMisfit } from './state-fit.ts';

/** Values of variables that a state fits better than those at hand. */
interface LikelierInputs {
  readonly withInputs: (root: Root) => Root;
  /** As in `var.names`. */
  readonly names: readonly string[];
  /** As in "the name of aws_instance.web". It quotes no key and no value, since those may be secret. */
  readonly evidence: string;
}

/** Each evaluates the blocks that differ from the state. */
const MOST_GUESSES = 100;
/** One that explains a difference evaluates the whole root, so a large root with a pending change gets fewer. */
const MOST_FITS = 30_000;

/**
 * Drift and pending changes also set a state apart from its code. So a difference counts against the inputs only where
 * others explain it, and spoil nothing that agrees. `evaluation` is a fresh one of the original in that state.
 */
export function* likelierInputs(state: State, evaluation: Evaluation, after: Root): Generator<LikelierInputs> {
  const { root: before, catalog } = evaluation;
  evaluation.metTexts = new MetTexts();
  const variables = variablesReadAround(evaluation, after);
  if (variables.entries.size === 0) return;
  const own = fitsOf(evaluation);
  const misfits = [...own.values()].filter(isMisfit);
  if (misfits.length === 0) return;

  const blocks = new Set(misfits.map(({ instance }) => instance.resource));
  let [guesses, fitsCompared] = [0, 0];
  const explainedBy = (root: Root): Fit | undefined => {
    const rival = evaluationIn(state, root, catalog);
    const fits = fitsOf(rival, blocks);
    const explained = explainedMisfit(own, fits);
    fitsCompared += explained ? own.size : fits.size;
    return explained && !fitsWorseAnywhere(own, fitsOf(rival)) ? explained : undefined;
  };
  for (const guess of rivalValues(variables, misfits, choicesIn(evaluation))) {
    if (guesses++ === MOST_GUESSES || fitsCompared > MOST_FITS) return;
    const changed = isMapping(guess)
      ? [...guess.entries].filter(([name, value]) => value !== variables.entries.get(name))
      : [];
    const inputs = changed.map(
      ([name, value]) => [name, parseExpression({ path: name, text: literalOf(value) })] as const,
    );
    const withInputs = (root: Root): Root => ({ ...root, inputs: new Map([...root.inputs, ...inputs]) });
    const trial = orProblems(() => ({ fit: explainedBy(withInputs(before)) }));
    if ('fit' in trial && trial.fit)
      yield { withInputs, names: changed.map(([name]) => `var.${name}`), evidence: evidenceOf(trial.fit) };
  }
}

/** Those with a value that are read, before or after, by what the edit reaches. */
function variablesReadAround(evaluation: Evaluation, rewritten: Root): Mapping {
  const { root, top } = evaluation;
  const sides = compareByCases(sideOf(evaluation, impactOf(root, rewritten).values), rewritten).flatMap(
    ({ before, after }) => [before, after],
  );
  const read = [...top.node.module.variables.keys()].filter((name) =>
    sides.some((side) => side.evaluation.inputsRead.has(`var.${name}`)),
  );
  return object(read.map((name) => [name, top.variable(name)] as const).filter(([, value]) => isConcrete(value)));
}

function literalOf(value: Value): string {
  if (isSequence(value)) return `[${value.items.map(literalOf).join()}]`;
  if (isMapping(value))
    return `{${[...value.entries].map(([key, part]) => `${quote(key)}=${literalOf(part)}`).join()}}`;
  if (value.kind === 'string') return quote(value.value);
  return value.kind === 'number' || value.kind === 'bool' ? String(value.value) : 'null';
}

function evidenceOf({ instance, argument }: Fit): string {
  return `${argument ? `the ${argument}` : 'a missing instance'} of ${staticAddress(instance.address)}`;
}
