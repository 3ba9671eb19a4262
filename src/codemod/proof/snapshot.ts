import type { ModuleNode, Resource } from '../../config/model.ts';
import { CALL_META_ARGUMENTS, isOutOfSight } from '../../config/tree.ts';
import { type Address, staticAddress } from '../../plan/address.ts';
import { argumentsOf } from '../../plan/arguments.ts';
import type { Evaluation } from '../../plan/evaluation.ts';
import { startId, type VertexKind, vertexId } from '../../plan/graph.ts';
import { coversPart, type Footprint } from '../../plan/impact/footprint.ts';
import type { ModuleInstance } from '../../plan/module-instance.ts';
import type { ResourceInstance } from '../../plan/resource-instance.ts';
import { boundValue } from '../../plan/scope.ts';
import { isMapping, object, text, tuple, type Value } from '../../plan/values/value.ts';
import { isSwitchedTo } from '../../plan/variables.ts';
import { evaluateConditionsIn, evaluateConditionsOf, isConditionLabel } from './conditions.ts';
import { actionContent, contentOf, genericKeys, importContent, loosened } from './contents.ts';
import { markedArgumentsOf } from './marked-arguments.ts';

/** Something that a deployment consists of. */
export interface Item {
  /** An `instance` is a managed resource's. A `setting` is an output, a provider's configuration or the like. */
  readonly kind: 'instance' | 'module' | 'setting';
  readonly address: Address;
  /** Two items are the same thing if this is the same. For a module it is the inputs, which only help to match it. */
  readonly content: Value;
  /** The id of the module instance that holds it. */
  readonly parentId: string;
  /** What Terraform stores with its very types. */
  readonly typed?: Value;
  /** An instance's `each.value`, which tells apart those with the same arguments. */
  readonly element?: Value;
  /** As `markedArgumentsOf`. */
  readonly secrets?: readonly string[];
}

/** By id. */
export type Snapshot = ReadonlyMap<string, Item>;

const instanceItems = new WeakMap<ResourceInstance, Item>();

/** Evaluates all that lies in the footprint, which also brings out the errors there. */
export function snapshotOf(evaluation: Evaluation, footprint: Footprint): Snapshot {
  const items = new Map<string, Item>();
  for (const module of evaluation.modulesIn(footprint)) {
    const { node, id: parentId } = module;
    const { locals, outputs, providers, imports, actions, variables, resources } = node.module;
    const covered = (kind: VertexKind, declared: ReadonlyMap<string, unknown>): string[] =>
      [...declared.keys()].filter((name) => coversPart(footprint, node, kind, name));
    const setting = (name: string, content: Value, typed?: Value): void => {
      const address = [...module.address, { name, key: undefined }];
      items.set(module.idOf(name, undefined), { kind: 'setting', address, content, parentId, typed });
    };
    for (const name of covered('local', locals)) module.local(name);
    for (const name of covered('output', outputs)) {
      const value = module.output(name);
      const block = outputs.get(name);
      const marks = [value.sensitive === true, block && isSwitchedTo(block, 'sensitive', true)];
      if (!node.parent) setting(`output.${name}`, tuple([value, text(marks.join())]), value);
    }
    for (const [name, block] of providers) {
      if (!coversPart(footprint, node, 'provider', name)) continue;
      setting(`provider.${name}`, loosened(argumentsOf(block, module.scope, `provider.${name}`)));
    }
    for (const [position, block] of imports.entries())
      setting(`import.${position}`, importContent(module, block, position));
    for (const [address, block] of actions) setting(address, actionContent(module, address, block));
    if (module.parent) {
      for (const name of covered('variable', variables)) module.variable(name);
      if (footprint.covers(vertexId(node, 'start'))) items.set(module.id, moduleItem(module, module.parent));
    }
    if (!isOutOfSight(node)) rejectUndeclaredArguments(module);
    else if (footprint.covers(vertexId(node, 'end'))) setting('(arguments)', unseenArguments(module));
    for (const resource of resources.values()) {
      if (!coversPart(footprint, node, 'resource', resource.address)) continue;
      for (const instance of module.instances(resource)) {
        if (resource.mode === 'managed') items.set(instance.id, instanceItem(instance));
        else read(instance);
      }
    }
    evaluateConditionsIn(module, footprint);
  }
  return items;
}

export function instancesIn(evaluation: Evaluation, footprint: Footprint, mode: Resource['mode']): ResourceInstance[] {
  return evaluation
    .modulesIn(footprint)
    .flatMap((module) =>
      [...module.node.module.resources.values()].flatMap((resource) =>
        resource.mode === mode && coversPart(footprint, module.node, 'resource', resource.address)
          ? module.instances(resource)
          : [],
      ),
    );
}

/** Whether the value that an error is noted under may lie in a footprint. */
export function coversError(footprint: Footprint, label: string): boolean {
  return (
    idsOf(label).some(footprint.covers) ||
    isConditionLabel(label) ||
    /^(import\[|(module\.[^.]+\.)*action\.)/.test(label)
  );
}

/** The vertex that an error belongs to is the one of that id, or the start of the call that it names. */
const idsOf = (label: string): string[] => [label, startId(label)];

/** Whether a value has an error. */
export function hasError(evaluation: Evaluation, label: string): boolean {
  if (!evaluation.errors.has(label)) {
    snapshotOf(evaluation, {
      enters: ({ prefix }) => `${label}.`.startsWith(prefix),
      covers: (id) => idsOf(label).includes(id),
    });
  }
  return evaluation.errors.has(label);
}

/** A data source counts only through its result. Reading it all the same brings out its errors. */
function read(instance: ResourceInstance): void {
  void [instance.arguments, instance.stored];
  evaluateConditionsOf(instance);
}

function instanceItem(instance: ResourceInstance): Item {
  const { address, resource, scope } = instance;
  const each = boundValue(scope, 'each');
  const item = instanceItems.get(instance) ?? {
    kind: 'instance',
    address,
    content: contentOf(instance, scope.module.expansion(resource.address, resource.block)),
    parentId: scope.module.id,
    typed: resource.type === 'terraform_data' ? instance.arguments : undefined,
    element: each && isMapping(each) ? each.entries.get('value') : undefined,
    secrets: markedArgumentsOf(instance),
  };
  instanceItems.set(instance, item);
  return item;
}

function moduleItem(module: ModuleInstance, parent: ModuleInstance): Item {
  const inputs = [...module.node.module.variables.keys()].map((name): [string, Value] => [name, module.variable(name)]);
  // A variable that a fix adds is null for the callers that leave it out.
  const content = object(inputs.filter(([, value]) => value.kind !== 'null'));
  return { kind: 'module', address: module.address, content, parentId: parent.id };
}

function undeclaredArguments({ call, module }: ModuleNode): string[] {
  return [...(call?.body.attributes.keys() ?? [])].filter(
    (name) => !CALL_META_ARGUMENTS.has(name) && !module.variables.has(name),
  );
}

/** Whatever a module out of sight does with its arguments, it does the same with the same ones. */
function unseenArguments(module: ModuleInstance): Value {
  const values = undeclaredArguments(module.node).map((name): [string, Value] => [
    name,
    loosened(module.argument(name) ?? text('')),
  ]);
  return tuple([object(values), ...genericKeys(module)]);
}

function rejectUndeclaredArguments({ node, evaluation }: ModuleInstance): void {
  for (const name of undeclaredArguments(node)) {
    const problem = { message: `the module has no variable "${name}"`, at: node.call };
    evaluation.errors.set(vertexId(node, 'variable', name), problem);
  }
}

export const blockOf = ({ address }: Item): string => staticAddress(address);
