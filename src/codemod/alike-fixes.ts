import { digest } from '../plan/values/fingerprint.ts';
import type { Fix } from './fix.ts';

/** Each caller of a shared module finds its held fix anew. The function gives one object for all, so reports tell it once. */
export function firstOfAlikeFixes(): (fix: Fix) => Fix {
  const firsts = new Map<Fix | string, Fix>();
  return (fix) => {
    const key = firsts.has(fix) ? fix : contentKeyOf(fix);
    const first = firsts.get(key) ?? fix;
    firsts.set(key, first).set(fix, first);
    return first;
  };
}

function contentKeyOf({ title, holds, notes, warnings, changes }: Fix): string {
  const remarks = [...holds, ...notes, ...warnings].sort();
  return digest([title, ...remarks, ...changes.flatMap(({ path, after }) => [path, after])].join('\0'));
}
