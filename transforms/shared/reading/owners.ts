import {
  type Context,
  type Expression,
  type ModuleNode,
  modulePrefix,
  type Resource,
  traversalOf,
} from '../../../src/codemod/api.ts';
import { repetitionOf } from '../blocks.ts';
import { argumentsOf, isBlank } from '../syntax.ts';
import { EVERY, isFixed, stepsOfSplat } from './paths.ts';
import { KEEP_ELEMENTS, sourcesOf } from './sources.ts';
import { definitionOf, type Named, outputAt, type Subject, startOf, whole } from './subjects.ts';

/**
 * Names the instances whose identifier a single value can be. Undefined where it can be anything else, apart from
 * null and "" if those are dropped.
 */
export function ownersOf(subject: Subject, dropsEmpty: boolean, context: Context): string[] | undefined {
  const start = startOf(subject);
  const output = start.kind === 'module' ? outputAt(start) : undefined;
  const owners: string[] = [];
  for (const source of sourcesOf(subject, context)) {
    if (dropsEmpty && source.kind === 'expression' && isBlank(source.expression)) continue;
    if (source.kind !== 'resource' || !source.fact?.identifier) return undefined;

    const ownKey = source.node === subject.node && repetitionOf(source.resource.block) ? source.path[0] : undefined;
    // One key at most is told apart, so that two names overlap just when one starts with the other.
    const isInChild = start.kind === 'module' && source.node.path.length > subject.node.path.length;
    const key = isInChild && repetitionOf(start.call) ? output?.key : ownKey;
    owners.push(ownerName(source.node, source.resource) + (isFixed(key) ? `[${key}]` : ''));
  }
  return [...new Set(owners)];
}

/** What the name of each of a resource's instances starts with. */
export const ownerName = (node: ModuleNode, { address }: Resource): string => `${modulePrefix(node)}${address} `;

/** The same as `ownersOf` for a list, which must hold no identifier twice. */
export function ownersIn(list: Expression, node: ModuleNode, context: Context): string[] | undefined {
  const expression = definitionOf(list, node);
  const start = startOf(whole(expression, node));
  const output = start.kind === 'module' ? outputAt(start) : undefined;
  if (output?.value.path.length === 0) return ownersIn(output.value.expression, output.value.node, context);
  if (expression.kind === 'tuple')
    return apart(expression.items.map((item) => ownersOf(whole(item, node), false, context)));
  if (expression.kind === 'conditional') {
    const [yes, no] = [expression.whenTrue, expression.whenFalse].map((branch) => ownersIn(branch, node, context));
    return yes && no && [...new Set([...yes, ...no])];
  }
  const lists = argumentsOf(expression, ...KEEP_ELEMENTS);
  if (lists.length > 0) return apart(lists.map((inner) => ownersIn(inner, node, context)));
  const elements: Subject = { expression, path: [EVERY], node };
  const taken = takenOnceEach(expression, node);
  const differ =
    taken?.kind === 'module' || (taken?.kind === 'resource' && isOwnIdentifier(elements, taken.resource, context));
  return differ ? ownersOf(elements, false, context) : undefined;
}

/** An argument that holds another resource's identifier, as `vpc_id` does, may be the same in each instance. */
export function isOwnIdentifier(subject: Subject, resource: Resource, context: Context): boolean {
  return sourcesOf(subject, context).every(
    (source) => source.kind === 'resource' && source.resource === resource && source.fact?.identifier === true,
  );
}

/** Undefined if some owners are missing, or may be the same. */
export function apart(groups: readonly (readonly string[] | undefined)[]): string[] | undefined {
  const all: string[] = [];
  for (const group of groups) {
    if (!group || group.some((owner) => all.some((other) => owner.startsWith(other) || other.startsWith(owner))))
      return undefined;
    all.push(...group);
  }
  return all;
}

/** The resource or module of which a splat or a loop reads a different instance each time. */
function takenOnceEach(expression: Expression, node: ModuleNode): Named<'resource' | 'module'> | undefined {
  if (expression.kind !== 'splat' && expression.kind !== 'for') return undefined;
  const [values] = argumentsOf(definitionOf(expression.collection, node), 'values');
  const instances = startOf(whole(definitionOf(values ?? expression.collection, node), node));
  const isBlock = instances.kind === 'resource' || instances.kind === 'module';
  const own = isBlock && instances.path.length === 0 ? instances : undefined;
  if (expression.kind === 'splat') return stepsOfSplat(expression.each) && own;
  if (expression.groups) return undefined;
  if (traversalOf(expression.value)?.root === expression.valueName.name) return own;
  // As in `[for key, _ in var.things : aws_thing.this[key].id]`.
  const read = startOf(whole(expression.value, node));
  const [key] = read.path;
  const isLoopKey = typeof key === 'object' && key.kind === 'variable' && key.name === expression.keyName?.name;
  return read.kind === 'resource' && isLoopKey ? read : undefined;
}
