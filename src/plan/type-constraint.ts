import type { Expression } from '../hcl/ast.ts';
import { unwrap } from '../hcl/walk.ts';
import { convert } from './values/convert.ts';
import { ANY, BOOL, listOf, mapOf, NUMBER, STRING, type Type } from './values/types.ts';
import type { Value } from './values/value.ts';

const KEYWORDS: ReadonlyMap<unknown, Type> = new Map([
  ['string', STRING],
  ['number', NUMBER],
  ['bool', BOOL],
  ['list', listOf(ANY)],
  ['map', mapOf(ANY)],
]);
const remembered = new WeakMap<Expression, Type>();

type Constant = (expression: Expression) => Value;

/** Reads a `type`. What it does not recognise is `any`. `constant` evaluates the defaults of `optional()`. */
export function typeConstraint(expression: Expression, constant: Constant): Type {
  const type = remembered.get(expression) ?? read(expression, constant);
  remembered.set(expression, type);
  return type;
}

function read(wrapped: Expression, constant: Constant): Type {
  const expression = unwrap(wrapped);
  if (expression.kind === 'variable') return KEYWORDS.get(expression.name) ?? ANY;
  if (expression.kind === 'literal') return KEYWORDS.get(expression.value) ?? ANY;
  const argument = expression.kind === 'call' ? expression.args[0] : undefined;
  if (expression.kind !== 'call' || !argument) return ANY;
  const { name } = expression;
  if (name === 'list' || name === 'set' || name === 'map') return { kind: name, element: read(argument, constant) };
  if (name === 'tuple' && argument.kind === 'tuple') {
    return { kind: 'tuple', elements: argument.items.map((item) => read(item, constant)) };
  }
  if (name !== 'object' || argument.kind !== 'object') return ANY;

  const attributes = new Map<string, Type>();
  const optional = new Map<string, Value | undefined>();
  for (const { key, value } of argument.items) {
    if (key.kind !== 'literal') continue;
    const [inner, fallback] = value.kind === 'call' && value.name === 'optional' ? value.args : [];
    const type = read(inner ?? value, constant);
    attributes.set(String(key.value), type);
    if (inner) optional.set(String(key.value), fallback && convert(constant(fallback), type));
  }
  return { kind: 'object', attributes, optional };
}
