import type { AttributeFact, Context, Expression, Origin, Trace } from '../../src/codemod/api.ts';
import { stepsText } from '../shared/reading/paths.ts';
import { sourcesOf } from '../shared/reading/sources.ts';
import { type Subject, whole } from '../shared/reading/subjects.ts';
import { isBlank } from '../shared/syntax.ts';

/** An attribute that a string is made of. */
export interface Ingredient {
  /** As a report names it. */
  readonly subject: string;
  readonly fact: AttributeFact | undefined;
}

/** Those that the trace shows, and those that other inputs may pick in their place. */
export function attributesIn(trace: Trace, strings: Subject, context: Context): Ingredient[] {
  const leading = leadingAttributes(strings, context, isBlank) ?? [];
  const traced = nearestOrigins(trace).map(({ subject, attribute }) => ({ subject, fact: attribute?.fact }));
  // A list of blocks is unknown as a whole, and only the code shows which attribute is read from it.
  return [...traced.filter(({ fact }) => !fact?.inFirst || leading.length === 0), ...leading];
}

/**
 * The attributes that a string may start with. Undefined where it may start with any other text, which lacks their
 * prefix, unless that `isRuledOut`.
 */
export function leadingAttributes(
  subject: Subject,
  context: Context,
  isRuledOut?: (text: Expression) => boolean,
): Ingredient[] | undefined {
  const found = sourcesOf(subject, context).map((source): Ingredient[] | undefined => {
    if (source.kind === 'resource')
      return [{ subject: source.resource.address + stepsText(source.path), fact: source.fact }];
    if (source.kind !== 'expression') return source.kind === 'missing' ? [] : undefined;
    if (isRuledOut?.(source.expression)) return [];
    const [first] = source.expression.kind === 'template' ? source.expression.parts : [];
    return first && leadingAttributes(whole(first, source.node), context);
  });
  return found.includes(undefined) ? undefined : found.flatMap((some) => some ?? []);
}

/** What made a data source wait is no part of its result. */
function nearestOrigins(start: Trace): Origin[] {
  const reached = new Set([start]);
  for (const { origin, from } of reached) if (!origin) for (const earlier of from) reached.add(earlier);
  return [...reached].flatMap(({ origin }) => origin ?? []);
}
