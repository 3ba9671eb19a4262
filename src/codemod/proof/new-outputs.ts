import type { Catalog } from '../../catalog/facts.ts';
import type { ModuleNode } from '../../config/model.ts';
import type { Workspace } from '../../config/workspace.ts';
import type { Block, Expression } from '../../hcl/ast.ts';
import { ancestorsOf } from '../../hcl/walk.ts';
import { isRepeated } from '../../plan/graph.ts';
import { dependenciesOf, referencesIn } from '../../plan/references.ts';
import type { FixOptions } from '../fix.ts';
import { type Rewritten, rootName } from '../moves/deployments.ts';
import { compareForAnyInputs } from './any-inputs.ts';

/** What a reference to a module call takes: what no new output adds to, an instance whole, or all instances at once. */
type Use = 'part' | 'instance' | 'instances';

const READS_KEYS = new Set(['length', 'keys']);
const PICKS_INSTANCES = new Set(['element', 'lookup', 'one', 'values']);

/** The fixes for different callers of a module share their proofs of all the others. */
const remembered = new WeakMap<Rewritten, readonly string[]>();

/**
 * A new output changes a module that is read as a whole, as by `jsonencode(module.x)`. The inputs at hand may switch
 * that reader off, so such a root is compared for any inputs.
 */
export function assumptionsOnNewOutputs(
  root: Rewritten,
  workspace: Workspace,
  { catalog }: FixOptions,
): readonly string[] {
  const assumptions = remembered.get(root) ?? findAssumptions(root, workspace, catalog);
  remembered.set(root, assumptions);
  return assumptions;
}

function findAssumptions(root: Rewritten, workspace: Workspace, catalog: Catalog): string[] {
  const uses = usesOfWidened(root.before.tree, root.after.tree).filter(({ use }) => use !== 'part');
  const all = uses.find(({ use }) => use === 'instances');
  const doubtful = all ?? uses[0];
  if (!doubtful) return [];
  // A loop's terms hold that of its collection, so where all instances are only looped over, theirs stays as it is.
  const comparisons = compareForAnyInputs(root, catalog, all !== undefined);
  return comparisons.some(({ differences }) => differences.length > 0)
    ? [`a new output does no harm in ${rootName(workspace, root.before)}, which reads ${doubtful.call} as a whole`]
    : [];
}

/** The references to the calls whose modules gain an output. */
function usesOfWidened(was: ModuleNode, is: ModuleNode): { readonly call: string; readonly use: Use }[] {
  return [...is.children].flatMap(([name, child]) => {
    const old = was.children.get(name);
    if (!old || old === child) return [];
    const isWider =
      old.module !== child.module && [...child.module.outputs.keys()].some((each) => !old.module.outputs.has(each));
    const own = isWider ? usesOf(was, name).map((use) => ({ call: `${was.prefix}module.${name}`, use })) : [];
    return [...own, ...usesOfWidened(old, child)];
  });
}

function usesOf({ module }: ModuleNode, name: string): Use[] {
  const hasKeys = isRepeated(module.calls.get(name));
  const blocks = module.files
    .flatMap(({ body }) => body.blocks)
    .filter(({ type }) => type !== 'moved' && type !== 'removed');
  return blocks.flatMap((block) =>
    referencesIn(block).flatMap(({ root, steps, expression }): Use | [] => {
      if (root !== 'module' || steps[0] !== name) return [];
      if (dependenciesOf(block).some((awaited) => awaited.expression === expression)) return [];
      if (steps.length > (hasKeys ? 2 : 1)) return 'part';
      return hasKeys && steps.length === 1 ? useOfInstances(expression, block) : 'instance';
    }),
  );
}

function useOfInstances(instances: Expression, block: Block): Use {
  const [parent, outer] = ancestorsOf(block, instances);
  switch (parent?.kind) {
    case 'index':
      return outer?.kind === 'member' ? 'part' : 'instance';
    case 'member':
      return 'part';
    case 'splat':
      return parent.each.kind === 'splat-item' ? 'instances' : 'part';
    case 'for':
    case 'template-for':
      return parent.collection === instances ? 'instance' : 'instances';
    case 'attribute':
      return parent.name === 'for_each' ? 'instance' : 'instances';
    case 'call':
      if (READS_KEYS.has(parent.name)) return 'part';
      return PICKS_INSTANCES.has(parent.name) ? useOfInstances(parent, block) : 'instances';
    default:
      return 'instances';
  }
}
