import type { AttributeFact } from '../catalog/facts.ts';
import type { Body } from '../hcl/ast.ts';
import { formatAddress } from './address.ts';
import { nestedArguments } from './arguments.ts';
import { newBearer } from './bearers.ts';
import { evaluate, traced } from './expressions/evaluate.ts';
import { formula, record, recordedType } from './formulas.ts';
import { unmarkedThroughout } from './functions/sensitivity.ts';
import { expandBlock, typeOfBlock } from './nested-blocks.ts';
import { opaqueAttribute, withFirstBlock } from './opaque-attributes.ts';
import { queryId, type ResourceInstance } from './resource-instance.ts';
import { isolate, type Scope } from './scope.ts';
import { joinTraces, type Origin, type Trace } from './trace.ts';
import { index } from './values/access.ts';
import { convert } from './values/convert.ts';
import { fingerprint } from './values/fingerprint.ts';
import { attempt } from './values/invalid.ts';
import { fromJson } from './values/json.ts';
import { term, unknownFrom, unknownsIn, unknownValue } from './values/pending.ts';
import { isCollectionType, listOf, STRING, type Type, UNSEEN } from './values/types.ts';
import {
  elementsOf,
  holdsUnknown,
  isConcrete,
  isMapping,
  isSequence,
  list,
  marked,
  NULL,
  number,
  type Opaque,
  object,
  text,
  typeOf,
  type Unknown,
  type Value,
} from './values/value.ts';

/** The body of a resource instance, or of a block nested in it. */
interface Place {
  readonly instance: ResourceInstance;
  readonly body: Body;
  readonly scope: Scope;
  /** The types of the nested blocks on the way here. */
  readonly path: readonly string[];
  /** The same with their positions, as in `.ingress[1]`. */
  readonly suffix: string;
}

const LONGEST_VOUCHED_LIST = 1024;

export function instanceValue(instance: ResourceInstance): Value {
  return placeValue(
    placeOf(instance),
    isPlanned(instance) ? unknownAttribute(placeOf(instance), '', STRING, true) : undefined,
  );
}

/** Evaluates one of the catalogue's expressions about an instance. Gives undefined if it fails. */
export function evaluateFormula(instance: ResourceInstance, source: string): Value | undefined {
  const place = placeOf(instance);
  const self = record(instance.id, (name) => {
    const fact = factAt(place, name);
    const isNull = fact.whenUnset === 'known' && fact.planned === undefined;
    return heeded(place, name, fact) ?? (isNull ? NULL : unset(place, name, fact));
  });
  const computed = record(instance.id, (name) =>
    isPlanned(instance)
      ? unknownAttribute(place, name, STRING, true)
      : opaqueAttribute(instance.identity, name, { type: 'string' }),
  );
  const computedFor: Opaque = {
    ...computed,
    member: (key) =>
      isPlanned(instance)
        ? computed
        : record(instance.id, (name) => term('attribute', [text(instance.identity), text(name), key], STRING)),
  };
  const data = record('data', (type) => record(type, () => ambientDataSource(instance, type)));
  const { evaluation } = instance.scope.module;
  const { doubts } = evaluation;
  const value = attempt(() =>
    evaluate(
      formula(source),
      isolate(instance.scope, Object.entries({ self, computed, computed_for: computedFor, data })),
    ),
  );
  evaluation.doubts = doubts;
  // What a provider works out does not carry the marks of the arguments.
  return value && unmarkedThroughout(value);
}

/** Whether the instance is configured as the fact's `formula` and `length` take it to be. */
export function formulaHolds(instance: ResourceInstance, { requires = [], forbids = [] }: AttributeFact): boolean {
  const isSet = (name: string): boolean => configured(placeOf(instance), name) !== undefined;
  return requires.every(isSet) && !forbids.some(isSet);
}

function placeOf(instance: ResourceInstance): Place {
  return { instance, body: instance.resource.block.body, scope: instance.scope, path: [], suffix: '' };
}

