import { blocksOf } from '../../config/parse.ts';
import type { Block } from '../../hcl/ast.ts';
import { textOf } from '../../hcl/edits.ts';
import { isVerbatim } from '../../hcl/outline/lazy-tree.ts';
import { coversPart, type Footprint } from '../../plan/impact/footprint.ts';
import type { ModuleInstance } from '../../plan/module-instance.ts';
import { referencesIn } from '../../plan/references.ts';
import type { ResourceInstance } from '../../plan/resource-instance.ts';
import { bind, type Scope } from '../../plan/scope.ts';

const KINDS = ['validation', 'precondition', 'postcondition', 'assert'];

/** Whether an error is noted under the name of a condition. Those are evaluated only where a footprint reaches them. */
export function isConditionLabel(label: string): boolean {
  return /\.[a-z]+\(\d+\)$/.test(label);
}

/** Notes as errors the conditions of a module's variables, outputs and checks that would stop a plan. */
export function evaluateConditionsIn(module: ModuleInstance, footprint: Footprint): void {
  const { node, evaluation, scope } = module;
  const { variables, outputs, checks } = node.module;
  const isReached = (condition: Block): boolean =>
    referencesIn(condition).some((reference) => footprint.covers(evaluation.graph.resolve(node, reference)?.id ?? ''));
  for (const [name, block] of variables) {
    if (mayHaveConditions(block)) evaluateEach(`var.${name}`, block, scope, isReached);
  }
  for (const [name, block] of outputs) {
    if (coversPart(footprint, node, 'output', name)) evaluateEach(`output.${name}`, block, scope);
  }
  for (const block of checks) evaluateEach(`check.${block.labels[0]}`, block, scope, isReached);
}

/** The same for a data source. A managed resource's conditions are compared with the rest of it. */
export function evaluateConditionsOf(instance: ResourceInstance): void {
  const { block, address } = instance.resource;
  for (const lifecycle of blocksOf(block.body, 'lifecycle')) {
    evaluateEach(address, lifecycle, bind(instance.scope, 'self', instance.value));
  }
}

/** A module has hundreds of variables, and this spares parsing them. */
function mayHaveConditions(variable: Block): boolean {
  return !isVerbatim(variable) || textOf(variable).includes('validation');
}

function evaluateEach(owner: string, holder: Block, scope: Scope, isReached?: (condition: Block) => boolean): void {
  const { module } = scope;
  for (const [position, block] of holder.body.blocks.entries()) {
    const condition = KINDS.includes(block.type) ? block.body.attributes.get('condition')?.value : undefined;
    if (!condition || isReached?.(block) === false) continue;
    const label = `${owner}.${block.type}(${position + 1})`;
    const verdict = module.settle(label, condition, scope);
    const message = block.body.attributes.get('error_message')?.value;
    // Terraform evaluates it also where the condition holds.
    if (message) module.settle(label, message, scope);
    // An assertion that does not hold is only a warning.
    if (verdict.kind === 'bool' && !verdict.value && block.type !== 'assert') {
      module.evaluation.errors.set(module.node.prefix + label, { message: 'the condition is false', at: condition });
    }
  }
}
