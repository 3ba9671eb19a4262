import { type Block, type Expression, unwrap } from '../../../src/codemod/api.ts';
import { isFixed, type Key } from './names.ts';
import { argumentsOf, isLiteral } from './text.ts';

/** What a variable's type says of the value at a path into it. */
export interface Declaration {
  /** A type's keyword, such as `string`, `map` or `any`; or `missing`, where the type has no such part. */
  readonly kind: string;
  /** The keyword of a collection's elements. */
  readonly element: string;
  /** What takes the place of null. */
  readonly fallback: Expression | undefined;
  readonly nullable: boolean;
  /** The path names a key of a map or a position of a list, which need not be there. */
  readonly mayBeMissing: boolean;
}

export function declarationAt({ body }: Block, path: readonly Key[]): Declaration {
  const setting = body.attributes.get('nullable')?.value;
  let nullable = !setting || !isLiteral(setting, false);
  let fallback = nullable ? undefined : body.attributes.get('default')?.value;
  let type = body.attributes.get('type')?.value;
  let mayBeMissing = false;
  for (const step of path) {
    const kind = keywordOf(type);
    const [inner] = type ? argumentsOf(type, kind) : [];
    const attribute =
      inner?.kind === 'object' ? inner.items.find(({ key }) => isFixed(step) && isLiteral(key, step)) : undefined;
    if (kind === 'object' && !attribute && isFixed(step)) {
      return { kind: 'missing', element: 'any', fallback: undefined, nullable: false, mayBeMissing: true };
    }
    const isCollection = ['map', 'list', 'set'].includes(kind);
    const [optional, byDefault] = attribute ? argumentsOf(attribute.value, 'optional') : [];
    type = isCollection ? inner : (optional ?? attribute?.value);
    fallback = byDefault && !isLiteral(byDefault, null) ? byDefault : undefined;
    nullable = !fallback;
    mayBeMissing ||= isCollection && isFixed(step);
  }
  const kind = keywordOf(type);
  return { kind, element: keywordOf(type && argumentsOf(type, kind)[0]), fallback, nullable, mayBeMissing };
}

function keywordOf(type: Expression | undefined): string {
  const keyword = type && unwrap(type);
  if (keyword?.kind === 'literal') return String(keyword.value);
  return keyword?.kind === 'variable' || keyword?.kind === 'call' ? keyword.name : 'any';
}
