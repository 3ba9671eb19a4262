import { fingerprint } from '../../plan/values/fingerprint.ts';
import { elementsOf, isMapping, isSequence, type Value } from '../../plan/values/value.ts';

export function partsOf(value: Value): readonly Value[] {
  return value.kind === 'opaque' ? value.operands : isSequence(value) || isMapping(value) ? elementsOf(value) : [];
}

/** By fingerprint, each after its parts. */
export function subtermsOf(values: readonly (Value | undefined)[]): Map<string, Value> {
  const found = new Map<string, Value>();
  const visit = (value: Value | undefined): void => {
    if (!value || found.has(fingerprint(value))) return;
    partsOf(value).forEach(visit);
    found.set(fingerprint(value), value);
  };
  values.forEach(visit);
  return found;
}
