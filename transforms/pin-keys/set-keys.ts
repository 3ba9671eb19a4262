import {
  type Edit,
  type ForExpression,
  holdsUnknown,
  type Proposal,
  replace,
  type Variable,
} from '../../src/codemod/api.ts';
import { variablesInBody } from '../shared/syntax.ts';
import { isBoundInside } from './loop-keys.ts';
import type { Program } from './program.ts';
import { isSet } from './shapes.ts';

/**
 * The key of a set's member is the member, so a loop that reads it is not free to take another. This has it read the
 * member, which cures nothing and lets the next stage pin the loop.
 */
export function withoutSetKeys(program: Program): Proposal | undefined {
  const loops = new Set(program.steps.flatMap(({ expression }) => (expression.kind === 'for' ? expression : [])));
  const edits = [...loops]
    .filter(({ collection }) => program.isEditable(collection) && isSet(collection, program))
    .filter(({ collection }) => program.someValue(collection, holdsUnknown))
    .flatMap(underOneName);
  return edits.length > 0 ? { title: "read a set's members as values", edits } : undefined;
}

function underOneName(loop: ForExpression): Edit[] {
  const { keyName, valueName } = loop;
  const usesOf = (wanted: string | undefined): Variable[] =>
    variablesInBody(loop).filter(({ name }) => name === wanted);
  const keys = usesOf(keyName?.name);
  if (!keyName || keys.length === 0) return [];
  const names = { ...keyName, end: valueName.end };
  if (usesOf(valueName.name).length === 0) return [replace(names, keyName.name)];
  const isHidden = [loop.key, loop.value, loop.condition].some((part) => part && isBoundInside(part, valueName.name));
  return isHidden ? [] : [names, ...keys].map((span) => replace(span, valueName.name));
}
