import {
  type AttributeFact,
  type Block,
  type Call,
  type Context,
  type Expression,
  type ModuleNode,
  type ObjectExpression,
  type Resource,
  textOf,
  unwrap,
} from '../../../src/codemod/api.ts';
import { repetitionOf } from '../blocks.ts';
import { isTried } from '../surroundings.ts';
import { isCallTo, isWrittenAsList } from '../syntax.ts';
import { parsed } from '../text.ts';
import { nestedAttributeAt } from './nested-attributes.ts';
import { EVERY, isFixed, type Key, keyOf, stepsOfSplat } from './paths.ts';
import { type Named, outputAt, type Subject, startOf } from './subjects.ts';

/** One of the places that a value can come from, whatever the inputs are. */
export type ValueSource =
  /** `isBranch` tells one that a conditional gives, and may convert. */
  | {
      readonly kind: 'expression';
      readonly expression: Expression;
      readonly node: ModuleNode;
      readonly isBranch?: boolean;
    }
  | {
      readonly kind: 'variable';
      readonly name: string;
      readonly block: Block;
      readonly path: readonly Key[];
      readonly node: ModuleNode;
    }
  /** `path` starts with the instance's key, if it has one. `fact` is set for an attribute that the provider computes. */
  | {
      readonly kind: 'resource';
      readonly resource: Resource;
      readonly path: readonly Key[];
      readonly node: ModuleNode;
      readonly fact: AttributeFact | undefined;
    }
  | { readonly kind: 'key' | 'workspace' | 'module-list' | 'module-map' | 'missing' | 'unsure' };

const UNSURE: readonly ValueSource[] = [{ kind: 'unsure' }];
const MISSING: readonly ValueSource[] = [{ kind: 'missing' }];

/** The functions whose result holds only elements of their arguments. */
export const KEEP_ELEMENTS = ['concat', 'distinct', 'reverse', 'setunion', 'sort', 'tolist', 'toset', 'values'];
/** Bounds the search, which can double at each conditional on its way. */
const MOST_STEPS = 2000;

/** Follows a value back through locals, outputs, loops and collections, as far as the variables. */
export function sourcesOf(subject: Subject, context: Context): readonly ValueSource[] {
  return new Search(context).follow(subject);
}

class Search {
  readonly #context: Context;
  readonly #visited: Subject[] = [];

  constructor(context: Context) {
    this.#context = context;
  }

  follow(subject: Subject): readonly ValueSource[] {
    if (this.#visited.push(subject) > MOST_STEPS) return UNSURE;
    const start = startOf(subject);
    const { node } = subject;
    const { path } = start;
    switch (start.kind) {
      case 'expression':
        return this.#inExpression({ expression: start.expression, path, node });
      case 'local':
        return this.follow({ expression: start.expression, path, node });
      case 'element':
        return this.follow({ expression: start.collection, path: [EVERY, ...path], node });
      case 'variable':
        return [{ ...start, node }];
      case 'resource':
        return this.#inResource(start, node);
      case 'module': {
        const output = outputAt(start);
        if (output) return this.follow(output.value);
        const repetition = path.length === 0 ? repetitionOf(start.call) : undefined;
        return repetition ? [{ kind: repetition.name === 'count' ? 'module-list' : 'module-map' }] : UNSURE;
      }
      default:
        if (textOf(unwrap(subject.expression)) === 'terraform.workspace' && subject.path.length === 0)
          return [{ kind: 'workspace' }];
        return start.kind === 'key' && path.length === 0 ? [{ kind: 'key' }] : UNSURE;
    }
  }

  #inResource({ resource, path }: Named<'resource'>, node: ModuleNode): readonly ValueSource[] {
    const [name, ...rest] = path.slice(repetitionOf(resource.block) ? 1 : 0);
    if (typeof name !== 'string' || resource.mode === 'ephemeral')
      return [{ kind: 'resource', resource, path, node, fact: undefined }];
    const fact = this.#context.plan.evaluation.catalog.attribute(resource.mode, resource.type, [name]);
    const mirrored = /^self\.(\w+)$/.exec(fact.identifier ? '' : (fact.formula ?? ''))?.[1];
    const expression = resource.block.body.attributes.get(mirrored ?? name)?.value;
    if (expression) return this.follow({ expression, path: rest, node });
    if (rest.length === 0) return [{ kind: 'resource', resource, path, node, fact }];
    const nested = nestedAttributeAt(resource, [name, ...rest], this.#context);
    if (!nested || (nested.mayBeMissing && this.#mayCatchFailure())) return UNSURE;
    return [{ kind: 'resource', resource, path, node, fact: nested.fact }];
  }

  /** Whether a provider's list is empty shows only after apply, so no plan can tell what a `try` around it gives. */
  #mayCatchFailure(): boolean {
    const [start] = this.#visited;
    return (
      start?.path.includes(0) ||
      this.#visited.some(({ expression, node }) => isCallTo(expression, 'try') || isTried(expression, node.module))
    );
  }

  #inExpression({ expression, path, node }: Subject): readonly ValueSource[] {
    const [step, ...rest] = path;
    const within = (inner: Expression, at: readonly Key[]): readonly ValueSource[] =>
      this.follow({ expression: inner, path: at, node });
    if (expression.kind === 'conditional')
      return [...within(expression.whenTrue, path), ...within(expression.whenFalse, path)].map((source) =>
        source.kind === 'expression' ? { ...source, isBranch: true } : source,
      );
    const passedOn = expression.kind === 'call' ? this.#inCall(expression, path, node) : undefined;
    if (passedOn) return passedOn;
    if (step === undefined) return [{ kind: 'expression', expression, node }];
    const perhapsMissing = isFixed(step) ? MISSING : [];
    switch (expression.kind) {
      case 'literal':
        return perhapsMissing;
      case 'object':
        return this.#inObject(expression, step, rest, node);
      case 'tuple': {
        if (!isFixed(step)) return expression.items.flatMap((each) => within(each, rest));
        const item = expression.items[Number(step)];
        return item ? within(item, rest) : MISSING;
      }
      case 'for':
        return expression.groups ? UNSURE : [...within(expression.value, rest), ...perhapsMissing];
      case 'splat': {
        const each = stepsOfSplat(expression.each);
        return each ? [...within(expression.collection, [EVERY, ...each, ...rest]), ...perhapsMissing] : UNSURE;
      }
      default:
        return UNSURE;
    }
  }

  #inObject({ items }: ObjectExpression, step: Key, path: readonly Key[], node: ModuleNode): readonly ValueSource[] {
    const mayMatch = (key: Key): boolean => !isFixed(step) || !isFixed(key) || String(key) === String(step);
    const matching = items.filter(({ key }) => mayMatch(keyOf(key)));
    const isThere = !isFixed(step) || matching.some(({ key }) => isFixed(keyOf(key)));
    return [
      ...matching.flatMap(({ value }) => this.follow({ expression: value, path, node })),
      ...(isThere ? [] : MISSING),
    ];
  }

