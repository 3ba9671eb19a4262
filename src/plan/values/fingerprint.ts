import { hash } from 'node:crypto';
import { isSequence, type Mapping, type Opaque, type Sequence, type Value } from './value.ts';

const LONGEST_VERBATIM = 96;
const remembered = new WeakMap<Value, string>();

/** Text that is the same for two values exactly when they are structurally equal. Sensitivity does not count. */
export function fingerprint(value: Value): string {
  switch (value.kind) {
    case 'string':
      return JSON.stringify(value.value);
    case 'number':
    case 'bool':
      return String(value.value);
    case 'null':
      return 'null';
    case 'unknown':
      return '?';
    default: {
      let print = remembered.get(value);
      if (print === undefined) {
        print = digest(spellOut(value));
        remembered.set(value, print);
      }
      return print;
    }
  }
}

/** Keeps the fingerprint of a deep term short, however often its parts are shared. */
export function digest(spelling: string): string {
  return spelling.length > LONGEST_VERBATIM ? `#${hash('sha256', spelling, 'base64url')}` : spelling;
}

function spellOut(value: Sequence | Mapping | Opaque): string {
  if (value.kind === 'opaque') return `${value.operation}(${value.operands.map(fingerprint).join()})`;
  if (isSequence(value)) return `${value.kind}[${value.items.map(fingerprint).join()}]${value.order ?? ''}`;
  const entries = [...value.entries].map(([key, part]) => `${JSON.stringify(key)}=${fingerprint(part)}`);
  return `${value.kind}{${entries.sort().join()}}`;
}
