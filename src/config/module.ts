import { basename } from 'node:path';
import type { Attribute, Block, HclFile, Span } from '../hcl/ast.ts';
import { attempt, fail, throwIfAny } from './config-error.ts';
import { TOP_LEVEL_BLOCKS } from './json-body.ts';
import type { Module, Problem, Resource } from './model.ts';
import { isEmptyMetaList, isStateBlock, overrideBlock, overrideSettings } from './overrides.ts';
import { stringArgument } from './parse.ts';

const SHAPES = new Map(Object.entries(TOP_LEVEL_BLOCKS));

/** Gathers the declarations of a folder's files, and then applies its override files in order. */
export function buildModule(dir: string, primary: readonly HclFile[], overrides: readonly HclFile[]): Module {
  const builder = new ModuleBuilder();
  const problems: Problem[] = [];
  const files = [...primary, ...overrides];
  files.forEach(({ body }, index) => {
    for (const attribute of body.attributes.values()) {
      const detail = `An argument named "${attribute.name}" is not expected outside a block.`;
      problems.push({ message: 'Unsupported argument', detail, at: attribute });
    }
    for (const block of body.blocks) attempt(() => builder.add(block, index >= primary.length), problems);
  });
  throwIfAny(problems);
  return builder.toModule(dir, files);
}

/** The `backend` or `cloud` block. */
export function stateBlockOf(module: Module): Block | undefined {
  return module.settings.flatMap((setting) => setting.body.blocks).find(isStateBlock);
}

class ModuleBuilder {
  readonly #variables = new Map<string, Block>();
  readonly #locals = new Map<string, Attribute>();
  readonly #outputs = new Map<string, Block>();
  readonly #resources = new Map<string, Block>();
  readonly #calls = new Map<string, Block>();
  readonly #providers = new Map<string, Block>();
  readonly #actions = new Map<string, Block>();
  readonly #moved: Block[] = [];
  readonly #imports: Block[] = [];
  readonly #checks: Block[] = [];
  #settings: Block[] = [];

  add(block: Block, isOverride: boolean): void {
    checkHeader(block);
    const { type, labels } = block;
    const name = labels.length === 1 ? (labels[0] ?? '') : labels.join('.');
    const put = isOverride ? override : declare;
    if (type === 'resource') put(this.#resources, name, block);
    else if (type === 'data' || type === 'ephemeral') put(this.#resources, `${type}.${name}`, block);
    else if (type === 'action') put(this.#actions, `action.${name}`, block);
    else if (type === 'variable') put(this.#variables, name, block);
    else if (type === 'output') put(this.#outputs, name, block);
    else if (type === 'module') put(this.#calls, name, block);
    else if (type === 'locals') this.#addLocals(block, isOverride);
    else if (type === 'provider') this.#addProvider(name, block, isOverride);
    else if (type === 'check') this.#checks.push(block);
    else if (type === 'terraform' && isOverride) this.#settings = overrideSettings(this.#settings, block);
    else if (type === 'terraform') this.#settings.push(block);
    else if (type === 'moved' || type === 'import') {
      if (isOverride) fail(`Cannot override "${type}" blocks`, 'They belong in an ordinary file.', block);
      (type === 'moved' ? this.#moved : this.#imports).push(block);
    }
  }

  toModule(dir: string, files: readonly HclFile[]): Module {
    const resources = new Map<string, Resource>();
    for (const [address, block] of this.#resources) {
      const { labels } = block;
      const mode = block.type === 'data' ? 'data' : block.type === 'ephemeral' ? 'ephemeral' : 'managed';
      resources.set(address, { address, mode, type: labels[0] ?? '', name: labels[1] ?? '', block });
    }
    return {
      dir,
      files,
      variables: this.#variables,
      locals: this.#locals,
      outputs: this.#outputs,
      resources,
      calls: this.#calls,
      providers: this.#providers,
      moved: this.#moved,
      imports: this.#imports,
      actions: this.#actions,
      checks: this.#checks,
      settings: this.#settings,
    };
  }

  #addLocals(block: Block, isOverride: boolean): void {
    for (const [name, attribute] of block.body.attributes) {
      const earlier = this.#locals.get(name);
      if (earlier && !isOverride) failDuplicate(`local value "${name}"`, earlier, attribute);
      if (!earlier && isOverride) failMissingBase(`local value "${name}"`, attribute);
      this.#locals.set(name, attribute);
    }
  }

  #addProvider(name: string, block: Block, isOverride: boolean): void {
    const alias = stringArgument(block, 'alias');
    const key = alias === undefined ? name : `${name}.${alias}`;
    // A default provider exists without being declared, so an override of it needs no base.
    const needsBase = isOverride && (alias !== undefined || this.#providers.has(key));
    (needsBase ? override : declare)(this.#providers, key, block);
  }
}

function checkHeader(block: Block): void {
  const shape = SHAPES.get(block.type);
  if (!shape) fail('Unsupported block type', `Blocks of type "${block.type}" are not expected here.`, block);
  const count = shape.labels ?? 0;
  if (block.labels.length !== count) {
    const wanted = ['no labels', 'one label, its name', 'two labels, its type and its name'][count];
    fail('Wrong number of block labels', `A "${block.type}" block takes ${wanted}.`, block);
  }
}

function declare(blocks: Map<string, Block>, key: string, block: Block): void {
  const earlier = blocks.get(key);
  if (earlier) failDuplicate(describe(block), earlier, block);
  blocks.set(key, block);
}

function override(blocks: Map<string, Block>, key: string, block: Block): void {
  const base = blocks.get(key) ?? failMissingBase(describe(block), block);
  const dependsOn = block.body.attributes.get('depends_on');
  if (dependsOn && !isEmptyMetaList(dependsOn)) {
    fail('Unsupported override', 'An override file cannot set depends_on.', dependsOn);
  }
  blocks.set(key, overrideBlock(base, block));
}

function describe(block: Block): string {
  return `${block.type} "${block.labels.join('.')}"`;
}

function failDuplicate(what: string, earlier: Span, at: Span): never {
  const line = earlier.source.text.slice(0, earlier.start).split('\n').length;
  return fail(`Duplicate ${what}`, `It is already declared in ${basename(earlier.source.path)}, line ${line}.`, at);
}

function failMissingBase(what: string, at: Span): never {
  return fail(`There is no ${what} to override`, 'An override file can only change what another file declares.', at);
}
