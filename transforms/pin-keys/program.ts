import {
  type Block,
  type Context,
  descendants,
  type Expression,
  entriesOf,
  type Finding,
  type ForExpression,
  freeVariables,
  freshName,
  holdsUnknown,
  isEditable,
  isMapping,
  isSequence,
  loopScope,
  type Module,
  type ModuleInstance,
  type ModuleNode,
  type Node,
  type Scope,
  type Source,
  type Span,
  type Step,
  stepsOf,
  typeOf,
  type Value,
  valueAt,
} from '../../src/codemod/api.ts';
import { repetitionOf } from '../shared/blocks.ts';
import { instancesHere, instancesOf, placesOf } from '../shared/reading/first-plans.ts';
import { isBlankAtTimes } from '../shared/reading/guarantees.ts';
import { otherHoldersOf } from '../shared/reading/linked-files.ts';
import type { Key } from '../shared/reading/paths.ts';
import { addressOf, usesOf } from '../shared/reading/uses.ts';
import { isSetByVarFile, notesOnKeysInTests, notesOnTests } from '../shared/side-files.ts';
import { nodesAround } from '../shared/surroundings.ts';
import { encloses } from '../shared/syntax.ts';
import { blockAddress, keysMovedFrom } from './addresses.ts';
import { ScopeMemo } from './scope-memo.ts';
import { Stuck } from './stuck.ts';

/** A `module` block, and a module that holds it. A link or a Terragrunt unit can put one block in several. */
interface Caller {
  readonly call: Block;
  readonly module: Module;
}

