import {
  addBlockBefore,
  type Block,
  type Edit,
  freshName,
  localProviderName,
  type Module,
  type Resource,
} from '../../src/codemod/api.ts';

/** Finds the `aws_partition` and its like that a formula needs, and adds those that the module lacks. */
export class AmbientDataSources {
  readonly additions: Edit[] = [];
  readonly #added = new Map<string, string>();

  nameOf(type: string, beside: Resource, module: Module, before: Block | undefined): string {
    const provider = localProviderName(beside);
    const existing = [...module.resources.values()].find((resource) => {
      const { attributes, blocks } = resource.block.body;
      const isPlain = blocks.length === 0 && [...attributes.keys()].every((name) => name === 'provider');
      return resource.mode === 'data' && resource.type === type && isPlain && localProviderName(resource) === provider;
    });
    const key = `${module.dir} ${type} ${provider}`;
    const known = existing?.name ?? this.#added.get(key);
    if (known) return known;

    const [, alias] = provider.split('.');
    const name = freshName(alias ?? 'current', (wanted) => module.resources.has(`data.${type}.${wanted}`));
    const body = beside.block.body.attributes.has('provider') ? `{\n  provider = ${provider}\n}` : '{}';
    this.#added.set(key, name);
    if (before) this.additions.push(...addBlockBefore(before, `data "${type}" "${name}" ${body}`));
    return name;
  }
}
