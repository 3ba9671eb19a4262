import type { ModuleNode, Problem } from '../config/model.ts';
import { guessAt } from '../config/suggestion.ts';
import type { Attribute, Block, Expression, Node } from '../hcl/ast.ts';
import { skimmedTraversals } from '../hcl/outline/lazy-tree.ts';
import { childrenOf, forEachChild, type Traversal, traversalOf } from '../hcl/walk.ts';
import { BUILT_IN_NAMES } from './references.ts';

/** Arguments that hold keywords, types, or the names of providers and attributes, by the type of their block. */
const NOT_EVALUATED: ReadonlyMap<string, readonly string[]> = new Map([
  ['resource', ['provider']],
  ['data', ['provider']],
  ['ephemeral', ['provider']],
  ['module', ['providers']],
  ['output', ['type']],
  ['lifecycle', ['ignore_changes']],
  ['action_trigger', ['events', 'on_failure']],
  ['provisioner', ['when', 'on_failure']],
  ['dynamic', ['iterator', 'labels']],
]);

/** A name that is missing from those that are declared. */
interface Fault {
  readonly message: string;
  readonly name: string;
  readonly declared: ReadonlyMap<string, unknown>;
}

/**
 * The references in a module that Terraform is sure to reject, one for each name. It evaluates the content of a `dynamic`
 * block only if that has elements, and a provider only if it is used, so those are left out. `isExcused` is
 * asked only if there are any.
 */
export function undeclaredIn(node: ModuleNode, isExcused: () => boolean): Problem[] {
  const { locals, resources, calls, outputs } = node.module;
  const search = new Search(node);
  for (const local of locals.values()) search.attribute(local);
  for (const { block } of resources.values()) search.block(block);
  for (const block of [...calls.values(), ...outputs.values()]) search.block(block);
  if (search.faults.size === 0 || isExcused()) return [];
  return [...search.faults.values()].map(([{ message, name, declared }, at]) => ({
    message,
    detail: guessAt(name, [...declared.keys()]),
    at,
  }));
}

/** It covers all of a repository's code in each check, so it has only those parts parsed that may be at fault. */
class Search {
  readonly faults = new Map<string, [Fault, Expression]>();
  readonly #node: ModuleNode;
  readonly #bound: string[] = [];

  readonly #guarded = (node: Node): void => this.expression(node, true);
  readonly #unguarded = (node: Node): void => this.expression(node, false);
  readonly #isSound = (traversal: Traversal): boolean => faultIn(traversal, this.#node, false) === undefined;

  constructor(node: ModuleNode) {
    this.#node = node;
  }

  block(block: Block): void {
    if (block.type !== 'dynamic' && skimmedTraversals(block)?.every(this.#isSound)) return;
    const { type, body } = block;
    const passedOver = NOT_EVALUATED.get(type);
    for (const attribute of body.attributes.values()) {
      if (!passedOver?.includes(attribute.name)) this.attribute(attribute);
    }
    if (type !== 'dynamic') for (const nested of body.blocks) this.block(nested);
  }

  attribute(attribute: Attribute): void {
    if (!skimmedTraversals(attribute)?.every(this.#isSound)) this.expression(attribute.value, false);
  }

  /** `isGuarded` where a `try` or a condition may keep an error from counting. */
  expression(node: Node, isGuarded: boolean): void {
    switch (node.kind) {
      case 'literal':
        return;
      case 'variable':
      case 'member':
      case 'index': {
        const traversal = traversalOf(node);
        if (!traversal) break;
        if (!this.#bound.includes(traversal.root)) this.#reference(traversal, node, isGuarded);
        return;
      }
      case 'for':
      case 'template-for':
        this.expression(node.collection, isGuarded);
        this.#bound.push(node.valueName.name, node.keyName?.name ?? '');
        for (const child of childrenOf(node)) if (child !== node.collection) this.expression(child, true);
        this.#bound.length -= 2;
        return;
      case 'object-item':
        // In JSON, a provider's own blocks look like objects, with their comments and `dynamic` blocks.
        if (node.key.kind === 'literal' && (node.key.value === 'dynamic' || node.key.value === '//')) return;
        break;
      case 'call':
        // Its second argument is a type.
        if (node.name === 'convert' || node.name === 'core::convert') return;
    }
    const guards = isGuarded || mayGuard(node);
    forEachChild(node, guards ? this.#guarded : this.#unguarded);
  }

  #reference(traversal: Traversal, at: Expression, isGuarded: boolean): void {
    const fault = faultIn(traversal, this.#node, isGuarded);
    if (fault && !this.faults.has(fault.message)) this.faults.set(fault.message, [fault, at]);
  }
}

function faultIn({ root, steps }: Traversal, node: ModuleNode, isGuarded: boolean): Fault | undefined {
  const { variables, locals, calls, resources } = node.module;
  const first = steps[0];
  const second = steps[1];
  if (root === 'var' || root === 'local' || root === 'module') {
    if (first === undefined) return undefined;
    const fault = missing(root, String(first), root === 'var' ? variables : root === 'local' ? locals : calls);
    const namesOutput = root === 'module' && typeof second === 'string' && !isGuarded;
    return fault ?? (namesOutput ? missingOutput(node, String(first), second) : undefined);
  }
  if (root === 'data' || root === 'ephemeral' || root === 'resource') {
    if (second === undefined) return undefined;
    return missing('', `${root === 'resource' ? '' : `${root}.`}${first}.${second}`, resources);
  }
  return BUILT_IN_NAMES.has(root) ? undefined : missing('', first === undefined ? root : `${root}.${first}`, resources);
}

function missing(namespace: string, name: string, declared: Fault['declared']): Fault | undefined {
  if (declared.has(name)) return undefined;
  return { message: `${namespace && `${namespace}.`}${name} is not declared`, name, declared };
}

function missingOutput(node: ModuleNode, call: string, name: string): Fault | undefined {
  const child = node.children.get(call);
  if (child?.origin !== 'local' || child.call?.body.attributes.has('for_each')) return undefined;
  const { outputs } = child.module;
  return outputs.has(name) ? undefined : { message: `module.${call} has no output "${name}"`, name, declared: outputs };
}

function mayGuard(node: Node): boolean {
  if (node.kind === 'call') return node.name.endsWith('try') || node.name.endsWith('can');
  return node.kind === 'conditional' || node.kind === 'template-if' || node.kind === 'binary';
}