/** The code around a finding, over all the roots that share it: where each node stands, and its values. */
export class Program {
  readonly steps: readonly Step[];
  /** The keys that the failing block once had, and that a `moved` block keeps it from having again. */
  readonly keysMovedAway: readonly string[];
  readonly #context: Context;
  readonly #modules = new Map<Source, Module>();
  readonly #ancestors = new Map<Node, readonly Node[]>();
  readonly #values = new ScopeMemo(valueAt);
  readonly #passes = new ScopeMemo((loop: ForExpression, scope) => {
    const collection = this.#values.get(loop.collection, scope);
    const entries = collection && (isSequence(collection) || isMapping(collection)) ? entriesOf(collection) : [];
    return entries.map((entry) => loopScope(loop, entry, scope));
  });

  constructor(finding: Finding, context: Context) {
    this.steps = stepsOf(finding);
    this.keysMovedAway = keysMovedFrom(finding);
    this.#context = context;
    for (const { node } of [finding.module, ...this.steps.map(({ scope }) => scope.module)]) this.#include(node.module);
  }

  isEditable(span: Span): boolean {
    return isEditable(span, this.#context);
  }

  isInIgnoredBlock(expression: Expression): boolean {
    return this.#context.hasIgnoredFinding(this.topBlockOf(expression));
  }

  /** Whether the unknown value passes through the node on its way to the failure. */
  isOnPath(node: Node): boolean {
    const holder = node.kind === 'object-item' ? this.parentOf(node) : node;
    return this.steps.some(({ expression }) => expression === holder);
  }

  moduleOf({ source }: Node): Module {
    const module = this.#modules.get(source);
    if (!module) throw new Stuck();
    return module;
  }

  parentOf(node: Node): Node | undefined {
    return this.ancestorsOf(node)[0];
  }

  /** Nearest first. */
  ancestorsOf(node: Node): readonly Node[] {
    const module = this.#modules.get(node.source);
    const ancestors = this.#ancestors.get(node) ?? (module ? nodesAround(node, module) : []);
    this.#ancestors.set(node, ancestors);
    return ancestors;
  }

  topBlockOf(node: Node): Block {
    const block = this.ancestorsOf(node).findLast((ancestor) => ancestor.kind === 'block');
    if (!block) throw new Stuck();
    return block;
  }

  /** The loops whose variables the node can see, nearest first. */
  loopsAround(node: Node): ForExpression[] {
    return this.ancestorsOf(node)
      .filter((ancestor) => ancestor.kind === 'for')
      .filter(({ collection }) => node.start >= collection.end);
  }

  /** The names that mean something at the node, and nothing in a new `locals` block. */
  boundNamesAt(node: Node): Set<string> {
    const loops = this.loopsAround(node).flatMap(({ keyName, valueName }) => [keyName?.name ?? '', valueName.name]);
    const iterators = this.ancestorsOf(node).flatMap((block) =>
      block.kind === 'block' && block.type === 'dynamic' ? block.labels : [],
    );
    return new Set(['each', 'count', 'self', ...loops, ...iterators]);
  }

  isClosed(expression: Expression): boolean {
    const bound = this.boundNamesAt(expression);
    return !freeVariables(expression).some(({ name }) => bound.has(name));
  }

  /** A name for a loop variable at the node that hides nothing. */
  freeNameAt(node: Node, wanted: string, others: readonly string[] = []): string {
    const taken = new Set([...this.boundNamesAt(node), ...others]);
    for (const part of descendants(node)) {
      if (part.kind === 'variable') taken.add(part.name);
      if (part.kind === 'for') taken.add(part.valueName.name).add(part.keyName?.name ?? '');
    }
    return freshName(wanted, (name) => taken.has(name));
  }

  callsOf(module: Module): Block[] {
    return [...new Set(this.callersOf(module).map(({ call }) => call))];
  }

  callersOf(module: Module): Caller[] {
    return this.#callersAt(placesOf(module, this.#context));
  }

  /** Those that have no instance in some root, so that the proof does not see what becomes of them there. */
  switchedOffCallersOf(module: Module): Caller[] {
    return this.#callersAt(placesOf(module, this.#context).filter(({ isOff }) => isOff));
  }

  /** Whether the module's callers alone set a variable: not so in a root or a library, in a file that is shared, or beside a var file. */
  mayRetype(variable: Block, module: Module): boolean {
    if (placesOf(module, this.#context).some(({ node }) => !node.parent)) return false;
    const [name = ''] = variable.labels;
    const declarations = module.files
      .flatMap(({ body }) => body.blocks)
      .filter(({ type, labels }) => type === 'variable' && labels[0] === name);
    // Terraform also checks the type and the default that an override hides.
    const isHidden = (part: string): boolean => declarations.filter(({ body }) => body.attributes.has(part)).length > 1;
    if (isHidden('type') || isHidden('default') || isSetByVarFile(name, module.dir, this.#context.root)) return false;
    const parts = [variable, ...variable.body.attributes.values(), ...usesOf(module, `var.${name}`)];
    const paths = new Set(parts.map(({ source }) => source.path));
    return [...paths].every((path) => otherHoldersOf(path, module, this.#context).length === 0);
  }

  notesOnTests(name: string, { dir }: Module): string[] {
    return notesOnTests(name, dir, this.#context.root);
  }

  notesOnKeysInTests(block: Block): string[] {
    return this.isEditable(block)
      ? notesOnKeysInTests(blockAddress(block), this.moduleOf(block).dir, this.#context.root)
      : [];
  }

  calledBy(module: Module, name: string): Module | undefined {
    const { node } = instancesHere(module, this.#context)[0] ?? placesOf(module, this.#context)[0] ?? {};
    const called = node?.children.get(name)?.module;
    if (called) this.#include(called);
    return called;
  }

  /** One for each instance and pass of a loop in which the expression has a value. */
  valuesOf(expression: Expression): readonly Value[] {
    return this.#valuesIn(this.scopesOf(expression), expression);
  }

  /** The root at hand often settles it, which spares planning every other caller of a shared module. */
  someValue(expression: Expression, holds: (value: Value) => boolean): boolean {
    const here = this.#scopesIn(instancesHere(this.moduleOf(expression), this.#context), expression);
    return this.#valuesIn(here, expression).some(holds) || this.valuesOf(expression).some(holds);
  }

  isNumber(expression: Expression): boolean {
    return this.someValue(expression, (value) => typeOf(value).kind === 'number');
  }

  /** Whether it is known while planning. What has no value at present, as in a branch not taken, goes by its references. */
  isKnown(expression: Expression): boolean {
    if (this.someValue(expression, holdsUnknown)) return false;
    if (this.valuesOf(expression).some(holdsSomething)) return true;
    const module = this.moduleOf(expression);
    return ![...descendants(expression)].some((node) => {
      const address = addressOf(node) ?? '';
      return module.resources.get(address)?.mode === 'managed' || address.startsWith('module.');
    });
  }

  isBlankAtTimes(expression: Expression, path: readonly Key[]): boolean {
    return this.holdsSomewhere(expression, (node, context) => isBlankAtTimes({ expression, path, node }, context));
  }

  /** Whether a test of the code holds in any place where its module is called. */
  holdsSomewhere(expression: Expression, holds: (node: ModuleNode, context: Context) => boolean): boolean {
    const module = this.moduleOf(expression);
    const here = instancesHere(module, this.#context);
    const nodes = new Set((here.length > 0 ? here : placesOf(module, this.#context)).map(({ node }) => node));
    return [...nodes].some((node) => holds(node, this.#context));
  }

  /** Whether the node is in a `module` block that has no instance in any root. */
  isSwitchedOff(node: Node): boolean {
    const block = this.topBlockOf(node);
    if (block.type !== 'module') return false;
    const instances = instancesOf(this.moduleOf(node), this.#context);
    return instances.every((instance) => instance.children(block.labels[0] ?? '').length === 0);
  }

  scopesOf(node: Node): Scope[] {
    const scopes = this.#scopesIn(instancesOf(this.moduleOf(node), this.#context), node);
    return scopes.length > 0 ? scopes : this.steps.flatMap((step) => (step.expression === node ? [step.scope] : []));
  }

  #scopesIn(instances: readonly ModuleInstance[], node: Node): Scope[] {
    const block = this.topBlockOf(node);
    let scopes = instances.flatMap((instance) => blockScopes(instance, block, node));
    for (const loop of this.loopsAround(node).toReversed()) {
      scopes = scopes.flatMap((scope) => this.#passes.get(loop, scope));
    }
    return scopes;
  }

  #valuesIn(scopes: readonly Scope[], expression: Expression): Value[] {
    return scopes.flatMap((scope) => this.#values.get(expression, scope) ?? []);
  }

  #callersAt(places: readonly { readonly node: ModuleNode }[]): Caller[] {
    const calls = new Map<Module, Set<Block>>();
    for (const { node } of places) {
      const { parent, call } = node;
      if (!parent || !call) continue;
      this.#include(parent.module);
      calls.set(parent.module, (calls.get(parent.module) ?? new Set<Block>()).add(call));
    }
    return [...calls].flatMap(([module, blocks]) => [...blocks].map((call) => ({ call, module })));
  }

  #include(module: Module): void {
    for (const { source } of module.files) this.#modules.set(source, module);
  }
}

function blockScopes(instance: ModuleInstance, block: Block, node: Node): Scope[] {
  const repetition = repetitionOf(block);
  if (!repetition || encloses(repetition, node)) return [instance.scope];
  if (block.type === 'module')
    return instance.children(block.labels[0] ?? '').flatMap((child) => child.callScope ?? []);
  const resource = instance.node.module.resources.get(blockAddress(block));
  return resource ? instance.instances(resource).map(({ scope }) => scope) : [instance.scope];
}

const holdsSomething = (value: Value): boolean => !isSequence(value) || value.items.some(holdsSomething);
