import {
  addAttribute,
  addBlockAfter,
  type Block,
  type Edit,
  type Expression,
  freshName,
  type Member,
  type Module,
  operand,
  replace,
  textOf,
  unwrap,
} from '../../src/codemod/api.ts';
import { isSetTo } from '../shared/blocks.ts';
import { addressOf, usesOf } from '../shared/reading/uses.ts';
import { isCallTo, isWrittenAsList } from '../shared/syntax.ts';
import { isEmptyLiteral } from './code.ts';
import { asMapType, pinInPlace } from './in-place.ts';
import { isInterpolated } from './key-text.ts';
import { type Pin, pinOf } from './pin.ts';
import type { Program } from './program.ts';
import type { Request } from './request.ts';
import { pinSequence } from './sequences.ts';
import { isSet } from './shapes.ts';
import { isReadWhole } from './switched-off.ts';

/** Gives a list or set its keys where it is defined: in a local, at the callers of a variable, or behind an output. */
export function pinDefinition(reference: Member, request: Request): Pin | undefined {
  const { program } = request;
  // A loop's variable means nothing at the definition.
  if (request.prefix.some(isInterpolated)) return undefined;
  const address = addressOf(reference);
  if (address?.startsWith('local.')) return pinLocal(reference, request);
  if (address?.startsWith('var.')) return pinVariable(reference, request);
  const call = addressOf(reference.object.kind === 'index' ? reference.object.object : reference.object);
  const called =
    call?.startsWith('module.') && program.calledBy(program.moduleOf(reference), call.slice('module.'.length));
  return called ? pinOutput(reference, called, request) : undefined;
}

function pinLocal(reference: Member, request: Request): Pin | undefined {
  const { program } = request;
  const module = program.moduleOf(reference);
  const local = module.locals.get(reference.name);
  if (!local || !program.isEditable(local)) return undefined;
  const affected = otherUsers(reference, request);
  const pin = pinSequence(local.value, { ...request, copies: !affected });
  if (!pin) return undefined;
  if (affected) return pinOf(textOf(reference), pin, { affected, edits: [replace(local.value, pin.text)] });

  const isSame = (name: string): boolean => sameCode(module.locals.get(name)?.value, pin.text);
  const twin = freshName(`${local.name}_by_key`, (name) => module.locals.has(name) && !isSame(name));
  const edits = isSame(twin)
    ? []
    : addAttribute(program.topBlockOf(local), twin, pin.text, { after: local, separate: true });
  return pinOf(`local.${twin}`, pin, { edits });
}

/** An output may have users out of sight, so it stays, and gets a twin. */
function pinOutput(reference: Member, called: Module, request: Request): Pin | undefined {
  const output = called.outputs.get(reference.name);
  const value = output?.body.attributes.get('value')?.value;
  if (!output || !value || !request.program.isEditable(output)) return undefined;
  const pin = pinSequence(value, { ...request, copies: true });
  if (!pin) return undefined;
  const isSame = (name: string): boolean =>
    sameCode(called.outputs.get(name)?.body.attributes.get('value')?.value, pin.text);
  const twin = freshName(`${reference.name}_by_key`, (name) => called.outputs.has(name) && !isSame(name));
  if (!isSame(twin) && isReadWhole(called, request.program)) return undefined;
  const settings = ['sensitive', 'depends_on'].flatMap((name) => output.body.attributes.get(name) ?? []).map(textOf);
  const description = `description = "The elements of ${reference.name}, under keys that are known while planning"`;
  const block = [`output "${twin}" {`, description, `value = ${pin.text}`, ...settings, '}'].join('\n');
  return pinOf(`${textOf(reference.object)}.${twin}`, pin, { edits: isSame(twin) ? [] : addBlockAfter(output, block) });
}

