import { hash } from 'node:crypto';
import { CHARACTERS_PER_PART, countParts } from './effort.ts';
import { isSequence, type Mapping, type Opaque, type Sequence, type Value } from './value.ts';

const LONGEST_VERBATIM = 96;
const remembered = new WeakMap<Value, string>();

/** Text that is the same for two values exactly when they are structurally equal. Sensitivity does not count. */
export function fingerprint(value: Value): string {
  switch (value.kind) {
    case 'string':
      countParts(value.value.length / CHARACTERS_PER_PART);
      return quoted(value.value);
    case 'number':
    case 'bool':
      return String(value.value);
    case 'null':
      return 'null';
    case 'unknown':
      return '?';
    default: {
      const known = remembered.get(value);
      if (known !== undefined) return known;
      const print = digest(spellOut(value));
      remembered.set(value, print);
      return print;
    }
  }
}

/** Keeps the fingerprint of a deep term short, however often its parts are shared. */
export function digest(spelling: string): string {
  return spelling.length > LONGEST_VERBATIM ? `#${hash('sha256', spelling, 'base64url')}` : spelling;
}

const NEEDS_ESCAPES = /[^ !#-[\]-~]/;

/** The test is several times quicker than `JSON.stringify`. */
function quoted(text: string): string {
  return NEEDS_ESCAPES.test(text) ? JSON.stringify(text) : `"${text}"`;
}

function spellOut(value: Sequence | Mapping | Opaque): string {
  if (value.kind === 'opaque') return `${value.operation}(${listed(value.operands)})`;
  if (isSequence(value)) return `${value.kind}[${listed(value.items)}]${value.order ?? ''}`;
  const entries: string[] = [];
  value.entries.forEach((part, key) => {
    entries.push(`${quoted(key)}=${fingerprint(part)}`);
  });
  return `${value.kind}{${entries.sort().join()}}`;
}

function listed(values: readonly Value[]): string {
  return values.map(fingerprint).join();
}
