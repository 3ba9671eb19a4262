import { descendants, type Expression, objectKey, quote, referencesIn, type Value } from '../../src/codemod/api.ts';

const READS_SURROUNDINGS = /^(core::)?(file|templatefile|abspath|pathexpand)/;

/** What a file holds may change, and may be secret. */
export function isConstant(expression: Expression): boolean {
  if (referencesIn(expression).length > 0) return false;
  return ![...descendants(expression)].some((part) => part.kind === 'call' && READS_SURROUNDINGS.test(part.name));
}

/** A value written out, where that gives the very same type: a list, a set or a map has no literal. */
export function literalFor(value: Value): string | undefined {
  if (value.sensitive) return undefined;
  switch (value.kind) {
    case 'string':
      return quote(value.value);
    case 'number':
    case 'bool':
      return String(value.value);
    case 'tuple': {
      const items = value.items.map(literalFor);
      return value.order || items.includes(undefined) ? undefined : `[${items.join(', ')}]`;
    }
    case 'object': {
      const entries = [...value.entries].map(([key, entry]) => [objectKey(key), literalFor(entry)]);
      if (value.opaqueKeys || entries.flat().includes(undefined)) return undefined;
      return entries.length > 0 ? `{ ${entries.map((entry) => entry.join(' = ')).join(', ')} }` : '{}';
    }
    default:
      return undefined;
  }
}
