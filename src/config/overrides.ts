import type { Attribute, Block } from '../hcl/ast.ts';

const STATE_BLOCKS = new Set(['backend', 'cloud', 'state_store']);

/**
 * An override's arguments replace those of the same name, and its nested blocks all those of the same
 * type. The result has the span of `base`, and each part keeps its own.
 */
export function overrideBlock(base: Block, override: Block): Block {
  const replaced = new Set([...override.body.attributes.keys(), ...override.body.blocks.map(generatedType)]);
  const attributes = new Map<string, Attribute>();
  for (const [name, attribute] of base.body.attributes) {
    if (!replaced.has(name) || override.body.attributes.has(name)) attributes.set(name, attribute);
  }
  for (const [name, attribute] of override.body.attributes) {
    if (!(isEmptyMetaList(attribute) && attributes.has(name))) attributes.set(name, attribute);
  }
  // Where an override leaves a block with both, Terraform goes by `count`.
  if (attributes.has('count')) attributes.delete('for_each');
  const lifecycle = base.body.blocks.find((block) => block.type === 'lifecycle');
  const blocks = [
    ...base.body.blocks.filter((block) => !replaced.has(generatedType(block))),
    ...override.body.blocks.map((block) =>
      block.type === 'lifecycle' && lifecycle ? overrideBlock(lifecycle, block) : block,
    ),
  ];
  return { ...base, body: { ...base.body, attributes, blocks } };
}

/** The `terraform` blocks without the settings that `override` gives, and then `override`. */
export function overrideSettings(settings: readonly Block[], override: Block): Block[] {
  const setsState = override.body.blocks.some(isStateBlock);
  const providers = new Set(
    override.body.blocks.filter(isRequirements).flatMap((block) => [...block.body.attributes.keys()]),
  );
  const kept = settings.map((setting) => {
    const blocks = setting.body.blocks
      .filter((block) => !(setsState && isStateBlock(block)))
      .map((block) => (isRequirements(block) ? without(block, providers, block.body.blocks) : block));
    return without(setting, new Set(override.body.attributes.keys()), blocks);
  });
  return [...kept, override];
}

/** A block that says where a root keeps its state. */
export function isStateBlock(block: Block): boolean {
  return STATE_BLOCKS.has(block.type);
}

/** Terraform takes an empty list of these as not given. */
export function isEmptyMetaList({ name, value }: Attribute): boolean {
  return (name === 'depends_on' || name === 'ignore_changes') && value.kind === 'tuple' && value.items.length === 0;
}

function isRequirements(block: Block): boolean {
  return block.type === 'required_providers';
}

function without(block: Block, names: ReadonlySet<string>, blocks: readonly Block[]): Block {
  const attributes = new Map([...block.body.attributes].filter(([name]) => !names.has(name)));
  return { ...block, body: { ...block.body, attributes, blocks } };
}

function generatedType(block: Block): string {
  return block.type === 'dynamic' ? (block.labels[0] ?? block.type) : block.type;
}
