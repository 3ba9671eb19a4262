import {
  type Block,
  type Context,
  type Expression,
  entriesOf,
  fingerprint,
  isManaged,
  isMapping,
  isSequence,
  type ModuleInstance,
  type ModuleNode,
  type Resource,
  text,
  textOf,
  type Value,
  valueAt,
} from '../../src/codemod/api.ts';
import { inCallerTerms } from '../shared/answers/caller-terms.ts';
import { isSetTo } from '../shared/blocks.ts';
import { choiceOf } from '../shared/reading/choices.ts';
import { EVERY } from '../shared/reading/paths.ts';
import { sourcesOf } from '../shared/reading/sources.ts';
import { verticesReadBy } from '../shared/reading/vertices.ts';
import { isBlank } from '../shared/syntax.ts';
import type { Frame } from './terms.ts';

/** A name, or the key of the module instance that lies so many calls below the output's module. */
export type PathStep = string | number | { readonly depth: number };

const DEEPEST_PATH = 4;

/** A path from the outputs of the first frame that gives the expression's value in every instance of the last. */
export function deployedPath(
  expression: Expression,
  frames: readonly Frame[],
  context: Context,
): PathStep[] | undefined {
  const [outer, inner] = [frames[0]?.node, frames.at(-1)?.node];
  if (!outer || !inner || outer.module.outputs.size === 0) return undefined;
  if (hasLiveFallback(expression, inner, context)) return undefined;
  const { graph } = context.deployed;
  const awaited = [...graph.closure(verticesReadBy([expression], inner, graph))].filter(isManaged);
  // An output that only happens to be equal would let the new resource start too early.
  const names = lastingOutputsOf(outer)
    .map(([name]) => name)
    .filter((name) => {
      const upstream = graph.closure([graph.vertex(outer, 'output', name)]);
      return awaited.every((vertex) => upstream.has(vertex));
    });
  const [first, ...others] = context.deployed.instancesOf(inner).flatMap((instance) => {
    const value = valueAt(expression, instance.scope);
    return value && value.kind !== 'null' ? [pathsIn(instance, frames.length, names, value)] : [];
  });
  const isShared = (path: PathStep[]): boolean =>
    others.every((paths) => paths.some((other) => JSON.stringify(other) === JSON.stringify(path)));
  const isNamesake = (path: PathStep[]): number => Number(isNamedAfter(expression, String(path.at(-1))));
  const mayBeAnother = (path: PathStep[]): boolean =>
    resourcesUnder(path, outer, context).some((resource) => !awaited.some((vertex) => vertex.resource === resource));
  return first
    ?.filter((path) => isShared(path) && !mayBeAnother(path))
    .sort((a, b) => isNamesake(b) - isNamesake(a) || a.length - b.length)[0];
}

/** The same by the outputs' code, which also serves a module that has no instances, or whose inputs are out of sight. */
export function writtenPath(expression: Expression, frames: readonly Frame[], depth = 0): PathStep[] | undefined {
  const outputs = lastingOutputsOf(frames[depth]?.node);
  const child = frames[depth + 1];
  const code = child ? `module.${child.node.path.at(-1)}` : textOf(expression);
  const names = outputs.flatMap(([name, block]) => {
    const value = block.body.attributes.get('value')?.value;
    const attempt = value?.kind === 'call' && value.name === 'try' ? value.args[0] : value;
    const isSame = [value, attempt].some((part) => part && textOf(part) === code);
    return isSame && !isSetTo(block, 'sensitive', true) ? name : [];
  });
  const name = names.find((each) => isNamedAfter(expression, each)) ?? names[0];
  const rest = child ? writtenPath(expression, frames, depth + 1) : [];
  return name && rest ? [name, ...(child?.key ? [{ depth: depth + 1 }] : []), ...rest] : undefined;
}

/** An output may agree with only the branch that is taken today. A blank stands for no value in both. */
function hasLiveFallback(expression: Expression, node: ModuleNode, context: Context): boolean {
  const choice = choiceOf(expression, node, context);
  if (!choice || isBlank(choice.whenFalse)) return false;
  return !['true', 'false'].includes(inCallerTerms(choice.condition, node, context) ?? '');
}

/** Those whose attributes a part of an output may be, for any inputs. */
function resourcesUnder([name, ...steps]: readonly PathStep[], node: ModuleNode, context: Context): Resource[] {
  const expression = node.module.outputs.get(String(name))?.body.attributes.get('value')?.value;
  const path = steps.map((step) => (typeof step === 'object' ? EVERY : step));
  const sources = expression ? sourcesOf({ expression, path, node }, context) : [];
  return sources.flatMap((source) =>
    source.kind === 'resource' && source.resource.mode === 'managed' ? source.resource : [],
  );
}

function isNamedAfter(expression: Expression, output: string): boolean {
  return expression.kind !== 'member' || output.endsWith(expression.name);
}

/** A resource may not store an ephemeral one. */
function lastingOutputsOf(node: ModuleNode | undefined): [string, Block][] {
  return [...(node?.module.outputs ?? [])].filter(([, block]) => !isSetTo(block, 'ephemeral', true));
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
