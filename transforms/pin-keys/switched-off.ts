import type { Block, Expression, Module } from '../../src/codemod/api.ts';
import { repetitionOf } from '../shared/blocks.ts';
import { stepsOfSplat } from '../shared/reading/paths.ts';
import { usesOf } from '../shared/reading/uses.ts';
import { variablesInBody } from '../shared/syntax.ts';
import { namesOnly } from './addresses.ts';
import type { Program } from './program.ts';

/** How a caller reads a module. Without an `output` it may read any, also a new one. */
interface Read {
  readonly output?: string;
  /** It goes through a splat, a loop or a function. */
  readonly isIndirect?: boolean;
}

/** Whether a new output would show in a caller that is switched off, where the proof cannot see it. */
export function isReadWhole(module: Module, program: Program): boolean {
  return unseenReads(module, program).some(({ output }) => output === undefined);
}

/** Whether such a caller reads an output in a way that is not repaired when its keys change. */
export function isReadBeyondRepair(module: Module, name: string, program: Program): boolean {
  return unseenReads(module, program).some(
    ({ output, isIndirect }) => output === undefined || (output === name && isIndirect),
  );
}

function unseenReads(module: Module, program: Program): Read[] {
  return program.switchedOffCallersOf(module).flatMap(({ call, module: caller }) =>
    usesOf(caller, `module.${call.labels[0]}`)
      .filter((use) => !namesOnly(program.ancestorsOf(use)))
      .flatMap((use) => readsOfCall(use, call, program)),
  );
}

function readsOfCall(use: Expression, call: Block, program: Program): Read[] {
  return repetitionOf(call) ? readsOfInstances(use, program) : [readOfInstance(use, program)];
}

function readsOfInstances(instances: Expression, program: Program): Read[] {
  const parent = program.parentOf(instances);
  switch (parent?.kind) {
    case 'index':
      return [readOfInstance(parent, program)];
    case 'member':
      return [indirect(readOfInstance(parent, program))];
    case 'splat': {
      const [output] = stepsOfSplat(parent.each) ?? [];
      return [typeof output === 'string' ? { output, isIndirect: true } : {}];
    }
    case 'for':
      if (parent.collection !== instances) return [{}];
      return variablesInBody(parent)
        .filter(({ name }) => name === parent.valueName.name)
        .map((instance) => indirect(readOfInstance(instance, program)));
    case 'call':
      if (parent.name === 'values') return readsOfInstances(parent, program).map(indirect);
      if (parent.name === 'one') return [indirect(readOfInstance(parent, program))];
      return ['length', 'keys'].includes(parent.name) ? [] : [{}];
    default:
      return [{}];
  }
}

function readOfInstance(instance: Expression, program: Program): Read {
  const parent = program.parentOf(instance);
  return parent?.kind === 'member' ? { output: parent.name } : {};
}

function indirect(read: Read): Read {
  return { ...read, isIndirect: true };
}
