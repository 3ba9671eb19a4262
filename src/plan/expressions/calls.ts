import type { Call, Expression, Source } from '../../hcl/ast.ts';
import { parseTemplate } from '../../hcl/parser.ts';
import { HclSyntaxError } from '../../hcl/syntax-error.ts';
import { TextMemo } from '../../text-memo.ts';
import { callFunction, withoutNamespace } from '../functions/call.ts';
import type { CallContext } from '../functions/context.ts';
import { referencesIn } from '../references.ts';
import { isolate, type Scope } from '../scope.ts';
import { typeConstraint } from '../type-constraint.ts';
import { oneOf } from '../values/access.ts';
import { convert } from '../values/convert.ts';
import { orderOf } from '../values/entries.ts';
import { attempt, Invalid } from '../values/invalid.ts';
import { derived, doubted, innerOf, term, unknownFrom } from '../values/pending.ts';
import { ANY, BOOL, type Type, UNSEEN } from '../values/types.ts';
import { bool, holdsUnknown, isConcrete, isSequence, marked, text, tuple, type Value } from '../values/value.ts';
import { evaluate } from './evaluate.ts';
import { isAbsentAttribute } from './traversals.ts';

/** With opaque arguments these still cannot fail, so a `try` around them need not look further. */
const TOTAL_FUNCTIONS = new Set(['concat', 'join', 'jsonencode', 'lower', 'upper', 'merge', 'tostring']);

export function evaluateCall(call: Call, scope: Scope): Value {
  const name = withoutNamespace(call.name);
  if (name === 'try') return evaluateTry(call.args, scope);
  if (name === 'can') return evaluateCan(call.args, scope);
  if (name === 'convert') return evaluateConvert(call.args, scope);
  const args = call.args.map((arg) => evaluate(arg, scope));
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
  const result = callFunction(name, all, contextFor(call, scope));
  const isTotal =
    TOTAL_FUNCTIONS.has(name) && all.every((arg) => arg.kind !== 'opaque' || arg.notNull || arg.identifier);
  const hangsOnOpaque = result.kind === 'opaque' || all.some((arg) => arg.kind === 'opaque' && !arg.identifier);
  if (hangsOnOpaque && !isTotal && !all.includes(result)) scope.module.evaluation.doubts++;
  return result;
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
  const merged = callFunction(name, maps, contextFor(call, scope));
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

function contextFor(call: Call, scope: Scope): CallContext {
  const { evaluation } = scope.module;
  const { engine, files, tree } = evaluation.root;
  return {
    engine,
    files,
    workingDir: tree.module.dir,
    render: (template, variables) => evaluate(parsedTemplate(template), isolate(scope, variables)),
    impure: (name, type) => impure(name, type, call, scope),
    spend: (elements) => evaluation.spend(elements, call),
  };
}

const REMEMBERED_CHARACTERS = 2 ** 20;
const templates = new TextMemo<Expression>(REMEMBERED_CHARACTERS);

function parsedTemplate(template: Source): Expression {
  const { path, text: content } = template;
  const known = templates.get(path);
  if (known?.source.text === content) return known;
  try {
    return templates.set(path, parseTemplate(template), content.length);
  } catch (error) {
    throw error instanceof HclSyntaxError ? new Invalid(`the template is not valid: ${error.summary}`) : error;
  }
}

function impure(name: string, type: Type, call: Call, { module }: Scope): Value {
  if (module.evaluation.world.kind !== 'first-plan') return term(name, [text(module.id)], type, { notNull: true });
  const origin = { kind: 'impure', subject: `${name}()`, at: call } as const;
  return { kind: 'unknown', type, notNull: true, certain: true, trace: { origin, from: [] } };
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
