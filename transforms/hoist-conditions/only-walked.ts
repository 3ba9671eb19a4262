import type { Attribute, Expression, Module } from '../../src/codemod/api.ts';
import { usesOf } from '../shared/reading/uses.ts';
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
      return usesOf(module, `local.${parent.name}`).every(
        (use) => parentOf(use, module)?.kind === 'member' || isOnlyWalked(use, module, met),
      );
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
