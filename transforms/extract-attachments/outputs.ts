import {
  addBlockAfter,
  appendBlock,
  type Context,
  descendants,
  type Edit,
  type Expression,
  entriesOf,
  fingerprint,
  freshName,
  isManaged,
  isMapping,
  isSequence,
  type ModuleInstance,
  type ModuleNode,
  referencesIn,
  replace,
  text,
  textOf,
  textWith,
  type Value,
  valueAt,
} from '../../src/codemod/api.ts';
import { accessor, constantOf, type Frame, parse, type Term, usesBindings } from './terms.ts';

/** A name, or the key of the module instance that lies so many calls below the output's module. */
type PathStep = string | number | { readonly depth: number };

const DEEPEST_PATH = 4;

/** Finds the output under which a value inside a module can be had outside it. */
export class Outputs {
  readonly #context: Context;
  /** The outputs that editable wrappers need, to pass on those of the modules that they call. */
  readonly #added = new Map<string, { readonly name: string; readonly edits: readonly Edit[] }>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** The edits that declare those of the added outputs that some new code uses. */
  editsFor(code: string): Edit[] {
    return [...this.#added.values()].flatMap(({ name, edits }) => (code.includes(`.${name}`) ? edits : []));
  }

  expose(term: Term): Expression | undefined {
    const frames = framesDownTo(term.frame);
    const expression = frames.length > 0 ? withConstantKeys(term) : undefined;
    for (const [level, frame] of expression ? frames.entries() : []) {
      const path =
        expression && (this.#pathTo(expression, frames.slice(level)) ?? writtenPath(expression, frames.slice(level)));
      const access = path && spell(path, frames.slice(level));
      if (access) return this.#passOn(String(path[0]), access, frames.slice(0, level + 1));
      if (frame.node.origin !== 'local') break;
    }
    return undefined;
  }

  /** A path from the outputs of the first frame that gives the expression's value in every instance of the last. */
  #pathTo(expression: Expression, frames: readonly Frame[]): PathStep[] | undefined {
    const [outer, inner] = [frames[0]?.node, frames.at(-1)?.node];
    if (!outer || !inner) return undefined;
    const { graph } = this.#context.deployed;
    const sources = referencesIn(expression).flatMap((reference) => graph.resolve(inner, reference) ?? []);
    const awaited = [...graph.closure(sources)].filter(isManaged);
    // An output that only happens to be equal would let the new resource start too early.
    const names = [...outer.module.outputs.keys()].filter((name) => {
      const upstream = graph.closure([graph.vertex(outer, 'output', name)]);
      return awaited.every((vertex) => upstream.has(vertex));
    });
    const [first, ...others] = this.#context.deployed.instancesOf(inner).flatMap((instance) => {
      const value = valueAt(expression, instance.scope);
      return value && value.kind !== 'null' ? [pathsIn(instance, frames.length, names, value)] : [];
    });
    const isShared = (path: PathStep[]): boolean =>
      others.every((paths) => paths.some((other) => JSON.stringify(other) === JSON.stringify(path)));
    const attribute = expression.kind === 'member' ? expression.name : '';
    const isNamesake = (path: PathStep[]): number => Number(String(path.at(-1)).endsWith(attribute));
    return first?.filter(isShared).sort((a, b) => isNamesake(b) - isNamesake(a) || a.length - b.length)[0];
  }

  /** `access` follows the name of an output of the last frame. */
  #passOn(name: string, access: { readonly rest: string }, frames: readonly Frame[]): Expression | undefined {
    const [frame, wrapper] = [frames.at(-1), frames.at(-2)];
    const key = frame && keyOf(frame);
    if (!frame || key === undefined) return undefined;
    const call = `module.${frame.node.path.at(-1)}`;
    if (!wrapper) return parse(`${call}${key}.${name}${access.rest}`);
    const value = key ? `{ for key, instance in ${call} : key => instance.${name} }` : `${call}.${name}`;
    const added = this.#addOutput(wrapper.node, frame.node, name, value);
    return added === undefined ? undefined : this.#passOn(added, { rest: key + access.rest }, frames.slice(0, -1));
  }

  #addOutput({ module }: ModuleNode, { call }: ModuleNode, wanted: string, value: string): string | undefined {
    if (!call) return undefined;
    const name = freshName(wanted, (taken) => module.outputs.has(taken));
    const block = `output "${name}" {\nvalue = ${value}\n}`;
    const last = [...module.outputs.values()].findLast(({ source }) => !source.path.endsWith('.json'));
    this.#added.set(`${module.dir} ${value}`, {
      name,
      edits: last ? addBlockAfter(last, block) : appendBlock(call.source, block),
    });
    return name;
  }
}

