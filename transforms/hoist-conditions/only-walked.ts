import { type Attribute, type Expression, type Module, referencesIn, textOf } from '../../src/codemod/api.ts';
import { parentOf } from '../shared/surroundings.ts';
import { isCallTo } from '../shared/syntax.ts';

/** They convert no element, whichever kind of collection they get. */
const PASS_ON = ['flatten', 'keys', 'merge', 'toset', 'values'];

/** Whether no use of a collection can tell a tuple from a list, or an object from a map, as `== []` or an output can. */
export function isOnlyWalked(expression: Expression, module: Module, met = new Set<Attribute>()): boolean {
  const parent = parentOf(expression, module);
  switch (parent?.kind) {
    case 'attribute':
      if (module.locals.get(parent.name) !== parent) return parent.name === 'for_each' || parent.name === 'count';
      // One use that can tell settles it, so a local that has been met has none.
      if (met.has(parent)) return true;
      met.add(parent);
      return usesOf(parent, module).every((use) => isOnlyWalked(use, module, met));
    case 'parentheses':
      return isOnlyWalked(parent, module, met);
    case 'call':
      return isCallTo(parent, 'length') || (PASS_ON.includes(parent.name) && isOnlyWalked(parent, module, met));
    case 'for':
      return parent.collection === expression;
    case 'index':
      return parent.object === expression;
    default:
      return false;
  }
}

/** A reference to one of its elements is no use of the whole. */
function usesOf({ name }: Attribute, { files }: Module): Expression[] {
  return files
    .flatMap(({ body }) => body.blocks.filter((block) => textOf(block).includes(name)))
    .flatMap((block) => referencesIn(block))
    .filter(({ root, steps }) => root === 'local' && steps[0] === name && steps.length === 1)
    .map(({ expression }) => expression);
}
