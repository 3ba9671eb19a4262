import type { Block, Expression } from '../../../src/codemod/api.ts';
import { isSetTo } from '../blocks.ts';
import { isLiteral } from '../syntax.ts';
import { attributeType, elementType, keywordOf } from '../type-constraints.ts';
import { isFixed, type Key } from './paths.ts';

/** What a variable's type says of the value at a path into it. */
interface Declaration {
  /** A type's keyword, such as `string`, `map` or `any`; or `missing`, where the type has no such part. */
  readonly kind: string;

  /** What takes the place of null. */
  readonly fallback: Expression | undefined;
  readonly nullable: boolean;
  /** The path names a key of a map or a position of a list, which need not be there. */
  readonly mayBeMissing: boolean;
}

export function declarationAt(variable: Block, path: readonly Key[]): Declaration {
  const { body } = variable;
  let nullable = !isSetTo(variable, 'nullable', false);
  let fallback = nullable ? undefined : body.attributes.get('default')?.value;
  let type = body.attributes.get('type')?.value;
  let mayBeMissing = false;
  for (const step of path) {
    const kind = keywordOf(type);
    const attribute = isFixed(step) ? attributeType(type, step) : undefined;
    if (kind === 'object' && !attribute && isFixed(step)) {
      return { kind: 'missing', fallback: undefined, nullable: false, mayBeMissing: true };
    }
    const isCollection = ['map', 'list', 'set'].includes(kind);
    type = attribute?.type ?? elementType(type);
    fallback = attribute?.fallback && !isLiteral(attribute.fallback, null) ? attribute.fallback : undefined;
    nullable = !fallback;
    mayBeMissing ||= isCollection && isFixed(step);
  }
  return { kind: keywordOf(type), fallback, nullable, mayBeMissing };
}
