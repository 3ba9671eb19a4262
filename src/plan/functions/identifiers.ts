import { term } from '../values/pending.ts';
import { STRING } from '../values/types.ts';
import { type Builtin, orElse, strict, string } from './builtin.ts';

/** A function of a string that keeps identifiers apart and leaves none empty, so that its result is one too. */
export function injective(name: string, compute: (value: string) => string): Builtin {
  return orElse(
    strict([string], STRING, ([value]) => compute(value)),
    (_, value) => {
      const isIdentifier = value.kind === 'opaque' && value.identifier;
      return isIdentifier ? term(name, [value], STRING, { notNull: true, identifier: true }) : undefined;
    },
  );
}
