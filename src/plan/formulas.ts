import type { Expression } from '../hcl/ast.ts';
import { parseExpression } from '../hcl/parser.ts';
import { typeConstraint } from './type-constraint.ts';
import { doubted, term } from './values/pending.ts';
import { holdsAny, isCollectionType, type Type, UNSEEN } from './values/types.ts';
import { NULL, type Opaque, text, type Value } from './values/value.ts';

const parsed = new Map<string, Expression>();

/** An expression that the catalogue holds as text. */
export function formula(source: string): Expression {
  const expression = parsed.get(source) ?? parseExpression({ path: 'catalogue', text: source });
  parsed.set(source, expression);
  return expression;
}

/** In the catalogue, `any` is a type that the provider has and that is not recorded. */
export function recordedType(source: string | undefined): Type {
  const asUnseen = (type: Type): Type =>
    type.kind === 'any'
      ? UNSEEN
      : isCollectionType(type) && holdsAny(type)
        ? { ...type, element: asUnseen(type.element) }
        : type;
  return source === undefined ? UNSEEN : asUnseen(typeConstraint(formula(source), () => NULL));
}

/** An object with any attribute that `attribute` can give, for which `inner` stands if some are unknown. */
export function record(id: string, attribute: (name: string) => Value, inner?: Value): Opaque {
  const member = (key: Value): Value => {
    if (key.kind === 'string') return attribute(key.value);
    return inner ? doubted(inner) : term('attribute', [text(id), key]);
  };
  return term('record', [text(id)], UNSEEN, { notNull: true, record: true, member, inner });
}
