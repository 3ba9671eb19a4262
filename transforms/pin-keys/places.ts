import { descendants, type Expression, type Module, textOf, unwrap } from '../../src/codemod/api.ts';
import { addressOf, usesOf } from '../shared/reading/uses.ts';
import { isEmptyLiteral } from './code.ts';
import type { Program } from './program.ts';

/** The attributes that lead into a value. Undefined stands for each element. */
export type Path = readonly (string | undefined)[];

/** The part of a variable or a local that a reference reads. */
interface Place {
  readonly root: 'var' | 'local';
  readonly name: string;
  readonly path: Path;
}

/** It sees through loop variables and `each.value`. */
export function placeOf(wrapped: Expression, program: Program): Place | undefined {
  const expression = unwrap(wrapped);
  const inside = (whole: Expression | undefined, name?: string): Place | undefined => {
    const place = whole && placeOf(whole, program);
    return place && { ...place, path: [...place.path, name] };
  };
  if (expression.kind === 'index') return inside(expression.object);
  if (expression.kind === 'variable') {
    return inside(
      program.loopsAround(expression).find(({ valueName }) => valueName.name === expression.name)?.collection,
    );
  }
  if (expression.kind !== 'member') return undefined;
  if (textOf(expression) === 'each.value') {
    const forEach = program.topBlockOf(expression).body.attributes.get('for_each')?.value;
    return forEach && !program.ancestorsOf(expression).includes(forEach) ? inside(forEach) : undefined;
  }
  const root = textOf(expression.object);
  return root === 'var' || root === 'local'
    ? { root, name: expression.name, path: [] }
    : inside(expression.object, expression.name);
}

/** All that may read a part of a variable or a local. Loop variables and `each.value` stay within their top block. */
export function referencesNear({ files }: Module, name: string): Expression[] {
  return files
    .flatMap(({ body }) => body.blocks)
    .filter((block) => textOf(block).includes(name) || block.source.path.endsWith('.json'))
    .flatMap((block) => [...descendants(block)])
    .filter((node) => node.kind === 'variable' || node.kind === 'member' || node.kind === 'index');
}

/** The expressions at the end of a path into a value. Undefined stands for any that are not written out. */
export function leavesOf(expression: Expression, path: Path, program: Program): (Expression | undefined)[] {
  if (path.length === 0) return [expression];
  const [name, ...rest] = path;
  const value = unwrap(expression);
  if (isEmptyLiteral(value)) return [];
  switch (value.kind) {
    case 'object':
      return value.items
        .filter(({ key }) => name === undefined || (key.kind === 'literal' && key.value === name))
        .flatMap((item) => leavesOf(item.value, rest, program));
    case 'tuple':
      return value.items.flatMap((item) => leavesOf(item, rest, program));
    case 'for':
      return name === undefined ? leavesOf(value.value, rest, program) : [undefined];
    case 'conditional':
      return [value.whenTrue, value.whenFalse].flatMap((branch) => leavesOf(branch, path, program));
    default: {
      const module = program.moduleOf(value);
      const address = addressOf(value) ?? '';
      const local =
        usesOf(module, address).length === 1 ? module.locals.get(address.replace(/^local\./, '')) : undefined;
      return local ? leavesOf(local.value, path, program) : [undefined];
    }
  }
}
