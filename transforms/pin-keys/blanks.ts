import { type Expression, textOf } from '../../src/codemod/api.ts';
import { EVERY } from '../shared/reading/paths.ts';
import type { Request } from './request.ts';

/** What it takes for an element to need no `compact`. The proof sees only whether it is empty at present. */
export function assumedOfElement(element: Expression, { program, dropsEmpty }: Request): string[] {
  return dropsEmpty && program.isBlankAtTimes(element, []) ? [`${textOf(element)} is never null or empty`] : [];
}

export function assumedOfElements(collection: Expression, { program, dropsEmpty }: Request): string[] {
  return dropsEmpty && program.isBlankAtTimes(collection, [EVERY]) ? [noneIsBlank(textOf(collection))] : [];
}

export const noneIsBlank = (list: string): string => `no element of ${list} is ever null or empty`;
