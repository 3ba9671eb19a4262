import type { Block, Body, Expression } from '../../hcl/ast.ts';
import { textOf } from '../../hcl/edits.ts';
import { listed, traversalOf } from '../../hcl/walk.ts';
import { argumentsOf, META_BLOCKS } from '../../plan/arguments.ts';
import { type Expansion, repetitionScope } from '../../plan/expansion.ts';
import type { ModuleInstance } from '../../plan/module-instance.ts';
import type { ResourceInstance } from '../../plan/resource-instance.ts';
import { bind, boundValue, type Scope } from '../../plan/scope.ts';
import { unconverted } from '../../plan/values/convert.ts';
import { fingerprint } from '../../plan/values/fingerprint.ts';
import { ANY } from '../../plan/values/types.ts';
import {
  elementsOf,
  isMapping,
  isSequence,
  mapping,
  object,
  sequence,
  text,
  tuple,
  type Value,
} from '../../plan/values/value.ts';
import { isForDestroy } from './restricted-references.ts';

const KEYWORDS = new Set(['ignore_changes', 'when', 'on_failure']);

function callExpansion({ node, parent }: ModuleInstance): Expansion | undefined {
  return node.call && parent?.expansion(`module.${node.path.at(-1)}`, node.call);
}

/** Where one instance stands for many, the collections that say how many. */
export function genericKeys(module: ModuleInstance): Value[] {
  return [...(module.parent ? genericKeys(module.parent) : []), ...genericKeysOf(callExpansion(module))];
}

function genericKeysOf(expansion: Expansion | undefined): Value[] {
  return expansion?.generic && expansion.value ? [expansion.value] : [];
}

export function contentOf(instance: ResourceInstance, expansion: Expansion): Value {
  const { resource, scope } = instance;
  const withSelf = bind(scope, 'self', instance.value);
  const behaviour = resource.block.body.blocks.filter(({ type }) => META_BLOCKS.has(type));
  return tuple([
    text(`${resource.type} from ${instance.provider}`),
    // terraform_data keeps the types that it is given, where a provider converts to its schema's.
    resource.type === 'terraform_data' ? instance.arguments : loosened(instance.arguments),
    tuple([...genericKeys(scope.module), ...genericKeysOf(expansion)]),
    tuple(
      behaviour.map((block) =>
        metaContent(block.body, isForDestroy(block) ? withKeyAlone(withSelf) : withSelf, resource.address),
      ),
    ),
  ]);
}

/** The collections in an instance's content that say how many instances it stands for. */
export function genericKeysIn(content: Value): readonly Value[] {
  const keys = isSequence(content) ? content.items[2] : undefined;
  return keys && isSequence(keys) ? keys.items : [];
}

/** An instance's content without its lifecycle, provisioners and connection, which `contentOf` puts last. */
export function withoutBehaviour(content: Value): Value {
  return isSequence(content) ? tuple(content.items.slice(0, -1)) : content;
}

/** Destroy-time provisioners and `replace_triggered_by` may use `each.key`, and not `each.value`. */
function withKeyAlone(scope: Scope): Scope {
  const each = boundValue(scope, 'each');
  return each && isMapping(each)
    ? bind(scope, 'each', object([...each.entries].filter(([name]) => name === 'key')))
    : scope;
}

function metaContent(body: Body, scope: Scope, label: string): Value {
  const settings = [...body.attributes.values()].map(({ name, value }): [string, Value] => {
    if (KEYWORDS.has(name)) return [name, text(textOf(value))];
    if (name !== 'replace_triggered_by') return [name, scope.module.settle(label, value, scope)];
    return [name, tuple(listed(value).map((trigger) => triggerContent(trigger, withKeyAlone(scope), label)))];
  });
  return tuple([object(settings), ...body.blocks.map((block) => metaContent(block.body, scope, label))]);
}

/** A whole resource triggers on a change to any of its instances, whatever their keys. */
function triggerContent(trigger: Expression, scope: Scope, label: string): Value {
  const value = scope.module.settle(label, trigger, scope);
  if (traversalOf(trigger)?.steps.length !== 1 || !(isMapping(value) || isSequence(value))) return value;
  return tuple(elementsOf(value).map(fingerprint).sort().map(text));
}

/** An import names an address, so it keeps its meaning only if `to` gives the same instance. */
export function importContent(module: ModuleInstance, block: Block, position: number): Value {
  const label = `import[${position}]`;
  const expansion = module.expansion(label, block);
  const values = ['to', 'id', 'identity'].flatMap((name) => block.body.attributes.get(name)?.value ?? []);
  const rows = expansion.repetitions.map((repetition) => {
    const scope = repetitionScope(module.scope, expansion, repetition);
    return tuple(values.map((value) => module.settle(label, value, scope)));
  });
  return tuple(rows);
}

/** An action keeps no state, so nothing moves it: triggers and `-invoke` name it by its keys. */
export function actionContent(module: ModuleInstance, address: string, block: Block): Value {
  const expansion = module.expansion(address, block);
  const rows = expansion.repetitions.map((repetition) => {
    const values = argumentsOf(block, repetitionScope(module.scope, expansion, repetition), address);
    return tuple([repetition.key ?? text(''), loosened(values)]);
  });
  return tuple([tuple(rows), ...genericKeysOf(expansion)]);
}

/** Forgets the differences between a list and a tuple, a map and an object, and a document's number and its text. */
export function loosened(value: Value): Value {
  if (isSequence(value))
    return sequence(value.kind === 'set' ? 'set' : 'tuple', ANY, value.items.map(loosened), value.order);
  if (!isMapping(value)) return unconverted(value);
  return mapping(
    'object',
    ANY,
    new Map([...value.entries].map(([key, part]) => [key, loosened(part)])),
    value.opaqueKeys,
  );
}
