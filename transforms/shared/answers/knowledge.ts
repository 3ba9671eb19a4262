import {
  type Context,
  type Expression,
  holdsUnknown,
  type ModuleInstance,
  type ModuleNode,
  modulePrefix,
  referencesIn,
  traversalOf,
  type Value,
  valueAt,
} from '../../../src/codemod/api.ts';
import {
  definitionOf,
  EVERY,
  isFixed,
  type Key,
  outputAt,
  repetitionOf,
  type Subject,
  startOf,
  whole,
} from './names.ts';
import { type Source, sourcesOf, stepsOfSplat } from './sources.ts';
import { argumentsOf, isLiteral, parsed } from './text.ts';

const NEVER_EMPTY_RESULT = new Set([
  'cidrhost',
  'cidrsubnet',
  'jsonencode',
  'md5',
  'sha1',
  'sha256',
  'sha512',
  'yamlencode',
]);
const NEVER_NULL_RESULT = new Set([
  'base64encode',
  'coalesce',
  'concat',
  'format',
  'join',
  'lower',
  'merge',
  'replace',
  'templatefile',
  'trimspace',
  'upper',
]);

const remembered = new WeakMap<Context, Map<string, ModuleInstance[]>>();

/** Every instance of a module's code, under whichever root and call. */
export function instancesOf({ module }: ModuleNode, context: Context): ModuleInstance[] {
  const byFolder = remembered.get(context) ?? new Map<string, ModuleInstance[]>();
  remembered.set(context, byFolder);
  const instances =
    byFolder.get(module.dir) ??
    [...new Set([context.plan, ...context.plansUsing(module.dir)])]
      .flatMap(({ evaluation }) => [...evaluation.modules()])
      .filter(({ node }) => node.module.dir === module.dir);
  byFolder.set(module.dir, instances);
  return instances;
}

/** The values of an expression that needs no loop's variables, wherever it has one. */
export function valuesOf(expression: Expression, node: ModuleNode, context: Context): Value[] {
  return instancesOf(node, context).flatMap(({ scope }) => valueAt(expression, scope) ?? []);
}

/** Whether Terraform has all of the value on a first plan, for each caller in sight and each setting of a switch. */
export function isKnown(expression: Expression, node: ModuleNode, context: Context): boolean {
  const isComputed = (source: Source): boolean =>
    source.kind === 'resource' && source.resource.mode === 'managed' && source.fact?.whenUnset === 'computed';
  const paths: Key[][] = [[], [EVERY]];
  if (paths.some((path) => sourcesOf({ expression, path, node }, context).some(isComputed))) return false;
  const values = valuesOf(expression, node, context);
  if (values.length > 0) return !values.some(holdsUnknown);
  const isKnownSource = (source: Source): boolean => {
    if (source.kind === 'expression') return isKnown(source.expression, source.node, context);
    if (source.kind === 'variable') return isKnown(parsed(`var.${source.name}`), source.node, context);
    return source.kind === 'key' || source.kind === 'missing';
  };
  return referencesIn(expression).every((reference) => {
    if (reference.root === 'count') return true;
    const start = startOf(whole(reference.expression, node));
    if (start.kind === 'element' && isKnown(start.collection, node, context)) return true;
    const direct = valuesOf(reference.expression, node, context);
    return direct.length > 0
      ? !direct.some(holdsUnknown)
      : sourcesOf(whole(reference.expression, node), context).every(isKnownSource);
  });
}

export function isNeverEmpty(subject: Subject, context: Context): boolean {
  return sourcesOf(subject, context).every((source) => {
    if (source.kind === 'resource')
      return Boolean(source.fact?.identifier || source.fact?.notEmpty || source.fact?.prefix);
    if (source.kind !== 'expression') return false;
    const { expression, node } = source;
    const holdsText = (part: Expression): boolean => isNeverEmpty(whole(part, node), context);
    if (expression.kind === 'literal') return expression.value !== null && expression.value !== '';
    if (expression.kind === 'template') return expression.parts.some(holdsText);
    if (expression.kind !== 'call') return false;
    const [first] = expression.args;
    if (expression.name === 'format' && first?.kind === 'literal') return /^[^%]|%[sdv][^%]/.test(String(first.value));
    const keepsText = ['base64encode', 'lower', 'tostring', 'upper'].includes(expression.name);
    return (
      NEVER_EMPTY_RESULT.has(expression.name) ||
      expression.name === 'coalesce' ||
      (keepsText && expression.args.every(holdsText))
    );
  });
}