function pinVariable(reference: Member, request: Request): Pin | undefined {
  const { program } = request;
  const module = program.moduleOf(reference);
  const variable = module.variables.get(reference.name);
  const affected = otherUsers(reference, request);
  const retyping = variable && retyped(variable);
  if (!variable || !affected || !retyping) return undefined;
  if (!program.mayRetype(variable, module)) return undefined;
  if (request.strategy === 'positions' && !isSet(reference, program)) return undefined;

  const fallback = variable.body.attributes.get('default')?.value;
  const given = program.callsOf(module).flatMap(({ body }) => body.attributes.get(reference.name)?.value ?? []);
  // With neither a type nor a value to go by, it may be a map already.
  if (retyping.length === 0 && given.some((value) => program.isSwitchedOff(value) && !isWrittenOut(value)))
    return undefined;
  const pin = pinInPlace(reference, [...given, ...(fallback ? [fallback] : [])], request, (value) =>
    mayBeNull(value, variable, program) ? `${operand(value, '==')} == null ? null : ` : '',
  );
  const notes = [`The variable "${reference.name}" now takes a map, with keys that are known while planning.`];
  return (
    pin &&
    pinOf(pin.text, pin, {
      affected,
      edits: retyping,
      notes: [...notes, ...program.notesOnTests(reference.name, module)],
    })
  );
}

function isWrittenOut(value: Expression): boolean {
  return isWrittenAsList(value) || isCallTo(value, 'toset') || isEmptyLiteral(value);
}

/** A known collection is looped over, which fails on null where the variable took it. */
function mayBeNull(value: Expression, variable: Block, program: Program): boolean {
  const takesNull = isSetTo(variable, 'default', null) || isSetTo(variable, 'nullable', false);
  const isReference = ['member', 'index'].includes(unwrap(value).kind) || isCallTo(value, 'try', 'lookup');
  return (
    isReference &&
    program.isKnown(value) &&
    (takesNull || program.isSwitchedOff(value) || program.someValue(value, ({ kind }) => kind === 'null'))
  );
}

function retyped(variable: Block): Edit[] | undefined {
  const type = variable.body.attributes.get('type')?.value;
  if (!type || textOf(type) === 'any') return [];
  if (!/^(set|list)\b/.test(textOf(type))) return undefined;
  return [asMapType(type)];
}

/** The users that need a repair if the definition becomes a map. Undefined if it must stay as it is. */
function otherUsers(reference: Member, request: Request): Expression[] | undefined {
  const { program } = request;
  if (request.copies) return undefined;
  const others = usesOf(program.moduleOf(reference), addressOf(reference) ?? '').filter((use) => use !== reference);
  if (others.some((use) => program.isInIgnoredBlock(use))) return undefined;
  if (others.length > 0 && (request.dropsEmpty || request.flattens)) return undefined;
  if (isSet(reference, program)) return others;
  const affected = others.filter((use) => !seesOnlyElements(use, program));
  const isMadeSet = (use: Expression): boolean => {
    const parent = program.parentOf(use);
    return parent?.kind === 'call' && parent.name === 'toset';
  };
  return affected.every(isMadeSet) ? affected : undefined;
}

/** Whether the user of a list would do the same with a map of its elements. */
function seesOnlyElements(use: Expression, program: Program): boolean {
  const parent = program.parentOf(use);
  const outer = parent && program.parentOf(parent);
  if (parent?.kind === 'binary')
    return [parent.left, parent.right].some((side) => side.kind === 'literal' && isEmptyLiteral(side));
  if (parent?.kind === 'call')
    return parent.name === 'length' && outer?.kind === 'binary' && /\b0$/.test(textOf(outer));
  if (parent?.kind !== 'for' || parent.collection !== use || parent.keyName || parent.groups) return false;
  return parent.key !== undefined || (outer?.kind === 'call' && ['alltrue', 'anytrue', 'toset'].includes(outer.name));
}

function sameCode(expression: Expression | undefined, text: string): boolean {
  return expression !== undefined && textOf(expression).replace(/\s/g, '') === text.replace(/\s/g, '');
}
