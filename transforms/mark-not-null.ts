import {
  type Context,
  type Edit,
  type Expression,
  type Finding,
  insertAfter,
  insertBefore,
  isEditable,
  type Proposal,
  quote,
  replace,
  type Step,
  type Trace,
  type Transform,
  unfold,
  unwrap,
  type Value,
  valueAt,
} from '../src/codemod/api.ts';
import { withoutHidingTries } from './mark-not-null/hiding-tries.ts';
import { attributesIn, type Ingredient, leadingAttributes } from './mark-not-null/ingredients.ts';
import { Answers } from './shared/answers/answers.ts';
import { isNeverNull, isNeverNullByFact } from './shared/reading/guarantees.ts';
import { isAlikeWhereLinked } from './shared/reading/linked-files.ts';
import { EVERY } from './shared/reading/paths.ts';
import { sourcesOf } from './shared/reading/sources.ts';
import { isThirdPartyOutput, type Subject, startOf, whole } from './shared/reading/subjects.ts';
import { explainOnce } from './shared/surroundings.ts';
import { isBlank, isLiteral } from './shared/syntax.ts';

const REFINEMENTS_MINOR = 6;
const CHOOSING = new Set(['try', 'one', 'lookup']);

type Unknown = Extract<Value, { kind: 'unknown' }>;

/** An expression in code that may be edited, which hands an apply-time string, or a list of them, to a test. */
interface Handover {
  readonly step: Step;
  /** The string, or those of the list. */
  readonly strings: readonly Unknown[];
  readonly attributes: readonly Ingredient[];
}

/** Text to put before and after a string, which leaves it as it is and tells Terraform more about it. */
interface Mark {
  readonly around: readonly [string, string];
  readonly comment: string;
}

const IS_MARKED = {
  null: ({ notNull }: Unknown): boolean => notNull === true,
  empty: ({ prefix }: Unknown): boolean => Boolean(prefix),
};

export const markNotNull: Transform = {
  name: 'mark-not-null',
  summary: "Tell Terraform that a value passed to a third-party module's test is not null, or not empty",
  rank: 'keeps-addresses',

  *propose(finding: Finding, context: Context): Iterable<Proposal> {
    const tests = unfold(finding.trace).filter(({ step }) => step && testedFor(step.expression));
    // Where the test can be edited, a plain companion is clearer, and comes first in this rank.
    const rank = tests.some(({ step }) => step && isEditable(step.expression, context)) ? 'adds-interface' : undefined;
    for (const [about, markFor] of [
      ['null', notNullMark],
      ['empty', notEmptyMark],
    ] as const) {
      if (!tests.some(({ step }) => step && testedFor(step.expression) === about)) continue;
      const handovers = handoversTo(tests, about, context);
      const edits = marked(handovers, markFor);
      if (edits.length === 0) continue;
      const doubtful = handovers.flatMap(({ attributes }) => attributes).find(({ fact }) => !isNeverNullByFact(fact));
      const assumption = doubtful && `${doubtful.subject} is never null`;
      const mark: Proposal = {
        title: `mark the value as not ${about}`,
        edits,
        needsMinor: REFINEMENTS_MINOR,
        assumption,
        rank,
      };
      yield mark;
      const replaced = withoutHidingTries(tests, edits, context);
      if (replaced.length === 0) continue;
      const title = `${mark.title}, and replace each \`try\` that would hide that`;
      yield { ...mark, title, edits: [...edits, ...replaced] };
    }
  },
};

/** `x != null` and `x[*]` test for null. A prefix answers `x == ""`, `length(x)` and `startswith(x, ...)`. */
function testedFor(expression: Expression): 'null' | 'empty' | undefined {
  if (expression.kind === 'call') return ['length', 'startswith'].includes(expression.name) ? 'empty' : undefined;
  if (expression.kind === 'splat') return expression.each.kind === 'splat-item' ? 'null' : undefined;
  if (expression.kind !== 'binary' || (expression.operator !== '==' && expression.operator !== '!=')) return undefined;
  const blank = [expression.left, expression.right].find(isBlank);
  return blank && (isLiteral(blank, null) ? 'null' : 'empty');
}