export function isNeverNull(subject: Subject, context: Context): boolean {
  return (
    isNeverEmpty(subject, context) ||
    sourcesOf(subject, context).every((source) => {
      if (source.kind === 'resource') {
        const { fact, path, resource } = source;
        return fact
          ? Boolean(fact.identifier || fact.notEmpty || fact.notNull)
          : path.length <= (repetitionOf(resource.block) ? 1 : 0);
      }
      if (source.kind !== 'expression') return false;
      const { expression } = source;
      if (expression.kind === 'call')
        return NEVER_NULL_RESULT.has(expression.name) || NEVER_EMPTY_RESULT.has(expression.name);
      return !isLiteral(expression, null);
    })
  );
}

/** Whether the catalogue vouches that the value is only letters, digits, dashes and underscores. */
export function isWord(subject: Subject, context: Context): boolean {
  return sourcesOf(subject, context).every(
    (source) =>
      source.kind === 'resource' &&
      source.fact?.word === true &&
      !source.fact.forbids?.some((name) => source.resource.block.body.attributes.has(name)),
  );
}

/**
 * Names the instances whose identifier a single value can be. Undefined where it can be anything else, apart from
 * null and "" if those are dropped.
 */
export function ownersOf(subject: Subject, dropsEmpty: boolean, context: Context): string[] | undefined {
  const start = startOf(subject);
  const output = start.kind === 'module' ? outputAt(start) : undefined;
  const owners: string[] = [];
  for (const source of sourcesOf(subject, context)) {
    if (dropsEmpty && source.kind === 'expression' && [null, ''].some((empty) => isLiteral(source.expression, empty)))
      continue;
    if (source.kind !== 'resource' || !source.fact?.identifier) return undefined;
    const key = (step: Key | undefined): string => (isFixed(step) ? `[${step}]` : '');
    const instanceKey = repetitionOf(source.resource.block) ? source.path[0] : undefined;
    // One key at most is told apart, so that two names overlap just when one starts with the other.
    const isInChild = start.kind === 'module' && source.node.path.length > subject.node.path.length;
    owners.push(
      `${modulePrefix(source.node)}${source.resource.address} ${key(isInChild && repetitionOf(start.call) ? output?.key : source.node === subject.node ? instanceKey : undefined)}`,
    );
  }
  return [...new Set(owners)];
}

/** The same for a list, which must hold no identifier twice. */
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
  const lists = argumentsOf(
    expression,
    'concat',
    'distinct',
    'reverse',
    'setunion',
    'sort',
    'tolist',
    'toset',
    'values',
  );
  if (lists.length > 0) return apart(lists.map((inner) => ownersIn(inner, node, context)));
  return takesEachOnce(expression, node) ? ownersOf({ expression, path: [EVERY], node }, false, context) : undefined;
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

/** A splat or a loop that reads from a different instance of a resource or a module each time. */
function takesEachOnce(expression: Expression, node: ModuleNode): boolean {
  if (expression.kind !== 'splat' && expression.kind !== 'for') return false;
  const [values] = argumentsOf(definitionOf(expression.collection, node), 'values');
  const instances = startOf(whole(definitionOf(values ?? expression.collection, node), node));
  const isOwn = ({ kind, path }: typeof instances): boolean =>
    (kind === 'resource' || kind === 'module') && path.length === 0;
  if (expression.kind === 'splat') return isOwn(instances) && stepsOfSplat(expression.each) !== undefined;
  if (expression.groups) return false;
  if (traversalOf(expression.value)?.root === expression.valueName.name) return isOwn(instances);
  // As in `[for key, _ in var.things : aws_thing.this[key].id]`.
  const read = startOf(whole(expression.value, node));
  const [key] = read.path;
  const isLoopKey = typeof key === 'object' && key.kind === 'variable' && key.name === expression.keyName?.name;
  return read.kind === 'resource' && isLoopKey;
}
