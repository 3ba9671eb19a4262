import type { Module } from '../../config/model.ts';
import type { Expression, ForExpression, Splat, TemplateFor } from '../../hcl/ast.ts';
import { unwrap } from '../../hcl/walk.ts';
import { bind, type Scope } from '../scope.ts';
import { index, oneOf } from '../values/access.ts';
import { allProvablyDistinct, isNeverNull } from '../values/distinctness.ts';
import { type Entry, entriesOf, mappingOf, orderOf, slotOf } from '../values/entries.ts';
import { digest } from '../values/fingerprint.ts';
import { attempt, Invalid } from '../values/invalid.ts';
import { commonType, doubted, term, unknownFrom } from '../values/pending.ts';
import { ANY, isCollectionType, isUnseen, listOf, NUMBER, STRING, UNSEEN } from '../values/types.ts';
import {
  bool,
  holdsSensitive,
  holdsUnknown,
  isMapping,
  isSequence,
  list,
  marked,
  NULL,
  number,
  type Opaque,
  type Text,
  TRUE,
  text,
  tuple,
  type Unknown,
  type Value,
} from '../values/value.ts';
import { decide, type Truth } from './conditions.ts';
import { evaluate, evaluateKey } from './evaluate.ts';
import { failureOf } from './failures.ts';

export const SPLAT_ITEM = '[*]';
/** The operation of the term that stands for each key of an opaque collection in turn. */
export const LOOP_KEY = 'loop key';
/** The operations of the terms that bind such a key, which is their last operand. */
export const LOOPS: ReadonlySet<string> = new Set(['for', 'splat']);

type Loop = ForExpression | TemplateFor;

/** One element that a `for` keeps, or may keep. */
interface Yield {
  readonly condition: Truth;
  readonly key: Text | Opaque | undefined;
  readonly value: Value;
}

export function loopScope({ keyName, valueName }: Loop, { key, value }: Entry, scope: Scope): Scope {
  return bind(keyName ? bind(scope, keyName.name, key) : scope, valueName.name, value);
}

/** The element of an opaque collection under a key that stands for every key. */
export function elementUnder(collection: Opaque, key: Opaque): Value {
  if (collection.type.kind === 'set') return collection.inner ?? key;
  return collection.record ? doubted(collection.inner ?? term('index', [collection, key])) : index(collection, key);
}

/** One pass that stands for all the passes of a loop over an opaque collection. */
export function genericPass(collection: Opaque, scope: Scope): { variable: Opaque; entry: Entry; scope: Scope } {
  const { type } = collection;
  const keyType =
    type.kind === 'set' ? type.element : type.kind === 'list' ? NUMBER : type.kind === 'map' ? STRING : UNSEEN;
  const key = term(LOOP_KEY, [collection, number(scope.genericDepth)], keyType, { notNull: type.kind !== 'set' });
  const value = elementUnder(collection, key);
  scope.module.evaluation.doubts++;
  return {
    variable: key,
    entry: { key: type.kind === 'set' ? value : key, value },
    scope: { ...scope, genericDepth: scope.genericDepth + 1 },
  };
}

export function evaluateFor(loop: ForExpression, scope: Scope): Value {
  const collection = evaluate(loop.collection, scope);
  if (collection.kind === 'unknown') return marked(unknownFrom([collection], ANY), collection.sensitive);
  if (collection.kind === 'opaque') return marked(evaluateGenericFor(loop, collection, scope), collection.sensitive);
  if (!isSequence(collection) && !isMapping(collection)) throw new Invalid(`cannot iterate over a ${collection.kind}`);

  scope.module.evaluation.noteLoopOver(collection);
  const yields: Yield[] = [];
  const unknowns: Value[] = [];
  const kept: number[] = [];
  let sensitive = collection.sensitive;
  entriesOf(collection).forEach((entry, position) => {
    const { outcome, secret } = runPass(loop, loopScope(loop, entry, scope));
    sensitive ||= secret;
    if (!outcome) return;
    if ('kind' in outcome) unknowns.push(outcome);
    else yields.push(outcome);
    kept.push(position);
  });
  if (unknowns.length > 0) return marked(unknownFrom(unknowns, ANY), sensitive);
  const order = orderOf(collection);
  const keptOrder =
    order && loop.condition && kept.length < entriesOf(collection).length ? digest(`${order}${kept}`) : order;
  return marked(assemble(loop, yields, keptOrder), sensitive);
}