/** Whether the instance is yet to be created or read. */
function isPlanned(instance: ResourceInstance): boolean {
  const isFirstPlan = instance.scope.module.evaluation.world.kind === 'first-plan';
  return isFirstPlan && (instance.resource.mode === 'managed' ? instance.isNew : instance.deferral !== undefined);
}

function placeValue(place: Place, inner: Value | undefined): Opaque {
  const known = new Map<string, Value>();
  const attribute = (name: string): Value => {
    const value = known.get(name) ?? readAttribute(place, name);
    known.set(name, value);
    return value;
  };
  const { instance, suffix } = place;
  const isFirstPlan = instance.scope.module.evaluation.world.kind === 'first-plan';
  return record((isFirstPlan ? instance.id : instance.identity) + suffix, attribute, inner);
}

function factAt({ instance, path, body }: Place, name: string): AttributeFact {
  const { mode, type } = instance.resource;
  return instance.scope.module.evaluation.catalog.attribute(
    mode === 'managed' ? mode : 'data',
    type,
    [...path, name],
    body,
  );
}

function readAttribute(place: Place, name: string): Value {
  const fact = factAt(place, name);
  const value = heeded(place, name, fact);
  const isSettled = value && isConcrete(value) && !isKeptInState(place.instance, name);
  const stored = place.path.length === 0 && !isSettled ? place.instance.stored : undefined;
  if (stored && Object.hasOwn(stored.attributes, name)) {
    return marked(withType(fromJson(stored.attributes[name]), fact), fact.sensitive || stored.sensitive.has(name));
  }
  return marked(value ? asPlanned(place, withType(value, fact)) : unset(place, name, fact), fact.sensitive);
}

function isKeptInState(instance: ResourceInstance, name: string): boolean {
  return instance.resource.mode === 'managed' && instance.stored?.kept?.has(name) === true;
}

function heeded(place: Place, name: string, fact: AttributeFact): Value | undefined {
  const value = configured(place, name);
  return value && fact.ignoredUntilKnown && holdsUnknown(value) ? undefined : value;
}

/** The older SDK gives back a list, set or map that has an unknown element as wholly unknown. */
function asPlanned({ instance }: Place, value: Value): Value {
  if (!holdsUnknown(value) || !(isSequence(value) || isMapping(value))) return value;
  const { mode, type } = instance.resource;
  const lost = elementsOf(value).filter(({ kind }) => kind === 'unknown');
  if (lost.length === 0 || mode !== 'managed' || !instance.scope.module.evaluation.catalog.usesLegacySdk(type))
    return value;
  const isTyped = value.kind !== 'tuple' && value.kind !== 'object';
  return marked(unknownFrom(lost, isTyped ? typeOf(value) : UNSEEN), value.sensitive);
}

function withType(value: Value, fact: AttributeFact): Value {
  return fact.type === undefined ? value : (attempt(() => convert(value, recordedType(fact.type))) ?? value);
}

/** What the configuration sets, as an argument or as nested blocks. */
function configured(place: Place, name: string): Value | undefined {
  const { instance, body, scope } = place;
  const label = instance.resource.address;
  const expression = body.attributes.get(name)?.value;
  if (expression) {
    const value = scope.module.settle(label, expression, scope);
    return value.kind === 'null'
      ? undefined
      : traced(value, { expression, scope, name: `${label}${place.suffix}.${name}` });
  }
  const runs = body.blocks
    .filter((block) => typeOfBlock(block) === name)
    .map((block) => expandBlock(block, scope, label));
  const unknown = runs.flatMap(({ pending }) => (pending?.kind === 'unknown' ? [pending] : []));
  if (unknown.length > 0) return unknownFrom(unknown, listOf(UNSEEN));
  if (runs.some(({ pending, order }) => pending || order)) return opaqueAttribute(instance.id + place.suffix, name, {});
  const items = runs
    .flatMap(({ bodies }) => bodies)
    .map((inner, position) => {
      const late = isPlanned(instance) ? unknownsIn(nestedArguments(inner.body, inner.scope, label)) : [];
      return placeValue(
        { instance, ...inner, path: [...place.path, name], suffix: `${place.suffix}.${name}[${position}]` },
        late.length > 0 ? unknownFrom(late, STRING) : undefined,
      );
    });
  return items.length > 0 ? list(UNSEEN, items) : undefined;
}

