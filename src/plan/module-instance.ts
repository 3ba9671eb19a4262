import type { ModuleNode, Resource } from '../config/model.ts';
import { isOutOfSight } from '../config/tree.ts';
import type { Block, Call, Expression } from '../hcl/ast.ts';
import { type Address, extendId } from './address.ts';
import type { Evaluation } from './evaluation.ts';
import { EvaluationError } from './evaluation-error.ts';
import {
  collect,
  type Expansion,
  expand,
  type Repetition,
  repetitionArgument,
  repetitionScope,
  SINGLE,
} from './expansion.ts';
import { evaluate, traced } from './expressions/evaluate.ts';
import { failureOf } from './expressions/failures.ts';
import type { Invariant } from './expressions/invariants.ts';
import { isRepeated } from './graph.ts';
import { asEngineGives } from './module-values.ts';
import { ResourceInstance } from './resource-instance.ts';
import type { Scope } from './scope.ts';
import { convert } from './values/convert.ts';
import { fingerprint } from './values/fingerprint.ts';
import { Invalid } from './values/invalid.ts';
import { FAILURE, term } from './values/pending.ts';
import { ANY, UNSEEN } from './values/types.ts';
import { marked, object, text, type Value } from './values/value.ts';
import { declaredType, isSwitchedTo, variableValue } from './variables.ts';

/** How a module instance comes out of its call. */
interface Placement {
  readonly parent: ModuleInstance;
  readonly expansion: Expansion;
  readonly repetition: Repetition;
}

const STEPS_PER_INSTANCE = 80;
const CHILDREN = 'the children of module.';
const IN_PROGRESS = Symbol('in progress');

/** One instance of a module, and the values that have names in it. Methods throw Invalid for an undeclared name. */
export class ModuleInstance {
  readonly evaluation: Evaluation;
  readonly node: ModuleNode;
  readonly parent: ModuleInstance | undefined;
  readonly address: Address;
  /** The same before and after a rewrite that moves the instance. */
  readonly id: string;
  /** False for an instance that stands for those of a call whose keys are not known: there may be none. */
  readonly exists: boolean;
  readonly scope: Scope;
  /** The scope of the call's arguments. */
  readonly callScope: Scope | undefined;
  /** @internal */
  readonly invariants = new Map<Call, Invariant>();
  readonly #memos = new Map<string, Map<string, unknown>>();

  /** @internal */
  constructor(evaluation: Evaluation, node: ModuleNode, placement: Placement | undefined) {
    this.evaluation = evaluation;
    this.node = node;
    this.parent = placement?.parent;
    this.scope = { module: this, bindings: undefined, genericDepth: 0, isolated: false };
    const step = { name: `module.${node.path.at(-1)}`, key: evaluation.secrets.conceal(placement?.repetition.key) };
    this.address = placement ? [...placement.parent.address, step] : [];
    this.id = placement ? placement.parent.idOf(step.name, step.key) : '';
    this.exists = !placement || (placement.parent.exists && !placement.expansion.generic);
    this.callScope = placement && repetitionScope(placement.parent.scope, placement.expansion, placement.repetition);
    evaluation.spend(node.module.resources.size + STEPS_PER_INSTANCE, node.call);
  }

  /** The id of an instance of one of this module's blocks. @internal */
  idOf(name: string, key: Value | undefined): string {
    const id = extendId(this.id, { name, key });
    return this.evaluation.world.formerIds?.get(id) ?? id;
  }

