import { bool, NULL, number, object, text, tuple, type Value } from './value.ts';

/** Parsed JSON or YAML as a value, with arrays as tuples and maps as objects. */
export function fromJson(data: unknown): Value {
  if (typeof data === 'string') return text(data);
  if (typeof data === 'number') return number(data);
  if (typeof data === 'boolean') return bool(data);
  if (Array.isArray(data)) return tuple(data.map(fromJson));
  if (typeof data !== 'object' || data === null) return NULL;
  return object(Object.entries(data).map(([key, part]) => [key, fromJson(part)]));
}
