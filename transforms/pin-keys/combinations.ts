import {
  type Call,
  type Expression,
  freeVariables,
  freshName,
  replace,
  textOf,
  textWith,
} from '../../src/codemod/api.ts';
import { elementName, elementNameAmong } from '../shared/naming.ts';
import { interpolated, prefixedKey } from './key-text.ts';
import { isNumbered, NO_LOOKUPS, type Pin, pinOf } from './pin.ts';
import { forSource, type Request } from './request.ts';
import { pinSequence } from './sequences.ts';
import { hasPositions, holdsPrimitives, isList, isSet } from './shapes.ts';

/** A loop over a list, in which `key` tells the passes apart. */
interface Pass {
  readonly head: string;
  readonly key: string;
  readonly value: string;
  readonly pin: Pin;
}

/** `setproduct` as nested loops, with a key from each. */
export function pinProduct(call: Call, request: Request): Pin | undefined {
  if (request.strategy === 'positions' || request.flattens) return undefined;
  const taken = namesAround(call, request);
  const passes = call.args.map((factor) => passOver(factor, elementNameAmong(factor, call.args), taken, request));
  const last = passes.at(-1);
  if (!last || !passes.every((pass) => pass !== undefined)) return undefined;
  const outer = passes.slice(0, -1);
  const key = prefixedKey([...request.prefix, ...outer.map((pass) => interpolated(pass.key))], last.key);
  const text = outer.reduceRight(
    (body, { head }) => `merge([\n${head} : ${body}\n]...)`,
    `{\n${last.head} :\n${key} => [${passes.map(({ value }) => value).join(', ')}]\n}`,
  );
  return { ...pinOf(text, ...passes.map(({ pin }) => pin), { kinds: ['named'] }), ...NO_LOOKUPS };
}

/** `formatlist` over one list as `format` in a loop. */
export function pinFormatted(call: Call, request: Request): Pin | undefined {
  const [list, other] = call.args.filter((argument) => isList(argument, request.program));
  const pass = list && !other ? passOver(list, elementName(list), namesAround(call, request), request) : undefined;
  if (!list || !pass) return undefined;
  const value = `format${textWith(call, [replace(list, pass.value)]).slice(call.name.length)}`;
  const text = `{ ${pass.head} : ${prefixedKey(request.prefix, pass.key)} => ${value} }`;
  return { ...pass.pin, text, ...NO_LOOKUPS };
}

function namesAround(call: Call, { program }: Request): Set<string> {
  return new Set([...program.boundNamesAt(call), ...freeVariables(call).map(({ name }) => name)]);
}

function passOver(list: Expression, name: string, taken: Set<string>, request: Request): Pass | undefined {
  const { program } = request;
  const take = (wanted: string): string => {
    const fresh = freshName(wanted, (candidate) => taken.has(candidate));
    taken.add(fresh);
    return fresh;
  };
  const value = take(name);
  if (program.isKnown(list) && program.valuesOf(list).every(holdsPrimitives)) {
    const members = isSet(list, program) ? textOf(list) : `toset(${textOf(list)})`;
    return { head: `for ${value} in ${members}`, key: value, value, pin: pinOf(members, { kinds: ['named'] }) };
  }
  const pin = pinSequence(list, forSource(request));
  if (pin && isNumbered(pin) && hasPositions(list, program)) {
    const index = take(`${value}_index`);
    const numbered = pinOf(textOf(list), { kinds: pin.kinds });
    return { head: `for ${index}, ${value} in ${numbered.text}`, key: index, value, pin: numbered };
  }
  const key = take(`${value}_key`);
  return pin && { head: `for ${key}, ${value} in ${pin.text}`, key, value, pin };
}
