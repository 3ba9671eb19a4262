import { type Expression, textOf } from '../../src/codemod/api.ts';
import { isCallTo } from '../shared/syntax.ts';
import type { Program } from './program.ts';

/** The attribute of `value` that the key is the default for: `name` in `try(each.value.name, each.key)` and its like. */
export function attributeDefaultingTo(key: Expression, value: string, program: Program): string | undefined {
  let fallback = key;
  for (const parent of program.ancestorsOf(key)) {
    if (parent.kind === 'conditional' && parent.condition !== fallback) {
      return attributeRead(parent.whenTrue === fallback ? parent.whenFalse : parent.whenTrue, value);
    }
    if (parent.kind !== 'call' || !isCallTo(parent, 'try', 'coalesce', 'lookup')) return undefined;
    const earlier = parent.name === 'lookup' ? [parent] : parent.args.slice(0, parent.args.indexOf(fallback));
    if (parent.name === 'lookup' && parent.args[2] !== fallback) return undefined;
    for (const choice of earlier.toReversed()) {
      const name = attributeRead(choice, value);
      if (name) return name;
      // A default for all the entries comes before the key, and setting the attribute would override it.
      if (choice !== parent && program.someValue(choice, ({ kind }) => kind !== 'null')) return undefined;
    }
    fallback = parent;
  }
  return undefined;
}

function attributeRead(expression: Expression, value: string): string | undefined {
  if (expression.kind === 'member') return textOf(expression.object) === value ? expression.name : undefined;
  if (isCallTo(expression, 'try')) return expression.args[0] && attributeRead(expression.args[0], value);
  const [object, name] =
    expression.kind === 'index'
      ? [expression.object, expression.key]
      : isCallTo(expression, 'lookup')
        ? expression.args
        : [];
  return object && textOf(object) === value && name?.kind === 'literal' ? String(name.value) : undefined;
}