/** From the module that the host calls. */
export function framesDownTo(frame: Frame): Frame[] {
  return frame.caller ? [...framesDownTo(frame.caller), frame] : [];
}

function keyOf({ key, host }: Frame): string | undefined {
  const translated = key && host.translate(key);
  return key ? translated && `[${textOf(translated)}]` : '';
}

function spell(path: readonly PathStep[], frames: readonly Frame[]): { readonly rest: string } | undefined {
  const parts = path.slice(1).map((step) => {
    const frame = typeof step === 'object' ? frames[step.depth] : undefined;
    return typeof step === 'object' ? frame && keyOf(frame) : accessor(step);
  });
  return parts.includes(undefined) ? undefined : { rest: parts.join('') };
}

/** The same by the outputs' code, for a module that has no instances with the present inputs, or whose inputs are out of sight. */
function writtenPath(expression: Expression, frames: readonly Frame[], depth = 0): PathStep[] | undefined {
  const outputs = [...(frames[depth]?.node.module.outputs ?? [])];
  const outputOf = (code: string): string | undefined =>
    outputs.find(([, { body }]) => {
      const value = body.attributes.get('value')?.value;
      const attempt = value?.kind === 'call' && value.name === 'try' ? value.args[0] : value;
      return attempt && textOf(attempt) === code;
    })?.[0];
  const child = frames[depth + 1];
  const name = outputOf(child ? `module.${child.node.path.at(-1)}` : textOf(expression));
  const rest = child ? writtenPath(expression, frames, depth + 1) : [];
  return name && rest ? [name, ...(child?.key ? [{ depth: depth + 1 }] : []), ...rest] : undefined;
}

/** The expression without the names that loops bind, which may only be keys that are constant. */
function withConstantKeys({ expression, frame }: Term): Expression | undefined {
  const edits: Edit[] = [];
  for (const node of descendants(expression)) {
    const key = node.kind === 'index' ? { expression: node.key, frame } : undefined;
    if (!key || !usesBindings(key) || constantOf(key) === undefined) continue;
    const isNested = edits.some(({ start, end }) => start <= node.start && node.end <= end);
    const constant = frame.host.translate(key);
    if (constant && !isNested) edits.push(replace(key.expression, textOf(constant)));
  }
  const closed = edits.length > 0 ? parse(textWith(expression, edits)) : expression;
  return usesBindings({ expression: closed, frame }) ? undefined : closed;
}

/** Where a value lies in the named outputs of the module instance `count - 1` calls above `inner`. */
function pathsIn(inner: ModuleInstance, count: number, names: readonly string[], wanted: Value): PathStep[][] {
  const chain = [inner];
  while (chain.length < count && chain[0]?.parent) chain.unshift(chain[0].parent);
  const keys = chain.map(({ address }, depth) => (depth > 0 ? address.at(-1)?.key : undefined));
  const outputNames = chain.flatMap(({ node }) => [...node.module.outputs.keys()]);
  const partsOf = (value: Value): readonly { key: Value; value: Value }[] => {
    if (isMapping(value) || (isSequence(value) && value.kind !== 'set')) return entriesOf(value);
    if (value.kind !== 'opaque' || !value.member) return [];
    const { member, operation } = value;
    const probes = operation === 'outputs' ? outputNames.map(text) : operation === 'instances' ? keys : [];
    return probes.flatMap((key) => (key ? [{ key, value: member(key) }] : []));
  };
  const search = (value: Value, path: PathStep[]): PathStep[][] => {
    if (fingerprint(value) === fingerprint(wanted)) return [path];
    if (path.length >= DEEPEST_PATH) return [];
    return partsOf(value).flatMap((part) => {
      const depth = keys.findIndex((key) => key && fingerprint(key) === fingerprint(part.key));
      const name = part.key.kind === 'string' || part.key.kind === 'number' ? part.key.value : undefined;
      const step = depth >= 0 ? { depth } : name;
      return step === undefined ? [] : search(part.value, [...path, step]);
    });
  };
  const [outer = inner] = chain;
  const namesEveryKey = (path: PathStep[]): boolean =>
    keys.every(
      (key, depth) =>
        !key || key.kind === 'number' || path.some((step) => typeof step === 'object' && step.depth === depth),
    );
  return names.flatMap((name) => search(outer.output(name), [name])).filter(namesEveryKey);
}
