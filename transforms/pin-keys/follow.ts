import {
  type Attribute,
  type Block,
  type Call,
  descendants,
  type Expression,
  type ForExpression,
  insertBefore,
  type Node,
  quote,
  replace,
  textOf,
  typeOf,
  unwrap,
} from '../../src/codemod/api.ts';
import { declarationAt } from '../shared/reading/declarations.ts';
import { usesOf } from '../shared/reading/uses.ts';
import { encloses, interpolationOf, variablesInBody } from '../shared/syntax.ts';
import { blockAddress, namesOnly } from './addresses.ts';
import { passDown, passUp } from './boundaries.ts';
import { isEmptyLiteral } from './code.ts';
import { type Flow, oldKeyIn, withOtherValues } from './flow.ts';
import { attributeDefaultingTo } from './key-defaults.ts';
import { newKeyFor } from './lookups.ts';
import { SAME_AS_VALUE } from './old-keys.ts';
import type { Patch } from './patch.ts';
import type { Pin } from './pin.ts';
import type { Program } from './program.ts';

/** Code that gave an old key, such as `each.key`, beside the code for the new key and for the value. */
interface KeyUse {
  readonly flow: Flow;
  readonly key: () => string;
  readonly value: string;
  /** It is a set's member, which stays as it was. */
  readonly isValue?: boolean;
}

/** Follows a re-keyed collection to all its users, and gives each one what it had before. */
export class Follower {
  /** The attributes that code which cannot be edited takes from the key where they are not set. */
  readonly defaults = new Set<string>();
  /** Such code also uses the key in some other way. */
  leavesKeyUses = false;
  /** The blocks whose instances get new keys. */
  readonly rekeyed = new Set<Block>();
  readonly #program: Program;
  readonly #patch: Patch;
  readonly #pin: Pin;
  readonly #seen = new Set<Expression>();
  readonly #keyUses = new Map<Expression, KeyUse>();
  readonly #lookups: { collection: Expression; key: Expression; flow: Flow }[] = [];

  constructor(program: Program, patch: Patch, pin: Pin) {
    this.#program = program;
    this.#patch = patch;
    this.#pin = pin;
  }

