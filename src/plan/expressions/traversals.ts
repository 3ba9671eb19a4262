import { slashedRelative } from '../../config/paths.ts';
import type { Expression, Index, Member, Variable } from '../../hcl/ast.ts';
import { boundValue, type Scope } from '../scope.ts';
import { index, indexMayFail } from '../values/access.ts';
import { Invalid } from '../values/invalid.ts';
import { term } from '../values/pending.ts';
import { BOOL, STRING } from '../values/types.ts';
import { isConcrete, isMapping, text, type Value } from '../values/value.ts';
import { WORKSPACE } from '../world.ts';
import { evaluate } from './evaluate.ts';

export function evaluateVariable({ name }: Variable, scope: Scope): Value {
  const value = boundValue(scope, name);
  if (!value) throw new Invalid(`there is no variable named "${name}"`);
  return value;
}

export function evaluateIndex({ object, key }: Index, scope: Scope): Value {
  if (key.kind === 'literal' && typeof key.value === 'string' && namespaceOf(object, scope) !== undefined) {
    return member(object, key.value, scope);
  }
  const collection = evaluate(object, scope);
  const sought = evaluate(key, scope);
  if (key.kind !== 'literal') scope.module.evaluation.metTexts?.noteSearch(collection, sought);
  return access(collection, sought, scope);
}

export function evaluateMember({ object, name }: Member, scope: Scope): Value {
  return member(object, name, scope);
}

/**
 * Whether it is an attribute that a variable's object plainly lacks. Most arguments of `try` that fail are of this form,
 * and an exception for each would take a tenth of the time.
 */
export function isAbsentAttribute(expression: Expression, scope: Scope): boolean {
  if (expression.kind !== 'member') return false;
  const { object, name } = expression;
  const holder = plainValue(object, scope);
  if (!holder) return isAbsentAttribute(object, scope);
  return isMapping(holder) && !holder.opaqueKeys && !holder.entries.has(name);
}

/** The value of a name, and of attributes that it has for certain. Undefined for anything else. */
function plainValue(expression: Expression, scope: Scope): Value | undefined {
  if (expression.kind === 'variable') return boundValue(scope, expression.name);
  if (expression.kind !== 'member') return undefined;
  const { object, name } = expression;
  const { module } = scope;
  const namespace = namespaceOf(object, scope);
  if (namespace === 'var') return module.node.module.variables.has(name) ? module.variable(name) : undefined;
  if (namespace === 'local') return module.node.module.locals.has(name) ? module.local(name) : undefined;
  const holder = plainValue(object, scope);
  return holder && isMapping(holder) ? holder.entries.get(name) : undefined;
}

function member(object: Expression, name: string, scope: Scope): Value {
  const namespace = namespaceOf(object, scope);
  if (namespace !== undefined) return named(namespace, name, scope);
  if (object.kind === 'member') {
    const outer = namespaceOf(object.object, scope);
    if (outer === 'data' || outer === 'ephemeral') return scope.module.resource(`${outer}.${object.name}.${name}`);
    if (outer === 'resource') return scope.module.resource(`${object.name}.${name}`);
  }
  const output = outputOf(object, name, scope);
  if (output) return output;
  const holder = evaluate(object, scope);
  const entry = holder.kind === 'object' && !holder.sensitive ? holder.entries.get(name) : undefined;
  return entry ?? access(holder, text(name), scope);
}

function access(collection: Value, key: Value, scope: Scope): Value {
  const value = index(collection, key);
  if (indexMayFail(collection, key)) scope.module.evaluation.doubts++;
  return value;
}

/** `var`, `module`, a resource type and so on, unless a loop has taken the name. */
function namespaceOf(expression: Expression, scope: Scope): string | undefined {
  if (expression.kind !== 'variable' || scope.isolated || boundValue(scope, expression.name)) return undefined;
  return expression.name;
}

/** Reads one output without the others, since two modules may each use an output of the other. */
function outputOf(object: Expression, name: string, scope: Scope): Value | undefined {
  const call = object.kind === 'index' ? object.object : object;
  if (call.kind !== 'member' || namespaceOf(call.object, scope) !== 'module') return undefined;
  const key = object.kind === 'index' ? evaluate(object.key, scope) : undefined;
  return !key || isConcrete(key) ? scope.module.child(call.name, key)?.output(name) : undefined;
}

function named(namespace: string, name: string, { module }: Scope): Value {
  switch (namespace) {
    case 'var':
      return module.variable(name);
    case 'local':
      return module.local(name);
    case 'module':
      return module.call(name);
    case 'path':
      return pathValue(name, module.node.module.dir, module.evaluation.root.tree.module.dir);
    case 'terraform':
    case 'tofu': {
      const { anyInputs, otherInput, state } = module.evaluation.world;
      if (name === 'applying') return term('applying', [], BOOL, { notNull: true });
      module.evaluation.inputsRead.add(WORKSPACE);
      if (otherInput?.name === WORKSPACE) return otherInput.value;
      const workspace = state ? state.workspace : anyInputs ? undefined : 'default';
      return workspace === undefined ? term('workspace', [], STRING, { notNull: true }) : text(workspace);
    }
    default:
      return module.resource(`${namespace}.${name}`);
  }
}

function pathValue(name: string, moduleDir: string, rootDir: string): Value {
  if (name === 'module') return text(slashedRelative(rootDir, moduleDir) || '.');
  if (name === 'root') return text('.');
  if (name === 'cwd') return text(rootDir.replaceAll('\\', '/'));
  throw new Invalid(`path has no attribute "${name}"`);
}
