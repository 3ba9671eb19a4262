import { type Call, type Expression, remove, replace, textOf, textWith } from '../../src/codemod/api.ts';
import { parsed } from '../shared/text.ts';

/** It errs towards yes, for a `#` or `//` in a string. */
export const mayHoldComment = (code: string): boolean => /#|\/[/*]/.test(code);

/** A call's only argument, as `text`, in place of the call. The parentheses stay where they hold a comment. */
export function withoutCall(call: Call, argument: Expression, text: string): string {
  if (!mayHoldComment(textWith(call, [remove(argument)]))) return text;
  return textWith(call, [replace(argument, text)]).slice(call.name.length);
}

const LONGEST_INLINE_MERGE = 80;

/** A call to `merge`, with a line for each argument where they are long. */
export function mergeOf(args: string): string {
  const text = `merge(${args})`;
  if (args.length <= LONGEST_INLINE_MERGE || args.includes('\n') || args.includes('/*')) return text;
  const call = parsed(text);
  return call.kind === 'call' ? `merge(\n${call.args.map((argument) => `${textOf(argument)},\n`).join('')})` : text;
}

export function isEmptyLiteral(expression: Expression): boolean {
  return /^(null|\{\}|\[\]|to(set|list|map)\((\{\}|\[\])\))$/.test(textOf(expression).replace(/\s/g, ''));
}