  /** Undefined for a function that makes a value of its own. */
  #inCall(
    { name, args, expandsLast }: Call,
    path: readonly Key[],
    node: ModuleNode,
  ): readonly ValueSource[] | undefined {
    const [step, ...rest] = path;
    const inArguments = (at: readonly Key[], some = args): (readonly ValueSource[])[] =>
      some.map((expression) =>
        this.follow({ expression, path: expandsLast && expression === args.at(-1) ? [EVERY, ...at] : at, node }),
      );
    const [first, key, fallback] = args;
    const isThere = ({ kind }: ValueSource): boolean => kind !== 'missing';
    if (!first) return undefined;
    if (name === 'try')
      return inArguments(path).flatMap((found) => (path.length === 0 ? found.filter(isThere) : found));
    if (name === 'element') return inArguments([EVERY, ...path], [first]).flat();
    if (name === 'one')
      return [...inArguments([EVERY, ...path]).flat(), ...this.follow({ expression: parsed('null'), path, node })];
    if (name === 'lookup' && key && fallback) {
      const found = inArguments([keyOf(key), ...path], [first]).flat();
      return [...(path.length === 0 ? found.filter(isThere) : found), ...inArguments(path, [fallback]).flat()];
    }
    if (step === undefined) return undefined;
    const perhapsMissing = isFixed(step) ? MISSING : [];
    if (KEEP_ELEMENTS.includes(name)) return [...inArguments([EVERY, ...rest]).flat(), ...perhapsMissing];
    if (name === 'slice') return [...inArguments([EVERY, ...rest], [first]).flat(), ...perhapsMissing];
    if (name === 'tomap' || name === 'coalesce' || name === 'coalescelist') return inArguments(path).flat();
    if (name === 'flatten')
      return [...this.#flattened({ expression: first, path: [EVERY], node }, rest), ...perhapsMissing];
    if (name !== 'merge') return undefined;
    const found = inArguments(path);
    const isSure =
      rest.length === 0 && !expandsLast && found.some((sources) => sources.every(({ kind }) => kind === 'expression'));
    return isSure ? found.flat().filter(isThere) : [...found.flat(), ...(expandsLast ? perhapsMissing : [])];
  }

  #flattened(elements: Subject, path: readonly Key[]): readonly ValueSource[] {
    return this.follow(elements).flatMap((source): readonly ValueSource[] => {
      if (source.kind === 'resource' && path.length === 0) return source.fact?.type === 'string' ? [source] : UNSURE;
      if (source.kind !== 'expression') return UNSURE;
      const { expression, node } = source;
      if (isWrittenAsList(expression)) return this.#flattened({ expression, path: [EVERY], node }, path);
      const isMerge = expression.kind === 'call' && expression.name === 'merge';
      return expression.kind === 'call' && !isMerge ? UNSURE : this.follow({ expression, path, node });
    });
  }
}