function unset(place: Place, name: string, fact: AttributeFact): Value {
  const { instance } = place;
  const calculate = (source: string | undefined): Value | undefined =>
    source !== undefined && formulaHolds(instance, fact) ? evaluateFormula(instance, source) : undefined;
  const isDeferredRead = instance.resource.mode !== 'managed' && isPlanned(instance);
  const planned = fact.planned === undefined || isDeferredRead ? undefined : evaluateFormula(instance, fact.planned);
  if (planned) return planned;

  if (isPlanned(instance) && fact.whenUnset !== 'known') {
    // An attribute without a type of its own, such as terraform_data's output, has that of its formula.
    const mirrored = fact.type === undefined || fact.type === 'any' ? calculate(fact.formula) : undefined;
    if (mirrored?.kind === 'null') return mirrored;
    const type = mirrored ? typeOf(mirrored) : recordedType(fact.type);
    const { certain, trace } = unknownAttribute(place, name, type, isDeferredRead || fact.whenUnset === 'computed');
    return unknownValue(type, certain, trace, { notNull: fact.notNull });
  }
  const calculated = calculate(fact.formula);
  if (calculated && fact.identifier) noteIdentifier(instance, name, calculated);
  const bearer = newBearer(instance, name, fact, (source) => evaluateFormula(instance, source));
  if (calculated?.kind === 'opaque' && fact.identifier) return { ...calculated, identifier: true, bearer };
  if (calculated) return withType(calculated, fact);
  const value = opaqueAttribute(instance.identity + place.suffix, name, {
    ...fact,
    bearer,
    word: fact.word && formulaHolds(instance, fact),
  });
  if (fact.inFirst) return withFirstBlock(value, fact.inFirst, instance);
  const length = value.type.kind === 'list' ? calculate(fact.length) : undefined;
  if (length?.kind !== 'number' || length.value > LONGEST_VOUCHED_LIST) return value;
  const items = Array.from({ length: length.value }, (_, position) => {
    const item = index(value, number(position));
    return item.kind === 'opaque' && fact.holdsIdentifiers ? { ...item, identifier: true } : item;
  });
  return list(isCollectionType(value.type) ? value.type.element : UNSEEN, items);
}

function noteIdentifier({ id, resource, scope }: ResourceInstance, name: string, value: Value): void {
  const { bearers } = scope.module.evaluation;
  if (!bearers || resource.mode !== 'managed') return;
  const identifier = `${scope.module.node.prefix}${resource.address}.${name} ${fingerprint(value)}`;
  bearers.set(identifier, new Set(bearers.get(identifier)).add(id));
}

function unknownAttribute(place: Place, name: string, type: Type, certain: boolean): Unknown {
  const { instance, suffix } = place;
  const { address, deferral, resource } = instance;
  const origin = (more: Partial<Origin>): Origin => ({
    kind: deferral ? 'deferred' : 'computed',
    subject: `${formatAddress(address)}${suffix}${name && `.${name}`}`,
    resource: formatAddress([...address.slice(0, -1), { name: resource.address, key: undefined }]),
    at: resource.block,
    attribute: name ? { instance, name, fact: factAt(place, name) } : undefined,
    ...more,
  });
  if (!deferral) return unknownValue(type, certain, { origin: origin({}), from: [] });
  const traces = deferral.waits.map((waitsFor): Trace => ({ origin: origin({ waitsFor }), from: [] }));
  const from = deferral.unknownArguments.map(({ trace }) => trace);
  if (from.length > 0) traces.push({ origin: origin({}), from });
  return unknownValue(type, certain && deferral.certain, joinTraces(traces));
}

/** `data.aws_partition.current` in a formula: what such a data source gives under the instance's own provider. */
function ambientDataSource(instance: ResourceInstance, type: string): Value {
  const identity = queryId(type, instance.provider, object([]));
  const { catalog } = instance.scope.module.evaluation;
  return record(identity, (name) => opaqueAttribute(identity, name, catalog.attribute('data', type, [name])));
}