  follow(use: Expression, flow: Flow): void {
    const parent = this.#program.parentOf(use);
    if (!parent || this.#seen.has(use) || namesOnly(this.#program.ancestorsOf(use))) return;
    this.#seen.add(use);
    if (parent.kind === 'parentheses' || parent.kind === 'template-wrap') this.follow(parent, flow);
    else if (parent.kind === 'attribute') this.#followAttribute(parent, flow);
    else if (parent.kind === 'call') this.#followCall(parent, use, flow);
    else if (parent.kind === 'for' && parent.collection === use) this.#followLoop(parent, flow);
    else if (parent.kind === 'index' && parent.object === use)
      this.#lookups.push({ collection: use, key: parent.key, flow });
    else if (parent.kind === 'conditional') this.#followChoice(parent, [parent.whenTrue, parent.whenFalse], use, flow);
    else if (!this.#isUnaffected(parent)) this.#restoreOffPath(use, flow);
  }

  rekey(block: Block, forEach: Expression, flow: Flow): void {
    if (this.rekeyed.has(block)) return;
    this.rekeyed.add(block);
    for (const node of descendants(block)) {
      if (node.kind !== 'member' || textOf(node.object) !== 'each') continue;
      const isValue = node.name === 'value';
      if (!isValue || flow.was === 'set')
        this.#keyUses.set(node, { flow, key: () => 'each.key', value: 'each.value', isValue });
    }
    const instances = withOtherValues(flow, forEach, `${block.labels.at(-1)}_instances`, this.#patch);
    for (const use of usesOf(this.#program.moduleOf(block), blockAddress(block))) this.follow(use, instances);
  }

  /** Waits until all the users are known, because a look-up with a key that changes too needs no repair. */
  finish(): void {
    const lookups = this.#lookups.filter(({ key }) => !this.#keepNewKey(key));
    for (const { collection, key, flow } of lookups) {
      if (!this.#program.isEditable(key)) continue;
      const known = newKeyFor(key, this.#pin, this.#program);
      const holdsOldKey = [...this.#keyUses].some(([use, { isValue }]) => !isValue && encloses(key, use));
      if (known && !holdsOldKey) this.#patch.add(replace(key, known.text), ...known.edits);
      else this.#restoreKeys(collection, flow);
    }
    for (const [use, { flow, key, value, isValue }] of this.#keyUses) {
      if (isValue) continue;
      if (this.#program.isEditable(use)) this.#replaceKey(use, oldKeyIn(flow, key(), value));
      else {
        const attribute = attributeDefaultingTo(use, value, this.#program);
        if (attribute) this.defaults.add(attribute);
        else this.leavesKeyUses = true;
      }
    }
  }

  /** Lets code that gave an old key give the new one. False if it is no such code. */
  #keepNewKey(key: Expression): boolean {
    const use = this.#keyUses.get(unwrap(key));
    if (use?.isValue && this.#program.isEditable(key)) this.#patch.add(replace(key, use.key()));
    return this.#keyUses.delete(unwrap(key));
  }

  #replaceKey(use: Expression, text: string): void {
    const parent = this.#program.parentOf(use);
    // An earlier fix, for another caller of the module, has done the same.
    if (parent && textOf(parent) === text) return;
    const interpolation = /^".*"$/.test(text) ? interpolationOf(use, parent) : undefined;
    this.#patch.add(interpolation ? replace(interpolation, text.slice(1, -1)) : replace(use, text));
  }

  #isUnaffected(parent: Node): boolean {
    if (parent.kind === 'member')
      return this.#pin.renamings.some(({ old, key }) => old === key && key === quote(parent.name));
    return parent.kind === 'binary' && [parent.left, parent.right].some((side) => textOf(side) === 'null');
  }

  #followAttribute(attribute: Attribute, flow: Flow): void {
    const program = this.#program;
    const { name, value } = attribute;
    const block = program.topBlockOf(attribute);
    const isOwn = program.parentOf(attribute) === block.body;
    if (block.type === 'locals') {
      for (const use of usesOf(program.moduleOf(block), `local.${name}`)) this.follow(use, flow);
    } else if (isOwn && name === 'for_each' && block.type !== 'import') {
      this.rekey(block, value, flow);
    } else if (
      isOwn &&
      ['module', 'output'].includes(block.type) &&
      (program.isOnPath(value) || !program.isEditable(value))
    ) {
      const arrivals =
        block.type === 'module'
          ? passDown(attribute, block, flow, program, this.#patch)
          : passUp(block, attribute, flow, program, this.#patch);
      for (const arrival of arrivals) this.follow(arrival.use, arrival.flow);
    } else {
      this.#restoreKeys(value, flow);
    }
  }

  #followCall(call: Call, use: Expression, flow: Flow): void {
    const [first, second] = call.args;
    const outer = this.#program.parentOf(call);
    if (call.name === 'length') return;
    if (call.name === 'lookup' && first === use && second) this.#lookups.push({ collection: use, key: second, flow });
    else if (call.name === 'tomap') this.follow(call, flow);
    else if (flow.was === 'map' && ['merge', 'try', 'coalesce'].includes(call.name))
      this.#followChoice(call, call.args, use, flow);
    else if (!this.#program.isEditable(call)) return;
    else if (call.name === 'toset' && flow.was === 'set') {
      this.#patch.wrap(call, (code) => code.replace(/^toset\((.*)\)$/, '$1').replace(/^toset/, ''));
      this.follow(call, flow);
    } else if (call.name === 'keys' && outer?.kind === 'call' && outer.name === 'toset') {
      this.#patch.add(replace(outer, this.#loopOver(use, flow, (key, _value, old) => `${key} => ${old}`)(textOf(use))));
      this.follow(outer, { ...flow, was: 'set', recovery: SAME_AS_VALUE });
    } else this.#restoreOffPath(use, flow);
  }

  /** The collection is one of several that are merged or chosen from. */
  #followChoice(whole: Expression, parts: readonly Expression[], use: Expression, flow: Flow): void {
    const others = parts.filter((part) => part !== use);
    const isEditable = this.#program.isEditable(whole);
    if (isEditable && !others.every(isEmptyLiteral) && !flow.allowsOthers) {
      this.#restoreOffPath(use, flow);
      return;
    }
    const emptied = isEditable && flow.was === 'set' ? others.filter((other) => other.kind !== 'literal') : [];
    this.#patch.add(...emptied.map((other) => replace(other, '{}')));
    this.follow(whole, others.every(isEmptyLiteral) || flow.was === 'set' ? flow : { ...flow, recovery: undefined });
  }

  #followLoop(loop: ForExpression, flow: Flow): void {
    const program = this.#program;
    const { keyName, valueName, collection } = loop;
    if (!ignoresOrder(loop, program) && program.isEditable(loop) && !program.isOnPath(loop)) {
      this.#restoreKeys(collection, flow);
      return;
    }
    const key = (): string => {
      const name = keyName?.name ?? program.freeNameAt(loop, 'key');
      if (!keyName) this.#patch.add(insertBefore(valueName, `${name}, `));
      return name;
    };
    for (const use of variablesInBody(loop)) {
      const isValue = use.name === valueName.name;
      if (isValue ? flow.was === 'set' : use.name === keyName?.name)
        this.#keyUses.set(use, { flow, key, value: valueName.name, isValue });
    }
    if (!loop.key || loop.groups || this.#endsAt(loop) || !this.#keepNewKey(loop.key)) return;
    const keepsValues = textOf(loop.value) === valueName.name;
    this.follow(
      loop,
      keepsValues
        ? { ...flow, was: 'map' }
        : withOtherValues(flow, collection, `${valueName.name}_by_key`, this.#patch),
    );
  }

  /** Whether the loop's result would get its old keys back at once, so that the loop may as well give them. */
  #endsAt(loop: ForExpression): boolean {
    const program = this.#program;
    const parent = program.parentOf(loop);
    const block = program.topBlockOf(loop);
    if (parent?.kind !== 'attribute' || program.isOnPath(loop) || !program.isEditable(loop)) return false;
    return block.type !== 'locals' && parent !== block.body.attributes.get('for_each');
  }

  /** On the way to the failure the old keys would bring it back. What becomes of the new ones there, the proof sees. */
  #restoreOffPath(use: Expression, flow: Flow): void {
    const parent = this.#program.parentOf(use);
    if (flow.was === 'set' || (parent && !this.#program.isOnPath(parent))) this.#restoreKeys(use, flow);
  }

  #restoreKeys(use: Expression, flow: Flow): void {
    if (!this.#program.isEditable(use)) return;
    const parent = this.#program.parentOf(use);
    const restore =
      flow.was === 'set' ? (code: string): string => `toset(values(${code}))` : this.#asMapAgain(use, flow);
    const mayBeNull = (): boolean =>
      this.#program.isBlankAtTimes(use, []) || this.#program.someValue(use, ({ kind }) => kind === 'null');
    const takesNull = isNullHarmless(use, parent) && mayBeNull();
    // The null takes its type from the other branch, which has one only if it does not fail. A condition stores nothing.
    const isStored = flow.was === 'set' && !['variable', 'check'].includes(this.#program.topBlockOf(use).type);
    const guarded = (code: string): string =>
      `${code} == null ? null : ${restore(isStored ? `coalesce(${code}, {})` : code)}`;
    this.#patch.wrap(use, takesNull ? guarded : restore);
  }

  /** A loop gives an object, and an output tells that from a map. */
  #asMapAgain(use: Expression, flow: Flow): (code: string) => string {
    const program = this.#program;
    const loop = this.#loopOver(use, flow, (_key, value, old) => `${old} => ${value}`);
    const isShown = program.parentOf(use)?.kind === 'attribute' && program.topBlockOf(use).type === 'output';
    return isShown && program.someValue(use, (value) => typeOf(value).kind === 'map')
      ? (code) => `tomap(${loop(code)})`
      : loop;
  }

  #loopOver(
    use: Expression,
    flow: Flow,
    entry: (key: string, value: string, old: string) => string,
  ): (code: string) => string {
    const [key, value] = [this.#program.freeNameAt(use, 'key'), this.#program.freeNameAt(use, 'value')];
    const body = entry(key, value, oldKeyIn(flow, key, value));
    const names = new RegExp(`(?<![.\\w])${key}\\b`).test(body) ? `${key}, ${value}` : value;
    return (code) => `{ for ${names} in ${code} : ${body} }`;
  }
}

/** Whether a name stands where null is no error, and where a conditional needs no parentheses. */
function isNullHarmless(use: Expression, parent: Node | undefined): boolean {
  if (use.kind !== 'member') return false;
  if (parent?.kind === 'call') return ['coalesce', 'jsonencode', 'yamlencode', 'try'].includes(parent.name);
  return parent?.kind === 'attribute' || parent?.kind === 'tuple' || parent?.kind === 'object-item';
}

/** Whether the order of a loop's passes makes no difference to what becomes of its result. */
function ignoresOrder(loop: ForExpression, program: Program): boolean {
  if (loop.key) return !loop.groups;
  const outer = program.parentOf(loop);
  if (outer?.kind === 'call') return ['toset', 'alltrue', 'anytrue', 'sum', 'length'].includes(outer.name);
  const block = program.topBlockOf(loop);
  if (outer?.kind !== 'attribute' || block.type !== 'module') return false;
  const variable = program.calledBy(program.moduleOf(loop), block.labels[0] ?? '')?.variables.get(outer.name);
  return variable !== undefined && declarationAt(variable, []).kind === 'set';
}
