import type { ModuleNode, Resource } from '../config/model.ts';
import type { Attribute, Block } from '../hcl/ast.ts';
import { textOf } from '../hcl/edits.ts';
import { hasAttribute, isVerbatim, skimmedTraversals } from '../hcl/outline/lazy-tree.ts';
import type { Dialect } from './dialect.ts';
import { repetitionArgument } from './expansion.ts';
import { isRepeated } from './graph.ts';
import { type Named, referencesIn } from './references.ts';

/** The functions whose result is unknown on a first plan, and those that run code from elsewhere. */
const MAY_CALL_IMPURE = /(?:uuid|bcrypt|timestamp|templatefile|templatestring)\s*[(#/]/;

/**
 * Tells from references alone which code cannot meet an unknown value on a first plan, so that it is neither parsed nor
 * evaluated. That is four fifths of all `count` and `for_each` arguments. In any doubt, the answer is that it may.
 */
export class Screening {
  readonly #dialect: Dialect;
  readonly #verdicts = new Map<ModuleNode, Map<Attribute | Block, boolean>>();
  readonly #subtrees = new Map<ModuleNode, boolean>();

  constructor(dialect: Dialect) {
    this.#dialect = dialect;
  }

  /** Whether a module, or one under it, may have a finding. */
  mayFailUnder(node: ModuleNode): boolean {
    const verdict = this.#subtrees.get(node) ?? this.#searchUnder(node);
    this.#subtrees.set(node, verdict);
    return verdict;
  }

  /** Whether the keys of a resource, a call or an import may be unknown. */
  mayFail(node: ModuleNode, block: Block): boolean {
    const argument = repetitionArgument(block, this.#dialect);
    return argument !== undefined && this.#mayBeUnknown(node, argument);
  }

  /** Whether what a module's call passes for a variable may have an unknown part. */
  mayGetUnknown(node: ModuleNode, name: string): boolean {
    const { parent, call } = node;
    const argument = call?.body.attributes.get(name);
    return parent !== undefined && argument !== undefined && this.#mayBeUnknown(parent, argument, call);
  }

  #searchUnder(node: ModuleNode): boolean {
    if (node.origin === 'absent') return true;
    for (const { block } of node.module.resources.values()) if (this.mayFail(node, block)) return true;
    for (const child of node.children.values()) if (this.#mayBeBlocked(child) || this.mayFailUnder(child)) return true;
    return [...node.module.imports, ...node.module.actions.values()].some((block) => this.mayFail(node, block));
  }

  /** `each` and `count` in the code are those of `call`. A block's own are among its references anyway. */
  #mayBeUnknown(node: ModuleNode, code: Attribute | Block, call?: Block): boolean {
    let verdicts = this.#verdicts.get(node);
    if (!verdicts) {
      verdicts = new Map();
      this.#verdicts.set(node, verdicts);
    }
    const known = verdicts.get(code);
    if (known !== undefined) return known;
    // Code on a cycle is left to the evaluator, which reports it.
    verdicts.set(code, true);
    if (!isVerbatim(code) || MAY_CALL_IMPURE.test(textOf(code))) return true;
    const names = skimmedTraversals(code) ?? (code.kind === 'attribute' ? referencesIn(code.value) : undefined);
    if (!names) return true;
    for (const name of names) {
      const isRepetition = name.root === 'each' || name.root === 'count';
      if (isRepetition ? call && this.mayFail(node, call) : this.#mayNameUnknown(node, name)) return true;
    }
    verdicts.set(code, false);
    return false;
  }

  #mayNameUnknown(node: ModuleNode, { root, steps }: Named): boolean {
    const { locals, resources } = node.module;
    const name = String(steps[0]);
    switch (root) {
      case 'var':
        return this.mayGetUnknown(node, name);
      case 'local': {
        const local = locals.get(name);
        return local !== undefined && this.#mayBeUnknown(node, local);
      }
      case 'module': {
        const child = node.children.get(name);
        return child !== undefined && this.#mayGiveUnknown(child, steps[isRepeated(child.call) ? 2 : 1]);
      }
      case 'data':
      case 'ephemeral':
        return this.#mayBeDeferred(node, resources.get(`${root}.${name}.${steps[1]}`));
      default:
        return root === 'resource' || resources.has(`${root}.${name}`);
    }
  }

  #mayGiveUnknown(child: ModuleNode, name: string | number | undefined): boolean {
    const { outputs } = child.module;
    const output = outputs.get(String(name));
    const read = output ? [output] : [...outputs.values()];
    return this.#mayBeBlocked(child) || read.some((block) => this.#mayBeUnknown(child, block));
  }

  #mayBeBlocked({ parent, call }: ModuleNode): boolean {
    return parent !== undefined && call !== undefined && this.mayFail(parent, call);
  }

  #mayBeDeferred(node: ModuleNode, resource: Resource | undefined): boolean {
    if (!resource) return false;
    for (let around: ModuleNode | undefined = node; around?.call; around = around.parent) {
      if (hasAttribute(around.call, 'depends_on')) return true;
    }
    const { block } = resource;
    // A `lifecycle` block may hold conditions, which wait for all that lies upstream.
    return /depends_on|lifecycle/.test(textOf(block)) || this.#mayBeUnknown(node, block);
  }
}
