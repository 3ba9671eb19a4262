import type { Call, Expression } from '../../hcl/ast.ts';
import { callFunction, withoutNamespace } from '../functions/call.ts';
import type { MetTexts } from '../met-texts.ts';
import { referencesIn } from '../references.ts';
import { isolate, type Scope } from '../scope.ts';
import { typeConstraint } from '../type-constraint.ts';
import { oneOf } from '../values/access.ts';
import { convert } from '../values/convert.ts';
import { orderOf } from '../values/entries.ts';
import { attempt, Invalid } from '../values/invalid.ts';
import { derived, doubted, innerOf, term, unknownFrom } from '../values/pending.ts';
import { ANY, BOOL, UNSEEN } from '../values/types.ts';
import { bool, holdsUnknown, isConcrete, isSequence, marked, tuple, type Value } from '../values/value.ts';
import { CallSite } from './call-site.ts';
import { evaluate, evaluateAll } from './evaluate.ts';
import { isAbsentAttribute } from './traversals.ts';

/** With opaque arguments these still cannot fail, so a `try` around them need not look further. */
const TOTAL_FUNCTIONS = new Set(['concat', 'join', 'jsonencode', 'lower', 'upper', 'merge', 'tostring', 'trimspace']);
const SEEK_PARTS = new Set(['startswith', 'endswith', 'strcontains']);

export function evaluateCall(call: Call, scope: Scope): Value {
  const name = withoutNamespace(call.name);
  if (name === 'try') return evaluateTry(call.args, scope);
  if (name === 'can') return evaluateCan(call.args, scope);
  if (name === 'convert') return evaluateConvert(call.args, scope);
  const args = evaluateAll(call.args, scope);
  if (name === 'nonsensitive') scope.module.evaluation.secrets.noteDisclosure();
  const last = call.expandsLast ? args.pop() : undefined;
  if (last?.kind === 'unknown') return unknownFrom([last], ANY);
  // Only merge gives the same for any order of its arguments, as long as their keys differ.
  if (
    last?.kind === 'opaque' ||
    (last && isSequence(last) && orderOf(last) && !mergesInAnyOrder(name, last.items, call, scope))
  ) {
    scope.module.evaluation.doubts++;
    return doubted(expandOpaque(name, [...args, last]));
  }
  if (last && !isSequence(last)) throw new Invalid('only a list, set or tuple can be expanded into arguments');
  const all = last ? [...args, ...last.items.map((item) => marked(item, last.sensitive))] : args;
  const result = callFunction(name, all, new CallSite(call, scope));
  const { metTexts } = scope.module.evaluation;
  if (metTexts) noteTexts(name, call, all, result, metTexts);
  const isTotal = TOTAL_FUNCTIONS.has(name)
    ? all.every((arg) => arg.kind !== 'opaque' || arg.notNull || arg.identifier)
    : name === 'length' && all.every((arg) => arg.kind === 'opaque' && arg.identifier);
  const hangsOnOpaque = result.kind === 'opaque' || all.some((arg) => arg.kind === 'opaque' && !arg.identifier);
  if (hangsOnOpaque && !isTotal && !all.includes(result)) scope.module.evaluation.doubts++;
  return result;
}

function noteTexts(name: string, call: Call, [source, sought]: readonly Value[], result: Value, met: MetTexts): void {
  if (!source || !sought) return;
  if (SEEK_PARTS.has(name)) met.notePart(source, sought, result.kind === 'bool' && result.value);
  if ((name === 'lookup' || name === 'contains') && call.args[1]?.kind !== 'literal') met.noteSearch(source, sought);
}

/** The second argument is a type constraint, not a value. */
function evaluateConvert([operand, constraint, surplus]: readonly Expression[], scope: Scope): Value {
  if (!operand || !constraint || surplus) throw new Invalid('convert takes a value and a type');
  const value = evaluate(operand, scope);
  if (!isConcrete(value)) scope.module.evaluation.doubts++;
  return convert(
    value,
    typeConstraint(constraint, (fallback) => evaluate(fallback, isolate(scope))),
  );
}

function mergesInAnyOrder(name: string, maps: readonly Value[], call: Call, scope: Scope): boolean {
  if (name !== 'merge') return false;
  const merged = callFunction(name, maps, new CallSite(call, scope));
  const size = (value: Value): number => ('entries' in value ? value.entries.size : Number.NaN);
  return size(merged) === maps.reduce((sum, map) => sum + size(map), 0);
}

function expandOpaque(name: string, args: readonly Value[]): Value {
  const keepsElements = name === 'merge' || name === 'concat';
  const last = args.at(-1);
  const part = last?.kind === 'opaque' ? last.inner : undefined;
  if (!keepsElements || !part || part.kind === 'unknown') return derived(`${name}...`, args, UNSEEN);
  return term(`${name}...`, args, UNSEEN, { notNull: true, inner: innerOf([part]) });
}

/** `value` is missing where the argument fails, and `mayFail` is set where only Terraform can tell. */
interface Trial {
  readonly value: Value | undefined;
  readonly mayFail: boolean;
}

function trial(argument: Expression, scope: Scope): Trial {
  const { evaluation } = scope.module;
  const { doubts } = evaluation;
  const unknownInput = evaluation.dialect.refinements ? undefined : unknownReference(argument, scope);
  const value =
    unknownInput ?? (isAbsentAttribute(argument, scope) ? undefined : attempt(() => evaluate(argument, scope)));
  const mayFail = evaluation.doubts > doubts;
  evaluation.doubts = doubts;
  return { value, mayFail };
}

/** Engines without refinements give up on an argument as soon as something it refers to has an unknown part. */
function unknownReference(argument: Expression, scope: Scope): Value | undefined {
  const values = referencesIn(argument).flatMap(({ expression }) => attempt(() => evaluate(expression, scope)) ?? []);
  return values.some(holdsUnknown) ? unknownFrom(values, ANY) : undefined;
}

function evaluateTry(args: readonly Expression[], scope: Scope): Value {
  const candidates: Value[] = [];
  for (const argument of args) {
    const { value, mayFail } = trial(argument, scope);
    if (!value) continue;
    candidates.push(holdsUnknown(value) ? unknownFrom([value], ANY) : value);
    if (!mayFail) return choose(candidates);
  }
  if (candidates.length === 0) throw new Invalid('no argument of try succeeds');
  scope.module.evaluation.doubts++;
  return choose(candidates);
}

function choose(candidates: readonly Value[]): Value {
  const [only] = candidates;
  return only && candidates.length === 1 ? only : oneOf('try', candidates, candidates);
}

function evaluateCan(args: readonly Expression[], scope: Scope): Value {
  const [argument] = args;
  if (!argument || args.length > 1) throw new Invalid('can takes one argument');
  const { value, mayFail } = trial(argument, scope);
  if (value && holdsUnknown(value)) {
    const unknown = unknownFrom([value], BOOL);
    return mayFail ? doubted(unknown) : unknown;
  }
  return value && mayFail ? term('can', [tuple([value])], BOOL, { notNull: true }) : bool(value !== undefined);
}
