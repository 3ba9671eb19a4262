import { type Expression, freshName, type Reference, referencesIn, textOf, unwrap } from '../../src/codemod/api.ts';
import { saysNothing } from '../shared/naming.ts';
import { argumentsOf, itemNamed } from '../shared/syntax.ts';
import type { Producer } from './pin.ts';
import type { Program } from './program.ts';

/** Keys taken from the references in an expression. The same code gets the same name, as a set would have merged it. */
export class KeyNames {
  readonly #program: Program;
  readonly #given = new Map<string, string>();
  readonly #reserved = new Set<string>();
  readonly #labels = new Set<string>();
  readonly #ofCollections = new Map<Expression, string>();
  readonly #ofPicks = new Map<string, Producer>();

  constructor(program: Program) {
    this.#program = program;
  }

  /** For a key that stays. */
  reserve(key: string): void {
    this.#reserved.add(key);
  }

  for(expression: Expression): string {
    const code = textOf(expression);
    const taken = new Set([...this.#given.values(), ...this.#reserved, ...this.#program.keysMovedAway]);
    const wanted = [
      ...ownName(expression),
      ...this.#beforeSuffix(expression),
      ...this.#amongSiblings(expression),
      ...this.#fromReferences(expression),
    ];
    const name =
      this.#given.get(code) ??
      wanted.find((candidate) => !taken.has(candidate)) ??
      freshName(wanted[0] ?? 'item', (candidate) => taken.has(candidate));
    this.#given.set(code, name);
    return name;
  }

  /** What the keys of one of several merged collections start with. */
  labelFor(collection: Expression): string {
    const [flattened] = argumentsOf(collection, 'flatten');
    if (flattened?.kind === 'for') return this.labelFor(flattened);
    const source = collection.kind === 'for' ? collection.collection : collection;
    const [reference] = referencesIn(source);
    // `each.value` says nothing of what it holds, and what the loop reads does.
    if (collection.kind === 'for' && reference?.root === 'each' && reference.steps.length === 1) {
      const [read] = referencesIn(collection.value).filter(({ root }) => root !== collection.valueName.name);
      if (read) return this.labelFor(read.expression);
    }
    // One module often gives several of the collections, so its name alone would not tell them apart.
    const [wanted = 'items'] = this.#fromReferences(source).slice(reference?.root === 'module' ? 1 : 0);
    const label = this.label(wanted);
    this.#ofCollections.set(collection, label);
    return label;
  }

  /** The same for all the elements that pick one attribute from one collection. The first `part` to ask names it. */
  labelForPicks({ collection, suffix }: Pick<Producer, 'collection' | 'suffix'>, part: Expression): string {
    const source = collection + suffix;
    const label = this.#ofPicks.get(source)?.prefix[0] ?? this.#ofCollections.get(part) ?? this.labelFor(part);
    this.#ofPicks.set(source, { module: this.#program.moduleOf(part), collection, suffix, prefix: [label] });
    return label;
  }

  /** Those that `labelForPicks` has named. */
  get labelledProducers(): Producer[] {
    return [...this.#ofPicks.values()];
  }

  label(wanted: string): string {
    const label = freshName(wanted, (candidate) => this.#labels.has(candidate));
    this.#labels.add(label);
    return label;
  }

  /** A suffix says nothing of an item, and the word before it does, unless other items have that too. */
  #beforeSuffix(item: Expression): string[] {
    const list = this.#program.parentOf(item);
    const word = wordBeforeSuffix(item);
    const others = list?.kind === 'tuple' ? list.items.filter((other) => other !== item) : [];
    return word && others.every((other) => wordBeforeSuffix(other) !== word) ? [word] : [];
  }

  /** For items of one list that would get one name, what sets each apart, as in `web_443` and `web_80`. */
  #amongSiblings(item: Expression): string[] {
    const list = this.#program.parentOf(item);
    const [name, ...longer] = this.#fromReferences(item);
    if (list?.kind !== 'tuple' || !name) return [];
    const rivals = list.items.filter(
      (other) => textOf(other) !== textOf(item) && this.#fromReferences(other)[0] === name,
    );
    const own = wordsIn(item).filter((word) => !rivals.every((rival) => wordsIn(rival).includes(word)));
    if (own.length > 0) return [[name, ...[...new Set(own)].slice(0, 2)].join('_')];
    const ofRivals = rivals.flatMap((rival) => this.#fromReferences(rival));
    return rivals.length > 0 ? longer.filter((candidate) => !ofRivals.includes(candidate)) : [];
  }

  #fromReferences(expression: Expression): string[] {
    const bound = this.#program.boundNamesAt(expression);
    const references = referencesIn(expression);
    const unknown = references.filter((reference) => !this.#program.isKnown(reference.expression));
    const names = (unknown.length > 0 ? unknown : references).map((reference) => namesOf(reference, bound));
    const together = names.map(([best]) => best).join('_');
    return [...(names[0] ?? []).slice(0, 1), ...(names.length > 1 ? [together] : []), ...(names[0] ?? []).slice(1)].map(
      (name) => name.replace(/[^\w-]+/g, '_'),
    );
  }
}

/** What an object literal calls itself. */
function ownName(expression: Expression): string[] {
  const object = unwrap(expression);
  if (object.kind !== 'object') return [];
  return object.items.flatMap(({ key, value }) =>
    textOf(key) === 'name' && value.kind === 'literal' && /^[\w-]+$/.test(String(value.value))
      ? [String(value.value)]
      : [],
  );
}

function wordBeforeSuffix(item: Expression): string | undefined {
  const name = itemNamed(unwrap(item), 'name') ?? item;
  const isSuffix = referencesIn(name).every(({ steps }) => /suffix|postfix|random|unique/.test(String(steps[0])));
  return isSuffix ? stemOf(name)?.replace(/[-_]+$/, '') : undefined;
}

/** Shortest first. */
function namesOf({ root, steps }: Reference, bound: ReadonlySet<string>): string[] {
  const path = steps.map(String);
  if (root === 'local' || root === 'var') return [path.join('_')];
  if (bound.has(root)) return [path.at(-1) ?? root];
  const [type = '', name = '', ...rest] = root === 'data' ? path : [root, ...path];
  const kind = type.replace(/^[a-z]+_/, '');
  const isNestedBlock = (position: number): boolean =>
    type !== 'module' && rest[position + 1] === '0' && position + 2 < rest.length;
  const instance = rest.slice(0, -1).filter((step, position) => step !== '0' && !isNestedBlock(position));
  const short = [saysNothing(name) ? kind : name, ...instance].join('_');
  return [short, type === 'module' ? [name, ...rest].join('_') : `${short}_${kind}`, [type, name, ...rest].join('_')];
}

function wordsIn(item: Expression): string[] {
  const parts =
    item.kind === 'object' ? item.items.map(({ value }) => value) : item.kind === 'template' ? item.parts : [];
  return parts.flatMap((part) => (part.kind === 'literal' ? (String(part.value).match(/[a-z\d]+/gi) ?? []) : []));
}

/** The word that an old key starts with, such as `node-`, which says what a bare number in its place would not. */
export function stemOf(oldKey: Expression): string | undefined {
  const key = unwrap(oldKey);
  const [first] = key.kind === 'template' ? key.parts : argumentsOf(key, 'format');
  return first?.kind === 'literal' ? /^[a-z][\w-]*[-_](?=%|$)/i.exec(String(first.value))?.[0] : undefined;
}
