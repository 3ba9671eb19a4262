import type { Expression, Node } from '../../hcl/ast.ts';
import { parseExpression } from '../../hcl/parser.ts';
import {
  breaksOutsideBrackets,
  endsInHeredoc,
  type OperandContext,
  objectKey,
  operand,
  quote,
} from '../../hcl/quote.ts';
import { HclSyntaxError } from '../../hcl/syntax-error.ts';
import { Code, type Content, type NodeText } from './code.ts';

const LONGEST_INLINE_TUPLE = 80;

/** Throws at once for what cannot be HCL, so that the stack shows the caller's line. */
export function codeOf(content: Content): Code {
  if (content instanceof Code) return content;
  if (typeof content === 'string') return new Code(() => quote(content));
  if (content === null || typeof content === 'boolean' || Number.isFinite(content)) return new Code(() => `${content}`);
  if (typeof content !== 'object') throw new TypeError(`${String(content)} cannot be written as HCL`);
  const node = nodeOf(content);
  if (node) return new Code((nodeText) => nodeText(node));
  if (Array.isArray(content)) {
    const items = Array.from(content, codeOf);
    return new Code((nodeText) => tupleText(items, nodeText));
  }
  if (!isPlain(content)) throw new TypeError(`A ${content.constructor.name} cannot be written as HCL`);
  const items = Object.entries(content).map(([key, value]) => entryOf(objectKey(key), codeOf(value)));
  return new Code((nodeText) => (items.length > 0 ? `{\n${printed(items, nodeText).join('\n')}\n}` : '{}'));
}

/** The node that the content is, or that it is a collection of. */
export function nodeOf(content: Content): Node | undefined {
  if (typeof content !== 'object' || content === null) return undefined;
  if (!isPlain(content) && 'node' in content) return content.node as Node;
  const { kind, start, source } = content as Partial<Node>;
  const isNode = typeof kind === 'string' && typeof start === 'number' && typeof source?.text === 'string';
  return isNode ? (content as Node) : undefined;
}

/** An attribute, or an item of an object. */
export function entryOf(keyText: string, value: Code): Code {
  return new Code((nodeText) => `${keyText} = ${asEntryValue(value.print(nodeText))}`);
}

export function asEntryValue(text: string): string {
  return breaksOutsideBrackets(text) ? `(${beforeMore(text)})` : text;
}

export function asOperand(text: string, context: OperandContext): string {
  const expression = expressionOf(text);
  return expression ? operand(expression, context) : text;
}

/** The text, fit to have more code after it on its line. */
export function beforeMore(text: string): string {
  const expression = text.includes('<<') ? expressionOf(text) : undefined;
  return expression && endsInHeredoc(expression) ? `${text}\n` : text;
}

export function expressionOf(text: string): Expression | undefined {
  try {
    return parseExpression({ path: '', text: `${text}\n` });
  } catch (error) {
    if (error instanceof HclSyntaxError) return undefined;
    throw error;
  }
}

function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

function printed(codes: readonly Code[], nodeText: NodeText): string[] {
  return codes.map((code) => code.print(nodeText));
}

function tupleText(items: readonly Code[], nodeText: NodeText): string {
  const texts = printed(items, nodeText).map(beforeMore);
  const inline = texts.join(', ');
  return inline.length > LONGEST_INLINE_TUPLE || inline.includes('\n') ? `[\n${texts.join(',\n')},\n]` : `[${inline}]`;
}
