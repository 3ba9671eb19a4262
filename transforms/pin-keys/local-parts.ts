import type { Expression } from '../../src/codemod/api.ts';
import { pinInPlace } from './in-place.ts';
import { isInterpolated } from './key-text.ts';
import { type Pin, pinOf } from './pin.ts';
import { leavesOf, type Path, placeOf, referencesNear } from './places.ts';
import type { Request } from './request.ts';
import { isSet } from './shapes.ts';

/** A set or list in a local, as in `local.services[name].ids`, becomes a map wherever the local writes one out. */
export function pinLocalPart(reference: Expression, request: Request): Pin | undefined {
  const { program } = request;
  const module = program.moduleOf(reference);
  const place = placeOf(reference, program);
  const local = place?.root === 'local' && place.path.length > 0 ? module.locals.get(place.name) : undefined;
  if (!place || !local || request.copies || request.dropsEmpty || request.prefix.some(isInterpolated)) return undefined;

  const others = referencesNear(module, place.name).flatMap((use) => {
    const other = use === reference ? undefined : placeOf(use, program);
    return other?.root === 'local' && other.name === place.name && mayMeet(other.path, place.path)
      ? [{ use, path: other.path }]
      : [];
  });
  if (others.some(({ path }) => path.join() !== place.path.join())) return undefined;
  // The other users of a list may rely on its order.
  if (!isSet(reference, program) && (others.length > 0 || request.strategy === 'positions')) return undefined;

  const pin = pinInPlace(reference, leavesOf(local.value, place.path, program), request);
  return pin && pinOf(pin.text, pin, { affected: others.map(({ use }) => use) });
}

function mayMeet(a: Path, b: Path): boolean {
  return a.length === b.length && a.every((name, depth) => name === undefined || (b[depth] ?? name) === name);
}
