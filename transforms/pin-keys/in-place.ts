import { type Edit, type Expression, replace, textOf } from '../../src/codemod/api.ts';
import { NO_LOOKUPS, type Pin, pinOf } from './pin.ts';
import type { Request } from './request.ts';
import { pinSequence } from './sequences.ts';

/** Gives a list or set its keys wherever it is written out. The reference that reads it stays as it is. */
export function pinInPlace(
  reference: Expression,
  written: readonly (Expression | undefined)[],
  request: Request,
  guardFor: (value: Expression) => string = () => '',
): Pin | undefined {
  const pins: Partial<Pin>[] = [];
  for (const value of written) {
    const pin = value && request.program.isEditable(value) ? pinSequence(value, request) : undefined;
    if (!value || !pin) return undefined;
    pins.push({ ...pin, ...NO_LOOKUPS }, { edits: [replace(value, guardFor(value) + pin.text)] });
  }
  return pinOf(textOf(reference), ...pins);
}

/** Turns a `set` or `list` constraint into a `map` of the same elements. */
export function asMapType(type: Expression): Edit {
  return replace(type, textOf(type).replace(/^(set|list)/, 'map'));
}
