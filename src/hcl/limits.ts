import type { Span } from './ast.ts';
import { HclSyntaxError } from './syntax-error.ts';

/** Blocks, brackets, templates and the like, one inside another. The parser recurses on these. */
export const MAX_NESTING = 200;

/** The height of an expression's tree, to which each link of a chain adds one. Whatever reads a tree recurses on it. */
export const MAX_HEIGHT = 1000;

export function nestedTooDeeply(span: Span): HclSyntaxError {
  return new HclSyntaxError('Nested too deeply', `The limit is ${MAX_NESTING} levels.`, span);
}

export function chainedTooLong(span: Span): HclSyntaxError {
  const detail = `The limit is ${MAX_HEIGHT} operators, conditionals and attribute accesses in a chain.`;
  return new HclSyntaxError('Expression too long', detail, span);
}
