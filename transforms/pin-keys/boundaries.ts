import {
  type Attribute,
  addAttribute,
  addBlockAfter,
  type Block,
  type Expression,
  freshName,
  type Member,
  type Module,
  quote,
  textOf,
} from '../../src/codemod/api.ts';
import { isDescribedAs } from '../shared/blocks.ts';
import { usesOf } from '../shared/reading/uses.ts';
import { type Flow, oldKeyIn, once, withOtherValues } from './flow.ts';
import type { Patch } from './patch.ts';
import type { Program } from './program.ts';
import { Stuck } from './stuck.ts';
import { isReadBeyondRepair } from './switched-off.ts';

/** Where a flow goes on. */
interface Arrival {
  readonly use: Expression;
  readonly flow: Flow;
}

/** Into a called module. Its other callers keep their keys, so the old keys come in through an optional variable. */
export function passDown(argument: Attribute, call: Block, flow: Flow, program: Program, patch: Patch): Arrival[] {
  const called = program.calledBy(program.moduleOf(argument), call.labels[0] ?? '');
  const variable = called?.variables.get(argument.name);
  if (!called || !variable) return [];
  const table = once(() => {
    if (!program.isEditable(variable)) throw new Stuck();
    const description = `For keys of ${argument.name} that stand in for a value known only after apply, that value`;
    const isTable = (name: string): boolean => {
      const existing = called.variables.get(name);
      return existing !== undefined && isDescribedAs(existing, description) && !call.body.attributes.has(name);
    };
    const name = freshName(
      `${argument.name}_keys`,
      (candidate) => called.variables.has(candidate) && !isTable(candidate),
    );
    const declaration = `variable "${name}" {\ndescription = ${quote(description)}\ntype = map(string)\ndefault = {}\n}`;
    if (!isTable(name)) patch.add(...addBlockAfter(variable, declaration));
    patch.add(...addAttribute(call, name, tableOf(argument, flow, patch), { after: argument }));
    return `var.${name}`;
  });
  const inside: Flow = {
    was: flow.was,
    recovery: flow.was === 'set' ? flow.recovery : undefined,
    byKey: (key) => `lookup(${table()}, ${key}, ${key})`,
    allowsOthers: true,
    above: [withOtherValues(flow, argument.value, argument.name, patch), ...flow.above],
  };
  return usesOf(called, `var.${argument.name}`).map((use) => ({ use, flow: inside }));
}

/** Out of a module, to the users of one output. */
export function passUp(output: Block, value: Attribute, flow: Flow, program: Program, patch: Patch): Arrival[] {
  const module = program.moduleOf(value);
  const [name = ''] = output.labels;
  if (program.isEditable(output) && isReadBeyondRepair(module, name, program)) throw new Stuck();
  const table = once(() => {
    if (!program.isEditable(output)) throw new Stuck();
    const twin = freshName(`${name}_keys`, (candidate) => module.outputs.has(candidate));
    const description = `For each key of ${name}, the value known only after apply that it stands in for`;
    patch.add(
      ...addBlockAfter(
        output,
        `output "${twin}" {\ndescription = "${description}"\nvalue = ${tableOf(value, flow, patch, name)}\n}`,
      ),
    );
    return twin;
  });
  const [caller, ...above] = flow.above;
  return usesOfOutput(module, name, program).map((use) => ({
    use,
    flow: {
      was: flow.was,
      recovery: flow.recovery?.isPortable ? flow.recovery : undefined,
      byKey: caller?.byKey ?? ((key) => `${textOf(use.object)}.${table()}[${key}]`),
      allowsOthers: false,
      above,
    },
  }));
}

function tableOf({ name, value }: Attribute, flow: Flow, patch: Patch, wanted = name): string {
  if (flow.table) return flow.table();
  return `{ for key, value in ${patch.referenceTo(value, wanted)} : key => ${oldKeyIn(flow, 'key', 'value')} }`;
}

function usesOfOutput(module: Module, name: string, program: Program): Member[] {
  const uses = program.callersOf(module).flatMap(({ call, module: caller }) =>
    usesOf(caller, `module.${call.labels[0]}`).flatMap((use) => {
      const [first, second] = program.ancestorsOf(use);
      const member = first?.kind === 'index' ? second : first;
      return member?.kind === 'member' && member.name === name ? [member] : [];
    }),
  );
  return [...new Set(uses)];
}
