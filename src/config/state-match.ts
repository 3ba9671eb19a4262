import { addressSteps } from './address-steps.ts';
import type { ModuleNode, Root } from './model.ts';
import { blocksOf } from './parse.ts';
import type { State, StateInstance } from './state-format.ts';
import { isOutOfSight } from './tree.ts';

/** Low, since state lags behind its configuration by all the changes that are not applied yet. */
const LEAST_SHARE_DECLARED = 0.2;

/** Whether a state could be that of a root. One with no resources could be that of any. */
export function isRelated(root: Root, { instances }: State): boolean {
  // Most roots read the same few data sources, so those count only when there is nothing else.
  const managed = instances.filter(({ mode }) => mode === 'managed');
  const byAddress = new Map((managed.length > 0 ? managed : instances).map((each) => [namesOf(each).join('.'), each]));
  const declared = [...byAddress.values()].filter((instance) => isDeclared(root.tree, instance));
  return declared.length >= byAddress.size * LEAST_SHARE_DECLARED;
}

function isDeclared(tree: ModuleNode, instance: StateInstance): boolean {
  let node: ModuleNode | undefined = tree;
  for (let names = namesOf(instance); node; names = names.slice(2)) {
    if (isOutOfSight(node)) return true;
    const address = names.join('.');
    if (formerAddresses(node).some((former) => `${address}.`.startsWith(`${former}.`))) return true;
    if (node.path.length === instance.module.length) return node.module.resources.has(address);
    node = node.children.get(names[1] ?? '');
  }
  return false;
}

function namesOf({ module, mode, type, name }: StateInstance): string[] {
  return [...module.flatMap((step) => ['module', step.name]), ...(mode === 'data' ? ['data'] : []), type, name];
}

const formerByModule = new WeakMap<object, string[]>();

/** What a module's `moved` and `removed` blocks expect to find in state, without keys. */
function formerAddresses({ module }: ModuleNode): string[] {
  const former =
    formerByModule.get(module) ??
    [...module.moved, ...module.files.flatMap((file) => blocksOf(file.body, 'removed'))].flatMap((block) => {
      const from = block.body.attributes.get('from');
      const steps = from && addressSteps(from.value);
      return steps ? [steps.map((step) => step.name).join('.')] : [];
    });
  formerByModule.set(module, former);
  return former;
}
