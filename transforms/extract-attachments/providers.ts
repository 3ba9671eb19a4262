import {
  addAttribute,
  addBlockBefore,
  type Block,
  type Edit,
  localProviderName,
  type Module,
  type ModuleNode,
  providerInCaller,
  quote,
} from '../../src/codemod/api.ts';
import { requirementsOf } from '../shared/blocks.ts';
import { itemNamed } from '../shared/syntax.ts';
import type { Leaf } from './instances.ts';

interface ProviderChoice {
  /** The value of the `provider` argument, unless the default is right. */
  readonly name: string | undefined;
  readonly edits: readonly Edit[];
}

/** How the host names a leaf's provider configuration. Undefined if its name means another provider there. */
export function providerFor(leaf: Leaf, host: ModuleNode, call: Block): ProviderChoice | undefined {
  const inModule = localProviderName(leaf.resource);
  let name = inModule;
  for (let node: ModuleNode | undefined = leaf.node; node && node !== host; node = node.parent)
    name = providerInCaller(node, name);
  const source = declaredSources(leaf.node.module).get(withoutAlias(inModule)) ?? impliedSource(withoutAlias(inModule));
  const declared = declaredSources(host.module);
  const local = withoutAlias(name);
  const choose = (chosen: string, edits: Edit[] = []): ProviderChoice => ({
    name: chosen === leaf.resource.type.split('_')[0] ? undefined : chosen,
    edits,
  });
  if ((declared.get(local) ?? impliedSource(local)) === source) return choose(name);
  const [synonym] = [...declared].find(([, other]) => other === source) ?? [];
  if (synonym) return choose(synonym + name.slice(local.length));
  if (declared.has(local)) return undefined;
  // Without a declaration, Terraform would look for the provider among HashiCorp's own.
  const requirement = `{\nsource = ${quote(source)}\n}`;
  const [block] = requirementsOf(host.module);
  if (block?.source.path.endsWith('.json')) return undefined;
  const settings = `terraform {\nrequired_providers {\n${local} = ${requirement}\n}\n}`;
  return choose(name, block ? addAttribute(block, local, requirement) : addBlockBefore(call, settings));
}

const withoutAlias = (name: string): string => name.replace(/\..*/, '');
const impliedSource = (name: string): string => `hashicorp/${name}`;

function declaredSources(module: Module): Map<string, string> {
  const attributes = requirementsOf(module).flatMap(({ body }) => [...body.attributes.values()]);
  return new Map(
    attributes.map(({ name, value }) => {
      const source = itemNamed(value, 'source');
      const written = source?.kind === 'literal' ? String(source.value).toLowerCase() : impliedSource(name);
      return [name, written.replace(/^registry\.(terraform\.io|opentofu\.org)\//, '')];
    }),
  );
}
