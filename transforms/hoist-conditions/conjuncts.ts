import {
  commentsWithin,
  type Edit,
  type Expression,
  type ForExpression,
  remove,
  replace,
  textOf,
} from '../../src/codemod/api.ts';
import { conjunctsOf } from '../shared/syntax.ts';

/** Takes some conjuncts out of a loop's condition, and the `if` too when none is left. Comments stay. */
export function withoutConjuncts({ condition, value }: ForExpression, dropped: readonly Expression[]): Edit[] {
  if (!condition) return [];
  const inParts = new Set(conjunctsOf(condition).flatMap(commentsWithin));
  const between = commentsWithin(condition).filter((comment) => !inParts.has(comment));
  const comments = between.map((comment) => ` ${comment}\n`).join('');
  const kept = conjunctsOf(condition).filter((part) => !dropped.includes(part));
  if (kept.length > 0) return [replace(condition, kept.map(textOf).join(' && ') + comments)];

  const { source } = condition;
  const keyword = value.end + source.text.slice(value.end, condition.start).lastIndexOf('if');
  const lead = /(\r?\n)?[ \t]*$/.exec(source.text.slice(value.end, keyword)) ?? [''];
  const endsItsLine = /^[ \t]*\r?\n/.test(source.text.slice(condition.end, condition.end + 200));
  // The line end before an `if` goes only if another follows, since it may end a comment.
  const start = lead[1] && !(endsItsLine && !comments) ? keyword : keyword - lead[0].length;
  const clause = { source, start, end: condition.end };
  return [comments ? replace(clause, endsItsLine ? comments.trimEnd() : comments) : remove(clause)];
}