/** Gives nothing for an element that is left out, and the unknown value for one whose condition or key is unknown. */
function runPass(loop: ForExpression, scope: Scope): { outcome?: Yield | Value; secret?: boolean } {
  const condition = loop.condition ? decide(loop.condition, scope) : TRUE;
  const secret = condition.sensitive;
  if (condition.kind === 'unknown') return { outcome: condition, secret };
  if (condition.kind === 'bool' && !condition.value) return { secret };
  const produce = (): Yield | Value => {
    const key = loop.key && evaluateKey(loop.key, scope);
    if (key?.kind === 'unknown') return condition.kind === 'opaque' ? doubted(key) : key;
    return { condition, key, value: evaluate(loop.value, scope) };
  };
  // An opaque condition may be there to keep out the very elements that fail.
  const outcome = condition.kind === 'opaque' ? attempt(produce) : produce();
  const failed = (): Yield => ({
    condition,
    key: loop.key && failureOf(loop.key, scope),
    value: failureOf(loop.value, scope),
  });
  return { outcome: outcome ?? failed(), secret };
}

function assemble(loop: ForExpression, yields: readonly Yield[], order: string | undefined): Value {
  if (yields.some(({ condition }) => condition.kind === 'opaque')) return opaqueSelection(loop, yields, order);
  if (!loop.key)
    return tuple(
      yields.map(({ value }) => value),
      order,
    );
  const groups = new Map<string, { key: Text | Opaque; values: Value[] }>();
  for (const { key = text(''), value } of yields) {
    const group = groups.get(slotOf(key)) ?? { key, values: [] };
    groups.set(slotOf(key), group);
    if (group.values.push(value) > 1 && !loop.groups) throw new Invalid('two elements give the same key');
  }
  const entries = [...groups.values()];
  if (!loop.groups) return mappingOf(entries.map(({ key, values }) => ({ key, value: values[0] ?? NULL })));
  if (!allProvablyDistinct(entries.map(({ key }) => key))) return opaqueSelection(loop, yields, order);
  return mappingOf(entries.map(({ key, values }) => ({ key, value: tuple(values, order) })));
}

/** We know the elements that could be in the result, and not which of them are. */
function opaqueSelection(loop: ForExpression, yields: readonly Yield[], order: string | undefined): Value {
  const rows = tuple(
    yields.map(({ condition, key, value }) => tuple([condition, key ?? NULL, value])),
    order,
  );
  const elements = yields.map(({ value }) => (loop.groups ? tuple([value]) : value));
  const inner = elements.find(holdsUnknown);
  const selection = term('select', [rows, bool(loop.groups)], UNSEEN, {
    notNull: true,
    inner: inner && doubted(inner),
  });
  const member = (key: Value): Value => {
    const match =
      key.kind === 'string' && !loop.groups ? yields.filter((row) => row.key && slotOf(row.key) === key.value) : [];
    return match.length === 1 && match[0] ? match[0].value : oneOf('index', [selection, key], elements);
  };
  const secret = yields.some(({ key }) => key?.sensitive);
  return marked(inner ? { ...selection, member } : selection, secret);
}

function evaluateGenericFor(loop: ForExpression, collection: Opaque, outer: Scope): Value {
  const { variable, entry, scope } = genericPass(collection, outer);
  const pass = attempt(() => runPass(loop, loopScope(loop, entry, scope)));
  if (!pass) return failureOf(loop, outer);
  const { outcome, secret } = pass;
  if (!outcome) return marked(loop.key ? mappingOf([]) : tuple([]), secret);
  // The collection may be empty, unless it is the one that brings the unknown value along.
  if ('kind' in outcome) return marked(doubted(unknownFrom([outcome], ANY)), secret);
  const { condition, key, value } = outcome;
  // A copy of a map is an object, and a copy of null an error, but `for_each` cannot tell either from the original.
  const isCopy = condition.kind === 'bool' && keepsEntries(loop) && isKeyed(collection);
  if (isCopy && forEachValuesOf(outer.module.node.module).has(loop)) return marked(collection, secret);
  const inner = holdsUnknown(value) ? doubted(loop.groups ? tuple([value]) : value) : undefined;
  const operands = [collection, condition, key ?? NULL, value, bool(loop.groups), variable];
  return marked(
    term('for', operands, UNSEEN, { notNull: true, inner }),
    secret || key?.sensitive || holdsSensitive(condition),
  );
}