  variable(name: string): Value {
    return this.#remember('var.', name, () => {
      const variable = this.node.module.variables.get(name);
      if (!variable) throw new Invalid(`the variable "${name}" is not declared`);
      const passed = this.argument(name);
      const expression = this.node.call?.body.attributes.get(name)?.value;
      let value: Value;
      try {
        value = variableValue(this, name, variable, passed);
        if (isSwitchedTo(variable, 'sensitive', true)) this.evaluation.secrets.noteVariable(value);
      } catch (error) {
        this.#noteError(`var.${name}`, error, expression ?? variable);
        return term(FAILURE, [text(name), ...(passed ? [passed] : [])]);
      }
      return expression && this.callScope
        ? traced(value, { expression, scope: this.callScope, name: `var.${name}` })
        : value;
    });
  }

  /** What the call passes, before it is converted to the variable's type. */
  argument(name: string): Value | undefined {
    const expression = this.node.call?.body.attributes.get(name)?.value;
    const { callScope } = this;
    return (
      expression &&
      callScope &&
      this.#remember('the argument ', name, () => this.settle(`var.${name}`, expression, callScope))
    );
  }

  local(name: string): Value {
    return this.#remember('local.', name, () => {
      const expression = this.node.module.locals.get(name)?.value;
      if (!expression) throw new Invalid(`the local value "${name}" is not declared`);
      return this.#define(`local.${name}`, expression);
    });
  }

  output(name: string): Value {
    return this.#remember('output.', name, () => {
      const output = this.node.module.outputs.get(name);
      const expression = output?.body.attributes.get('value')?.value;
      if (output && expression) {
        const value = this.#define(`output.${name}`, expression, declaredType(output, this));
        return marked(value, isSwitchedTo(output, 'sensitive', true));
      }
      if (isOutOfSight(this.node)) return term('output', [text(this.id), text(name)]);
      throw new Invalid(`the module has no output "${name}"`);
    });
  }

  /** What `aws_vpc.main` or `data.aws_region.current` refers to. */
  resource(address: string): Value {
    return this.#remember('', address, () => {
      const resource = this.node.module.resources.get(address);
      if (!resource) throw new Invalid(`${address} is not declared`);
      const expansion = this.expansion(address, resource.block);
      return collect(
        expansion,
        this.idOf(address, undefined),
        this.evaluation.world,
        (repetition) => this.#instance(resource, repetition).value,
      );
    });
  }

  /** What `module.NAME` refers to. */
  call(name: string): Value {
    return this.#remember('module.', name, () => {
      const called = this.node.children.get(name);
      const outputs = this.evaluation.world.namesOutputs ? called?.module.outputs.keys() : undefined;
      const blockId = this.idOf(`module.${name}`, undefined) + [...(outputs ?? [])].join();
      const expansion = this.#callExpansion(name);
      const value = collect(expansion, blockId, this.evaluation.world, (repetition) =>
        this.#child(name, repetition).#outputs(),
      );
      return called && isRepeated(called.call) && !expansion.generic ? asEngineGives(value, called, this) : value;
    });
  }

  /** @internal */
  expansion(address: string, block: Block): Expansion {
    const argument = repetitionArgument(block, this.evaluation.dialect);
    if (!argument) return SINGLE;
    return this.#remember(argument.name === 'count' ? 'the count of ' : 'the for_each of ', address, () => {
      const blockId = this.idOf(address, undefined);
      const value = this.settle(address, argument.value, this.scope);
      try {
        const expansion = expand(block, argument, value, blockId, this.scope);
        this.evaluation.metTexts?.noteInstances(expansion);
        return expansion;
      } catch (error) {
        this.#noteError(address, error, argument.value);
        return expand(block, argument, term(FAILURE, [value]), blockId, this.scope);
      }
    });
  }

  instances(resource: Resource): readonly ResourceInstance[] {
    const { repetitions } = this.expansion(resource.address, resource.block);
    return this.#remember('the instances of ', resource.address, () =>
      repetitions.map((repetition) => this.#instance(resource, repetition)),
    );
  }

  children(name: string): readonly ModuleInstance[] {
    const known = this.#memos.get(CHILDREN)?.get(name);
    if (Array.isArray(known)) return known;
    const { repetitions } = this.#callExpansion(name);
    return this.#remember(CHILDREN, name, () => repetitions.map((repetition) => this.#child(name, repetition)));
  }

  /** The instance under a known key, if the call's keys are known and that is one of them. */
  child(name: string, key: Value | undefined): ModuleInstance | undefined {
    const { generic, argument } = this.#callExpansion(name);
    if (generic) return undefined;
    if (!argument) return key ? undefined : this.children(name)[0];
    const byKey = this.#remember('the instances of module.', name, () => {
      return new Map(this.children(name).map((child) => [slotName(child.address.at(-1)?.key), child]));
    });
    return byKey.get(slotName(key));
  }

  /**
   * Evaluates an expression that no `try` encloses. An error is noted under `label`, and gives an opaque value.
   * @internal
   */
  settle(label: string, expression: Expression, scope: Scope): Value {
    const { doubts } = this.evaluation;
    try {
      return evaluate(expression, scope);
    } catch (error) {
      this.#noteError(label, error, expression);
      return failureOf(expression, scope);
    } finally {
      this.evaluation.doubts = doubts;
    }
  }

  #define(name: string, expression: Expression, type = ANY): Value {
    const value = this.settle(name, expression, this.scope);
    try {
      return traced(convert(value, type), { expression, scope: this.scope, name });
    } catch (error) {
      this.#noteError(name, error, expression);
      return term(FAILURE, [text(name), value]);
    }
  }

  #outputs(): Value {
    return this.#remember('', 'outputs', () => {
      const declared = (): Value =>
        object([...this.node.module.outputs.keys()].map((name) => [name, this.output(name)]));
      if (!isOutOfSight(this.node)) return declared();
      // A fix may change what a stand-in's outputs give, and so the whole of them.
      const isCompared = this.node.origin === 'stand-in' && this.evaluation.world.kind !== 'first-plan';
      const whole = [text(this.id), ...(isCompared ? [declared()] : [])];
      const member = (name: Value): Value =>
        name.kind === 'string' ? this.output(name.value) : term('output', [...whole, name]);
      return term('outputs', whole, UNSEEN, { notNull: true, record: true, member });
    });
  }

  #callExpansion(name: string): Expansion {
    const call = this.node.module.calls.get(name);
    if (!call) throw new Invalid(`module.${name} is not declared`);
    return this.expansion(`module.${name}`, call);
  }

  #child(name: string, repetition: Repetition): ModuleInstance {
    return this.#remember('module.', `${name}[${slotName(repetition.key)}]`, () => {
      const node = this.node.children.get(name);
      if (!node) throw new Invalid(`module.${name} is not declared`);
      return new ModuleInstance(this.evaluation, node, {
        parent: this,
        expansion: this.#callExpansion(name),
        repetition,
      });
    });
  }

  #instance(resource: Resource, repetition: Repetition): ResourceInstance {
    return this.#remember('', `${resource.address}[${slotName(repetition.key)}]`, () => {
      this.evaluation.spend(STEPS_PER_INSTANCE, resource.block);
      const scope = repetitionScope(this.scope, this.expansion(resource.address, resource.block), repetition);
      return new ResourceInstance(resource, repetition.key, scope);
    });
  }

  #noteError(label: string, error: unknown, at: Block | Expression): void {
    if (!(error instanceof Invalid)) throw error;
    this.evaluation.errors.set(this.node.prefix + label, { message: error.message, at });
  }

  /**
   * Each name has one kind of value, which is what makes the cast sound. It comes in two parts, since a string that is
   * joined anew for each look must also be hashed anew.
   */
  #remember<T>(prefix: string, name: string, compute: () => T): T {
    let memo = this.#memos.get(prefix);
    if (!memo) {
      memo = new Map();
      this.#memos.set(prefix, memo);
    }
    const known = memo.get(name);
    if (known === IN_PROGRESS) {
      const { module, call } = this.node;
      const at = prefix === 'local.' ? module.locals.get(name) : prefix ? call : module.resources.get(name)?.block;
      throw new EvaluationError({ message: `${this.node.prefix}${prefix}${name} depends on itself`, at: at ?? call });
    }
    if (known !== undefined) return known as T;
    memo.set(name, IN_PROGRESS);
    try {
      const value = compute();
      memo.set(name, value);
      return value;
    } catch (error) {
      memo.delete(name);
      throw error;
    }
  }
}

const slotName = (key: Value | undefined): string => (key ? fingerprint(key) : '');
