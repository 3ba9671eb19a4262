import type { ModuleNode, Problem } from '../config/model.ts';
import { guessAt } from '../config/suggestion.ts';
import type { Block, Expression, Node } from '../hcl/ast.ts';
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

/**
 * The references in a module that Terraform is sure to reject, one for each name. It evaluates the content of a `dynamic`
 * block only if that has elements, and a provider only if it is used, so those are left out.
 */
export function undeclaredIn(node: ModuleNode): Problem[] {
  const { locals, resources, calls, outputs } = node.module;
  const search = new Search(node);
  for (const { value } of locals.values()) search.expression(value, false);
  for (const { block } of resources.values()) search.block(block);
  for (const block of [...calls.values(), ...outputs.values()]) search.block(block);
  return [...search.problems.values()];
}

/** It visits all of a repository's code in each check, so it keeps no list of references. */
class Search {
  readonly problems = new Map<string, Problem>();
  readonly #node: ModuleNode;
  readonly #bound = [...BUILT_IN_NAMES];

  readonly #guarded = (node: Node): void => this.expression(node, true);
  readonly #unguarded = (node: Node): void => this.expression(node, false);

  constructor(node: ModuleNode) {
    this.#node = node;
  }

  block({ type, body }: Block): void {
    const passedOver = NOT_EVALUATED.get(type);
    for (const { name, value } of body.attributes.values()) {
      if (!passedOver?.includes(name)) this.expression(value, false);
    }
    if (type !== 'dynamic') for (const nested of body.blocks) this.block(nested);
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

  #reference({ root, steps }: Traversal, at: Expression, isGuarded: boolean): void {
    const { variables, locals, calls, resources } = this.#node.module;
    const [first, second] = steps;
    if (root === 'data' || root === 'ephemeral' || root === 'resource') {
      const address = `${root === 'resource' ? '' : `${root}.`}${first}.${second}`;
      if (second !== undefined) this.#lookUp('', address, resources, at);
    } else if (root === 'var' || root === 'local' || root === 'module') {
      if (first === undefined) return;
      this.#lookUp(root, String(first), root === 'var' ? variables : root === 'local' ? locals : calls, at);
      if (root === 'module' && typeof second === 'string' && !isGuarded) this.#output(String(first), second, at);
    } else {
      this.#lookUp('', first === undefined ? root : `${root}.${first}`, resources, at);
    }
  }

  #lookUp(namespace: string, name: string, declared: ReadonlyMap<string, unknown>, at: Expression): void {
    if (!declared.has(name)) this.#report(`${namespace && `${namespace}.`}${name} is not declared`, name, declared, at);
  }

  #output(call: string, name: string, at: Expression): void {
    const child = this.#node.children.get(call);
    if (child?.origin !== 'local' || child.call?.body.attributes.has('for_each')) return;
    const { outputs } = child.module;
    if (!outputs.has(name)) this.#report(`module.${call} has no output "${name}"`, name, outputs, at);
  }

  #report(message: string, name: string, declared: ReadonlyMap<string, unknown>, at: Expression): void {
    if (this.problems.has(message)) return;
    this.problems.set(message, { message, detail: guessAt(name, [...declared.keys()]), at });
  }
}

function mayGuard(node: Node): boolean {
  if (node.kind === 'call') return node.name.endsWith('try') || node.name.endsWith('can');
  return node.kind === 'conditional' || node.kind === 'template-if' || node.kind === 'binary';
}
