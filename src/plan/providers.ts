import type { ModuleNode, Resource } from '../config/model.ts';
import type { Expression } from '../hcl/ast.ts';
import { textOf } from '../hcl/edits.ts';
import { attributeOf } from '../hcl/outline/lazy-tree.ts';

/** A provider configuration: the module that declares it, or the root, and its name there (`aws`, `aws.eu`). */
export interface ProviderConfiguration {
  readonly node: ModuleNode;
  readonly name: string;
}

const nameOf = (expression: Expression): string =>
  expression.kind === 'literal' ? String(expression.value) : textOf(expression);

/** The name by which a resource's own module knows its provider configuration. */
export function localProviderName({ type, block }: Resource): string {
  const chosen = attributeOf(block, 'provider')?.value;
  if (chosen) return nameOf(chosen);
  const underscore = type.indexOf('_');
  return underscore === -1 ? type : type.slice(0, underscore);
}

/** What the calling module names the configuration that this module knows as `name`. */
export function providerInCaller(node: ModuleNode, name: string): string {
  const passed = node.call?.body.attributes.get('providers')?.value;
  const item = passed?.kind === 'object' ? passed.items.find(({ key }) => nameOf(key) === name) : undefined;
  return item ? nameOf(item.value) : name;
}

export function resolveProvider(node: ModuleNode, name: string): ProviderConfiguration {
  const body = node.module.providers.get(name)?.body;
  // A block with nothing but an alias is a placeholder for a configuration that the caller passes.
  const configured = body && (body.blocks.length > 0 || [...body.attributes.keys()].some((key) => key !== 'alias'));
  return configured || !node.parent ? { node, name } : resolveProvider(node.parent, providerInCaller(node, name));
}
