import { type Expression, unwrap } from '../../src/codemod/api.ts';
import { argumentsOf, itemNamed } from './syntax.ts';

/** What an `object({ ... })` says of one attribute. */
interface AttributeType {
  readonly type: Expression;
  readonly isOptional: boolean;
  /** The second argument of `optional`. */
  readonly fallback: Expression | undefined;
}

/** A type's keyword, such as `string`, `map` or `any`. */
export function keywordOf(type: Expression | undefined): string {
  const keyword = type && unwrap(type);
  if (keyword?.kind === 'literal') return String(keyword.value);
  return keyword?.kind === 'variable' || keyword?.kind === 'call' ? keyword.name : 'any';
}

export function elementType(type: Expression | undefined): Expression | undefined {
  return type && argumentsOf(type, 'list', 'set', 'map')[0];
}

export function attributeType(type: Expression | undefined, name: string | number): AttributeType | undefined {
  const declared = type && itemNamed(argumentsOf(type, 'object')[0], name);
  if (!declared) return undefined;
  const [optional, fallback] = argumentsOf(declared, 'optional');
  return { type: optional ?? declared, isOptional: optional !== undefined, fallback };
}
