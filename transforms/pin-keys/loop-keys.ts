import {
  descendants,
  type Edit,
  type Expression,
  type ForExpression,
  insertBefore,
  isMapping,
  isSequence,
  replace,
  textOf,
  type Value,
} from '../../src/codemod/api.ts';
import { elementName } from '../shared/naming.ts';
import { argumentsOf, variablesInBody } from '../shared/syntax.ts';
import { interpolated, variablesIn } from './key-text.ts';
import { pinMap } from './maps.ts';
import { isNumbered, type KeyKind, type Pin, pinOf } from './pin.ts';
import type { Program } from './program.ts';
import { type ElementKey, forSource, type Request } from './request.ts';
import { pinSequence } from './sequences.ts';
import { hasPositions, holdsPrimitives, isCounted, isKeyed, isSet, neverRepeats } from './shapes.ts';

/** What tells the passes of a loop apart while planning. */
export interface LoopKey {
  /** Its text is the key, in terms of the loop's variables. Its producers give the loop's value. */
  readonly pin: Pin;
  /** To the head of the loop. */
  readonly head: readonly Edit[];
  /** The collection as it now reads, where the key is the collection's own. */
  readonly map: string | undefined;
}

interface Needs {
  /** The loop is one of several around the same key, so the name of its own key should say which. */
  readonly nested?: boolean;
  /** Its key is read inside the loops of its body. */
  readonly isOuter?: boolean;
  /** Equal elements were merged, and must not become an error. */
  readonly merges?: boolean;
  readonly oldKey?: ElementKey | undefined;
}

export function loopKey(loop: ForExpression, request: Request, needs: Needs): LoopKey | undefined {
  const { program, strategy } = request;
  const { collection, valueName } = loop;
  const keyName = loop.keyName?.name ?? '_';
  const usesKey = variablesInBody(loop).some(({ name }) => name === loop.keyName?.name);
  if (hidesPrefix(loop, request)) return undefined;
  const own = (wanted: string, pin: Pin, isMap: boolean): LoopKey => {
    const name =
      keyName === '_' || (needs.isOuter && !usesKey && isBoundInside(loop.value, keyName))
        ? program.freeNameAt(loop, needs.nested ? `${valueName.name}_${wanted}` : wanted, variablesIn(request.prefix))
        : keyName;
    const head = [
      loop.keyName ? replace(loop.keyName, name) : insertBefore(valueName, `${name}, `),
      replace(collection, pin.text),
    ];
    return { pin: { ...pin, text: name }, head, map: isMap ? pin.text : undefined };
  };
  const asItIs = (kind: KeyKind): Pin => {
    const producer = { module: program.moduleOf(loop), collection: textOf(collection), suffix: '', prefix: [] };
    return pinOf(textOf(collection), { kinds: [kind], producers: [producer] });
  };
  if (isKeyed(collection, program)) return own('key', asItIs('named'), true);
  if (isCounted(collection, program)) return own('index', asItIs('index'), false);

  const isDistinct = isSet(collection, program);
  if (program.isKnown(collection) && program.valuesOf(collection).every(holdsPrimitives) && (isDistinct || !usesKey)) {
    const mustMerge = needs.merges && !isDistinct && !neverRepeats(collection);
    const head = mustMerge ? [replace(collection, `distinct(${textOf(collection)})`)] : [];
    return { pin: pinOf(valueName.name, { kinds: ['named'] }), head, map: undefined };
  }
  const attribute =
    strategy === 'attributes' && !needs.nested && !needs.merges
      ? namingAttribute(program.valuesOf(collection))
      : undefined;
  if (attribute) {
    const notes = [`Each ${elementName(collection)} now needs a ${attribute} of its own, which is its key.`];
    return { pin: pinOf(`${valueName.name}.${attribute}`, { kinds: ['named'], notes }), head: [], map: undefined };
  }

  const canNumber = hasPositions(collection, program);
  if (!usesKey && !(canNumber && (strategy === 'positions' || program.isKnown(collection)))) {
    const inner = { ...forSource(request), oldKey: needs.oldKey, defaults: [] };
    const pin = pinSequence(collection, inner) ?? pinMap(collection, inner);
    if (pin && canNumber && isNumbered(pin))
      return own(
        'index',
        { ...asItIs('position'), kinds: [pin.kinds.includes('position') ? 'position' : 'index'] },
        false,
      );
    const listed = pin && listUnderSet(loop, pin, program);
    if (listed) return { ...own('index', { ...pin, text: textOf(listed) }, true), map: pin.text };
    if (pin) return own('key', pin, true);
  }
  return canNumber ? own('index', asItIs('position'), false) : undefined;
}

/** The list that a loop which makes a map can walk itself, where the members of its set are only being numbered. */
function listUnderSet({ collection, key, groups }: ForExpression, pin: Pin, program: Program): Expression | undefined {
  const [list] = key && !groups ? argumentsOf(collection, 'toset') : [];
  const isPlain = (list?.kind === 'splat' || list?.kind === 'member') && pin.edits.length + pin.affected.length === 0;
  return isPlain && pin.kinds.length === 1 && isNumbered(pin) && hasPositions(list, program) ? list : undefined;
}

/** An outer loop stays as it is where no key in `body` names its pass, and it can be walked while planning. */
export function neededAround(body: Pin, loop: ForExpression, key: LoopKey, { program }: Request): LoopKey {
  const { collection } = loop;
  const isWalkable = program.isKnown(collection) || isKeyed(collection, program) || isCounted(collection, program);
  return isWalkable && !body.text.includes(interpolated(key.pin.text)) ? { ...key, pin: pinOf(''), head: [] } : key;
}

/** Whether the loop takes the name of a variable that its keys are to start with. */
export function hidesPrefix(loop: ForExpression, { prefix }: Request): boolean {
  return variablesIn(prefix).some((name) => binds(loop, name));
}

const binds = ({ keyName, valueName }: ForExpression, name: string): boolean =>
  keyName?.name === name || valueName.name === name;

export const isBoundInside = (body: Expression, name: string): boolean =>
  [...descendants(body)].some((part) => part.kind === 'for' && binds(part, name));

/** An attribute that is meant to tell the objects of a list apart, and does. */
function namingAttribute(lists: readonly Value[]): string | undefined {
  const tellsApart = (list: Value, attribute: string): boolean => {
    if (!isSequence(list)) return false;
    const names = list.items.map((item) => (isMapping(item) ? item.entries.get(attribute) : undefined));
    const known = names.flatMap((name) => (name?.kind === 'string' && !name.sensitive ? [name.value] : []));
    return new Set(known).size === names.length;
  };
  const hasItems = lists.some((list) => isSequence(list) && list.items.length > 0);
  return hasItems ? ['key', 'name'].find((attribute) => lists.every((list) => tellsApart(list, attribute))) : undefined;
}
