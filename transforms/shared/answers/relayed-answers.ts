import { descendants, type ForExpression, textOf } from '../../../src/codemod/api.ts';
import { argumentsOf, cannotFail, isLiteral } from '../syntax.ts';
import { parsed } from '../text.ts';

/** The map of answers that a loop would only copy, key by key, if it gave this answer for each element. */
export function relayedBy(loop: ForExpression, answer: string): string | undefined {
  const { key, keyName, value, valueName, condition } = loop;
  if (!key || condition || textOf(key) !== keyName?.name || keyName.name === valueName.name) return undefined;
  // The answers for another collection may have more keys, which would override earlier ones in a `merge`.
  const picksByKey = [...descendants(value)].some((part) => part.kind === 'index' && part.key.kind !== 'literal');
  const [entry, fallback] = argumentsOf(parsed(answer), 'try');
  if (picksByKey || entry?.kind !== 'index' || !fallback || !isLiteral(fallback, null)) return undefined;
  return cannotFail(entry.object) && textOf(entry.key) === keyName.name ? textOf(entry.object) : undefined;
}
