import {
  type Edit,
  type Expression,
  type Finding,
  type ForExpression,
  insertAfter,
  insertBefore,
  type Proposal,
  replace,
  textOf,
} from '../../src/codemod/api.ts';
import { forEachesIn } from '../shared/blocks.ts';
import { type Flow, once } from './flow.ts';
import { Follower } from './follow.ts';
import { KeyNames } from './key-names.ts';
import { notesOnLostTriggers } from './lost-triggers.ts';
import { type MapPin, pinMap } from './maps.ts';
import { asKey, SAME_AS_VALUE } from './old-keys.ts';
import { Patch } from './patch.ts';
import type { Pin } from './pin.ts';
import type { Program } from './program.ts';
import type { Request } from './request.ts';
import { pinSequence } from './sequences.ts';

/** A collection to re-key. */
export interface Site {
  readonly expression: Expression;
  readonly was: Flow['was'];
  /** A loop over it whose own keys stay. */
  readonly keptBy?: ForExpression;
}

const BY_POSITION =
  'Some keys are positions in a list, so removing or reordering its elements later replaces the instances after them.';

const KEY_STILL_USED =
  'A third-party module also uses the key in a way that changes nothing with the present inputs, and may with others.';

const SET_FLOW: Flow = { was: 'set', recovery: SAME_AS_VALUE, byKey: undefined, allowsOthers: false, above: [] };

/** Pins the keys at a site, and repairs all that used the old ones. Throws Stuck. */
export function rekey(
  site: Site,
  strategy: Request['strategy'],
  finding: Finding,
  program: Program,
  defaults: readonly string[] = [],
): Proposal | undefined {
  const { expression, keptBy } = site;
  const request = { program, strategy, names: new KeyNames(program), prefix: [], defaults };
  const map = site.was === 'map' ? pinMap(expression, request) : undefined;
  const pin = site.was === 'map' ? map : pinSequence(expression, request);
  if (!pin) return undefined;

  const patch = new Patch(program);
  patch.add(replace(expression, pin.text), ...pin.edits);
  const follower = new Follower(program, patch, pin);
  const flow = map
    ? mapFlow(map, expression, program, patch)
    : { ...SET_FLOW, byKey: producerLookup(pin, expression, program) };
  if (keptBy) patch.add(...mergingEqual(keptBy, program));
  else follower.follow(expression, flow);
  for (const use of pin.affected) follower.follow(use, SET_FLOW);
  for (const same of sameForEaches(expression, pin, program)) {
    patch.add(replace(same, pin.text));
    follower.follow(same, flow);
  }
  // The collection may reach the failing block as a part of another value, which is not followed.
  if (finding.argument.name === 'for_each' && follower.rekeyed.size === 0 && !keptBy) {
    const recovery = flow.recovery?.isPortable ? flow.recovery : undefined;
    follower.rekey(finding.block, finding.argument.value, { ...SET_FLOW, was: 'map', recovery });
  }
  follower.finish();
  if (map && defaults.length === 0 && follower.defaults.size > 0)
    return rekey(site, strategy, finding, program, [...follower.defaults]);

  return {
    title: 'give the instances keys that are known while planning',
    edits: patch.finish(),
    notes: [
      ...(keptBy ? pin.notes : notesOn(pin)),
      ...[...follower.rekeyed].flatMap((block) => program.notesOnKeysInTests(block)),
      ...notesOnLostTriggers(follower.rekeyed),
      ...(follower.leavesKeyUses ? [KEY_STILL_USED] : []),
      ...(defaults.length > 0
        ? [`The module took ${defaults.join(' and ')} from the key, so the old key is now set there.`]
        : []),
    ],
    assumption: assumptionOf(pin),
  };
}

export function assumptionOf({ assumptions }: Pin): string | undefined {
  return assumptions.join(', and ') || undefined;
}

export function notesOn({ notes, kinds }: Pin): string[] {
  return [...notes, ...(kinds.includes('position') ? [BY_POSITION] : [])];
}

/** Elements that `distinct` merged may now come twice, and then under one key. */
function mergingEqual(loop: ForExpression, program: Program): Edit[] {
  const [key, equal] = [program.freeNameAt(loop, 'key'), program.freeNameAt(loop, 'equal')];
  return [
    insertBefore(loop, `{\nfor ${key}, ${equal} in `),
    insertAfter(loop.value, '...'),
    insertAfter(loop, ` :\n${key} => ${equal}[0]\n}`),
  ];
}

/** The other `for_each` arguments that read the same. They get the same keys, so look-ups between the blocks still work. */
function sameForEaches(site: Expression, { affected }: Pin, program: Program): Expression[] {
  const all = forEachesIn(program.moduleOf(site));
  const isFollowed = (same: Expression): boolean =>
    affected.some((use) => use === same || program.ancestorsOf(use).includes(same));
  const twins = all.includes(site) ? all.filter((other) => other !== site && textOf(other) === textOf(site)) : [];
  return twins.filter((twin) => !isFollowed(twin) && !program.isInIgnoredBlock(twin));
}

/** Where all the keys are one producer's, the producer gives the old key back. */
function producerLookup({ producers, kinds }: Pin, site: Expression, program: Program): Flow['byKey'] {
  const [producer] = producers;
  const isSole =
    producer && kinds.length === 1 && producer.prefix.length === 0 && producer.module === program.moduleOf(site);
  if (!isSole || !/^[\w.-]+$/.test(producer.collection) || !program.isClosed(site)) return undefined;
  return (key) => asKey(`${producer.collection}[${key}]${producer.suffix}`, producer.isNumber);
}

function mapFlow(pin: MapPin, site: Expression, program: Program, patch: Patch): Flow {
  const { recovery, isPartial } = pin;
  const direct = isPartial ? undefined : producerLookup(pin, site, program);
  const table = once(() => {
    if (!program.isClosed(site)) return pin.table;
    const block = program.topBlockOf(site);
    const attribute = program.ancestorsOf(site).find((node) => node.kind === 'attribute');
    const owner =
      ['locals', 'module'].includes(block.type) && attribute?.name !== 'for_each'
        ? attribute?.name
        : block.labels.at(-1);
    return patch.addLocal(site, `${owner}_keys`, pin.table, 'What each static key stands for; known only after apply');
  });
  const lookUp = (key: string): string => (isPartial ? `lookup(${table()}, ${key}, ${key})` : `${table()}[${key}]`);
  return {
    was: 'map',
    recovery,
    byKey: direct ?? (recovery ? undefined : lookUp),
    table: () => pin.table,
    allowsOthers: isPartial && !recovery,
    above: [],
  };
}