/** On each way back from a test, the first expression that gives the string and can give nothing else. */
function handoversTo(tests: readonly Trace[], about: 'null' | 'empty', context: Context): Handover[] {
  const found = new Map<Expression, Handover>();
  const pending = new Set(tests.flatMap(({ from }) => from));
  for (const trace of pending) {
    const { step } = trace;
    const strings = step && isEditable(step.expression, context) ? stringsAt(step, context) : undefined;
    // What Terraform knows of a string here, no mark further back can add to.
    if (strings?.length && strings.every(IS_MARKED[about])) continue;
    if (
      !step ||
      !strings ||
      mayBeLeftOut(trace, context) ||
      !isAlwaysMarkable(step, about, context) ||
      !isAlikeWhereLinked(step.expression, step.scope.module.node, context)
    ) {
      for (const earlier of trace.from) pending.add(earlier);
      continue;
    }
    const attributes = [
      ...(found.get(step.expression)?.attributes ?? []),
      ...attributesIn(trace, stringsIn(step), context),
    ];
    found.set(step.expression, { step, strings, attributes });
  }
  return [...found.values()];
}

/** Another caller, or another input, may make it null where it comes through a variable, a conditional or a `try`. */
function mayBeLeftOut(trace: Trace, context: Context): boolean {
  return unfold(trace).some(({ step }, distance) => {
    if (!step || !isEditable(step.expression, context)) return false;
    const { expression, name } = step;
    const isChoice = expression.kind === 'conditional' || (expression.kind === 'call' && CHOOSING.has(expression.name));
    return isChoice || (distance > 0 && name?.startsWith('var.'));
  });
}

/** For any inputs, also where a module that cannot be edited, a `concat` or a map offers null or "" in its place. */
function isAlwaysMarkable(step: Step, about: 'null' | 'empty', context: Context): boolean {
  const subject = stringsIn(step);
  if (leadingAttributes(subject, context)) return true;
  const answers = new Answers(context);
  if (about === 'null') return isNeverNull(subject, context) || answers.isSwitchedOnForGood('not-null', subject);
  return leadingAttributes(subject, context, isBlank) !== undefined && answers.isSwitchedOnForGood('filled', subject);
}

function stringsIn({ expression, scope }: Step): Subject {
  return { expression, path: expression.kind === 'splat' ? [EVERY] : [], node: scope.module.node };
}

/** Undefined unless the step is an apply-time string, or a splat that gives only such. */
function stringsAt({ expression, scope }: Step, context: Context): Unknown[] | undefined {
  const value = valueAt(expression, scope);
  const items = value?.kind === 'tuple' || value?.kind === 'list' ? [...value.items] : undefined;
  const parts = expression.kind === 'splat' ? items : [value];
  const isString = (part: Value | undefined): part is Unknown =>
    part?.kind === 'unknown' &&
    (part.type.kind === 'string' || isUntypedText(whole(expression, scope.module.node), context));
  return parts?.every(isString) ? parts : undefined;
}

/** `try` in a third party's output hides the type of an attribute, and so does a list of blocks around it. */
function isUntypedText(subject: Subject, context: Context): boolean {
  return (
    (isThirdPartyOutput(subject) || startOf(subject).kind === 'resource') &&
    sourcesOf(subject, context).every((source) =>
      source.kind === 'resource'
        ? source.fact?.type === 'string'
        : source.kind === 'expression' && isBlank(source.expression),
    )
  );
}

function notNullMark({ strings }: Handover): Mark | undefined {
  if (strings.every(IS_MARKED.null)) return undefined;
  return { around: ['format("%s", ', ')'], comment: 'format() tells Terraform while planning that this is not null.' };
}

function notEmptyMark({ strings, attributes }: Handover): Mark | undefined {
  if (strings.every(IS_MARKED.empty)) return undefined;
  const [prefix, ...others] = new Set(attributes.map(({ fact }) => fact?.prefix));
  if (!prefix || others.length > 0) return undefined;
  return {
    around: [`${quote(prefix).slice(0, -1)}\${trimprefix(`, `, ${quote(prefix)})}"`],
    comment: 'The literal prefix tells Terraform while planning that this is not empty.',
  };
}

/** The idiom is explained once in each file, where it first appears. */
function marked(handovers: readonly Handover[], markFor: (handover: Handover) => Mark | undefined): Edit[] {
  const explained = new Set<string>();
  return handovers
    .toSorted((a, b) => a.step.expression.start - b.step.expression.start)
    .flatMap((handover) => {
      const mark = markFor(handover);
      if (!mark) return [];
      const { expression, scope } = handover.step;
      const isFirst = !explained.has(expression.source.path);
      explained.add(expression.source.path);
      return [
        ...(isFirst ? explainOnce(expression, scope.module.node.module, mark.comment) : []),
        ...wrapped(handover, mark),
      ];
    });
}

function wrapped({ step: { expression } }: Handover, { around: [before, after] }: Mark): Edit[] {
  if (expression.kind === 'splat')
    return [insertBefore(expression, '[for value in '), insertAfter(expression, ` : ${before}value${after}]`)];
  const inner = unwrap(expression);
  return [replace({ ...expression, end: inner.start }, before), replace({ ...expression, start: inner.end }, after)];
}
