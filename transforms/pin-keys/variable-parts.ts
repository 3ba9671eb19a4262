import type { Block, Expression } from '../../src/codemod/api.ts';
import { isCallTo } from '../shared/syntax.ts';
import { attributeType, elementType } from '../shared/type-constraints.ts';
import { asMapType, pinInPlace } from './in-place.ts';
import { isInterpolated } from './key-text.ts';
import { type Pin, pinOf } from './pin.ts';
import { leavesOf, type Path, placeOf, referencesNear } from './places.ts';
import type { Program } from './program.ts';
import type { Request } from './request.ts';

/** A part of a variable, and the part of its type constraint that describes it. */
interface Part {
  readonly variable: Block;
  readonly type: Expression;
  readonly path: Path;
  /** The defaults of `optional` on the way, each with the length of the path at it. */
  readonly defaults: readonly { value: Expression; depth: number }[];
}

/** A set or list in a variable, as in `map(object({ ids = set(string) }))`, becomes a map in the type and at each caller. */
export function pinVariablePart(reference: Expression, request: Request): Pin | undefined {
  const { program } = request;
  const part = partAt(reference, program);
  if (!part || part.path.length === 0 || !isCallTo(part.type, 'set', 'list')) return undefined;
  if (request.copies || request.dropsEmpty || request.prefix.some(isInterpolated)) return undefined;
  const { variable, type, path } = part;
  const module = program.moduleOf(reference);
  if (!program.mayRetype(variable, module)) return undefined;
  const calls = program.callsOf(module);

  const [name = ''] = variable.labels;
  const given = [...calls.map(({ body }) => body.attributes.get(name)), variable.body.attributes.get('default')];
  const leaves = [
    ...given.flatMap((attribute) => (attribute ? leavesOf(attribute.value, path, program) : [])),
    ...part.defaults.flatMap(({ value, depth }) => leavesOf(value, path.slice(depth), program)),
  ];
  const pin = pinInPlace(reference, leaves, request);
  if (!pin) return undefined;
  const affected = referencesNear(module, name).filter(
    (use) => use !== reference && partAt(use, program)?.type === type,
  );
  // The other users of a list may rely on its order.
  if (!isCallTo(type, 'set') && (affected.length > 0 || request.strategy === 'positions')) return undefined;
  return pinOf(pin.text, pin, {
    affected,
    edits: [asMapType(type)],
    notes: [
      `A collection in the variable "${name}" is now a map, with keys that are known while planning.`,
      ...program.notesOnTests(name, module),
    ],
  });
}

function partAt(expression: Expression, program: Program): Part | undefined {
  const place = placeOf(expression, program);
  const variable = place?.root === 'var' ? program.moduleOf(expression).variables.get(place.name) : undefined;
  const type = variable?.body.attributes.get('type')?.value;
  const whole: Part | undefined = variable && type && { variable, type, path: [], defaults: [] };
  return place?.path.reduce<Part | undefined>((part, name) => part && partInside(part, name), whole);
}

function partInside(part: Part, name: string | undefined): Part | undefined {
  const element = elementType(part.type);
  if (element) return { ...part, type: element, path: [...part.path, undefined] };
  const attribute = name === undefined ? undefined : attributeType(part.type, name);
  if (!attribute) return undefined;
  const path = [...part.path, name];
  const defaults = attribute.fallback ? [{ value: attribute.fallback, depth: path.length }] : [];
  return { ...part, type: attribute.type, path, defaults: [...part.defaults, ...defaults] };
}
