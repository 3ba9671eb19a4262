import type { Input } from '../config/model.ts';
import type { Block, Expression } from '../hcl/ast.ts';
import { parseExpression } from '../hcl/parser.ts';
import { HclSyntaxError } from '../hcl/syntax-error.ts';
import { evaluate } from './expressions/evaluate.ts';
import { failureOf } from './expressions/failures.ts';
import { toJson } from './functions/json-text.ts';
import type { ModuleInstance } from './module-instance.ts';
import { isolate } from './scope.ts';
import { typeConstraint } from './type-constraint.ts';
import { convert, orDefault } from './values/convert.ts';
import { attempt, Invalid } from './values/invalid.ts';
import { term } from './values/pending.ts';
import { ANY, holdsAny, isPrimitiveType, type Type, UNSEEN } from './values/types.ts';
import { marked, text, type Value } from './values/value.ts';

export function isSwitchedTo(block: Block, name: string, setting: boolean): boolean {
  const value = block.body.attributes.get(name)?.value;
  return value?.kind === 'literal' && String(value.value) === String(setting);
}

/** Of a variable or an output. */
export function declaredType(block: Block, module: ModuleInstance): Type {
  const constraint = block.body.attributes.get('type')?.value;
  return constraint ? typeConstraint(constraint, (fallback) => evaluate(fallback, isolate(module.scope))) : ANY;
}

/** A variable's value inside its module, from what the caller passes, or from the inputs for the root. Throws Invalid. */
export function variableValue(module: ModuleInstance, name: string, variable: Block, passed: Value | undefined): Value {
  const type = declaredType(variable, module);
  const nullable = !isSwitchedTo(variable, 'nullable', false);
  const fallback = variable.body.attributes.get('default')?.value;
  const byDefault = (): Value | undefined => fallback && evaluate(fallback, isolate(module.scope));
  const given = module.node.parent ? passed : rootInput(module, name, variable, type);
  const value = given ? (nullable ? given : orDefault(given, byDefault())) : byDefault();
  if (!value) throw new Invalid(`the required variable "${name}" is not set`);
  return marked(convert(value, type), isSwitchedTo(variable, 'sensitive', true));
}

function rootInput(module: ModuleInstance, name: string, variable: Block, type: Type): Value | undefined {
  const { root, world } = module.evaluation;
  const label = `var.${name}`;
  module.evaluation.inputsRead.add(label);
  if (world.otherInput?.name === label) return world.otherInput.value;
  const input = root.inputs.get(name);
  const outOfSight = input ? false : root.opaqueInputs?.has(name) || !variable.body.attributes.has('default');
  if (world.anyInputs || outOfSight) {
    const notNull = isSwitchedTo(variable, 'nullable', false);
    return term('variable', [text(name)], type.kind === 'any' || holdsAny(type) ? UNSEEN : type, { notNull });
  }
  if (!input) return undefined;
  const isPlainText = isPrimitiveType(type) || !variable.body.attributes.has('type');
  if (input.kind === 'text' && isPlainText) return text(input.text);
  const expression = expressionOf(input, name);
  const scope = isolate(module.scope);
  const value = attempt(() => evaluate(expression, scope));
  if (!value) return failureOf(expression, scope);
  // Terragrunt hands over JSON, which such a variable takes for a string.
  return isPlainText && expression.source.path === root.terragruntFile ? text(toJson(value)) : value;
}

function expressionOf(input: Input, name: string): Expression {
  if (input.kind !== 'text') return input;
  try {
    return parseExpression({ path: `var.${name}`, text: input.text });
  } catch (error) {
    throw error instanceof HclSyntaxError ? new Invalid(`the value given for "${name}" is not valid HCL`) : error;
  }
}