function keepsEntries({ key, keyName, value, valueName, groups }: ForExpression): boolean {
  const names = key?.kind === 'variable' && value.kind === 'variable' && [key.name, value.name];
  return names && !groups && names[0] !== names[1] && names[0] === keyName?.name && names[1] === valueName.name;
}

/** Whether it is a map or an object for certain. */
function isKeyed(value: Value): boolean {
  if (value.kind !== 'opaque') return isMapping(value);
  const { type, operation, operands } = value;
  if (operation === 'if') return operands.slice(1).every(isKeyed);
  if (operation === 'for') return operands[2]?.kind !== 'null';
  return type.kind === 'map' || operation === 'merge' || operation === 'merge...';
}

const forEachValues = new WeakMap<Module, ReadonlySet<Expression>>();

/** The expressions that a resource's or a call's `for_each` takes as they are, or under `CONDITION ? ... : {}`. */
function forEachValuesOf(module: Module): ReadonlySet<Expression> {
  const known = forEachValues.get(module);
  if (known) return known;
  const isEmpty = (branch: Expression): boolean => branch.kind === 'object' && branch.items.length === 0;
  const taken = (wrapped: Expression): Expression => {
    const value = unwrap(wrapped);
    if (value.kind !== 'conditional') return value;
    if (isEmpty(value.whenFalse)) return taken(value.whenTrue);
    return isEmpty(value.whenTrue) ? taken(value.whenFalse) : value;
  };
  const blocks = [...[...module.resources.values()].map(({ block }) => block), ...module.calls.values()];
  const found = new Set(blocks.flatMap(({ body }) => body.attributes.get('for_each')?.value ?? []).map(taken));
  forEachValues.set(module, found);
  return found;
}

export function evaluateSplat(splat: Splat, scope: Scope): Value {
  const source = evaluate(splat.collection, scope);
  const each = (item: Value, around: Scope = scope): Value => evaluate(splat.each, bind(around, SPLAT_ITEM, item));
  return marked(applySplat(source, each, scope), source.sensitive);
}

function applySplat(source: Value, each: (item: Value, around?: Scope) => Value, scope: Scope): Value {
  if (isSequence(source)) {
    const items = source.items.map((item) => each(item));
    return source.kind === 'tuple' ? tuple(items, source.order) : list(commonType(items), items, orderOf(source));
  }
  if (source.kind !== 'null' && source.kind !== 'unknown' && source.kind !== 'opaque') return tuple([each(source)]);
  const { kind } = source.type;
  const isList = kind === 'list' || kind === 'set' || kind === 'tuple';
  if (source.kind === 'null') {
    if (isList) throw new Invalid('cannot splat a null list');
    return tuple([]);
  }
  const isSingle = (source.kind === 'opaque' && source.record) || (!isList && kind !== 'any' && isNeverNull(source));
  if (isSingle) return tuple([each(source)]);
  if (source.kind === 'unknown') return splatUnknown(source, each);
  const pass = genericPass(source, scope);
  const value = each(isList || kind === 'any' ? pass.entry.value : source, pass.scope);
  const inner = holdsUnknown(value) ? doubted(value) : undefined;
  return term('splat', [source, value, pass.variable], UNSEEN, { notNull: true, inner });
}

function splatUnknown(source: Unknown, each: (item: Value) => Value): Value {
  const { type } = source;
  const typeOfEach = (item: Unknown['type']): Unknown['type'] => commonType([each(unknownFrom([source], item))]);
  if (type.kind === 'tuple') return unknownFrom([source], { kind: 'tuple', elements: type.elements.map(typeOfEach) });
  if (!isCollectionType(type) || type.kind === 'map') return unknownFrom([source], isUnseen(type) ? UNSEEN : ANY);
  return unknownFrom([source], listOf(typeOfEach(type.element)), { notNull: true, min: source.min, max: source.max });
}
