import {
  type Block,
  descendants,
  type Expression,
  type ForExpression,
  type ModuleNode,
  type Node,
  operand,
  type Resource,
  textOf,
  unwrap,
  type Variable,
} from '../../../src/codemod/api.ts';
import { repetitionOf } from '../blocks.ts';
import { nodesAround } from '../surroundings.ts';
import { parsed } from '../text.ts';
import { elementType, keywordOf } from '../type-constraints.ts';
import { type Key, keyOf } from './paths.ts';

/** The part of an expression's value that a path leads to. */
export interface Subject {
  readonly expression: Expression;
  readonly path: readonly Key[];
  readonly node: ModuleNode;
}

/** What a subject starts from, and in `path` what is then read from that. */
type Start = { readonly path: readonly Key[] } & (
  | { readonly kind: 'expression'; readonly expression: Expression }
  | { readonly kind: 'local'; readonly name: string; readonly expression: Expression }
  | { readonly kind: 'variable'; readonly name: string; readonly block: Block }
  | { readonly kind: 'resource'; readonly resource: Resource }
  | { readonly kind: 'module'; readonly child: ModuleNode; readonly call: Block }
  /** A loop's value, or `each.value`. `binder` is the loop, or the block. */
  | { readonly kind: 'element'; readonly collection: Expression; readonly binder: ForExpression | Block }
  | { readonly kind: 'key'; readonly collection: Expression }
  | { readonly kind: 'other' }
);

export type Named<Kind> = Extract<Start, { kind: Kind }>;

export function whole(expression: Expression, node: ModuleNode): Subject {
  return { expression, path: [], node };
}

export function startOf({ expression, path, node }: Subject): Start {
  const steps = [...path];
  let base = unwrap(expression);
  for (; base.kind === 'member' || base.kind === 'index'; base = unwrap(base.object)) {
    steps.unshift(base.kind === 'member' ? base.name : keyOf(base.key));
  }
  if (base.kind !== 'variable') return { kind: 'expression', expression: base, path: steps };
  return bound(base, steps, node) ?? declared(base.name, steps, node) ?? { kind: 'other', path: steps };
}

export function isThirdPartyOutput(subject: Subject): boolean {
  const start = startOf(subject);
  return start.kind === 'module' && start.child.origin !== 'local';
}

/** Follows locals to the expression that gives the value. */
export function definitionOf(expression: Expression, node: ModuleNode): Expression {
  const start = startOf(whole(expression, node));
  return start.kind === 'local' && start.path.length === 0 ? definitionOf(start.expression, node) : unwrap(expression);
}

/** The output that a path into a module call names, with the key of the instance, and the rest of the path. */
export function outputAt({
  child,
  call,
  path,
}: Named<'module'>):
  | { readonly key: Key | undefined; readonly name: string; readonly block: Block; readonly value: Subject }
  | undefined {
  const [key, name, ...rest] = repetitionOf(call) ? path : [undefined, ...path];
  const block = typeof name === 'string' ? child.module.outputs.get(name) : undefined;
  const expression = block && convertedValueOf(block);
  if (!block || !expression) return undefined;
  return {
    key,
    name: String(name),
    block,
    value: { expression, path: rest.filter((step) => step !== undefined), node: child },
  };
}

/** Undefined where the output's type may merge or fill in parts of the value, and no function says the same. */
function convertedValueOf({ body }: Block): Expression | undefined {
  const [value, type] = ['value', 'type'].map((name) => body.attributes.get(name)?.value);
  if (!value || !type) return value;
  if (keywordOf(type) === 'set' && keywordOf(elementType(type)) === 'string')
    return parsed(`toset(${operand(value, 'condition')})`);
  const mayChange = [...descendants(type)].some(
    (part) => part.kind === 'call' && ['set', 'optional'].includes(part.name),
  );
  return mayChange ? undefined : value;
}

function bound(name: Variable, path: readonly Key[], node: ModuleNode): Start | undefined {
  const around = nodesAround(name, node.module);
  for (const [position, outer] of around.entries()) {
    const start = boundBy(outer, around[position - 1] ?? name, name.name, path);
    if (start) return start;
  }
  return undefined;
}

function boundBy(binder: Node, child: Node, name: string, path: readonly Key[]): Start | undefined {
  if ((binder.kind === 'for' || binder.kind === 'template-for') && child !== binder.collection) {
    const { collection } = binder;
    if (binder.keyName?.name === name) return { kind: 'key', collection, path };
    if (binder.valueName.name !== name) return undefined;
    return binder.kind === 'for' ? { kind: 'element', collection, binder, path } : { kind: 'other', path };
  }
  if (binder.kind !== 'block') return undefined;
  const collection = binder.body.attributes.get('for_each')?.value;
  const iterator = binder.body.attributes.get('iterator')?.value;
  const boundName = binder.type === 'dynamic' ? (iterator ? textOf(iterator) : binder.labels[0]) : 'each';
  if (!collection || boundName !== name) return undefined;
  return path[0] === 'value'
    ? { kind: 'element', collection, binder, path: path.slice(1) }
    : { kind: 'key', collection, path: path.slice(1) };
}

function declared(root: string, steps: readonly Key[], { module, children }: ModuleNode): Start | undefined {
  const [name, ...path] = steps;
  if (typeof name !== 'string') return undefined;
  if (root === 'local') {
    const expression = module.locals.get(name)?.value;
    return expression && { kind: 'local', name, expression, path };
  }
  if (root === 'var') {
    const block = module.variables.get(name);
    return block && { kind: 'variable', name, block, path };
  }
  if (root === 'module') {
    const child = children.get(name);
    return child?.call && { kind: 'module', child, call: child.call, path };
  }
  const isData = root === 'data' && typeof path[0] === 'string';
  const resource = module.resources.get(isData ? `data.${name}.${String(path[0])}` : `${root}.${name}`);
  return resource && { kind: 'resource', resource, path: isData ? path.slice(1) : path };
}
