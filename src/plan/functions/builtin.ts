import { normalized } from '../../hcl/characters.ts';
import { Invalid } from '../values/invalid.ts';
import { ANY, NUMBER, STRING, type Type } from '../values/types.ts';
import { bool, isConcrete, number, text, type Value } from '../values/value.ts';
import type { CallContext } from './context.ts';

export interface Parameter {
  readonly type: Type;
  readonly nullable?: boolean;
  /** The function sees a wholly unknown argument, which otherwise makes the result unknown without a call. */
  readonly seesUnknown?: boolean;
  /** The function decides whether a sensitive argument makes the result sensitive. */
  readonly seesMark?: boolean;
}

export interface Builtin {
  readonly parameters: readonly Parameter[];
  /** Takes any number of further arguments. */
  readonly rest?: Parameter;
  readonly returns: Type | ((args: readonly Value[]) => Type);
  /** Terraform does not promise that an unknown result is other than null. */
  readonly mayBeNull?: boolean;
  /** A sensitive element of an argument stays that element's own affair, and does not spread to the result. */
  readonly keepsElementMarks?: boolean;
  /** Gives undefined where all that can be said of the result is that it derives from the arguments. */
  call(context: CallContext, ...args: Value[]): Value | undefined;
}

export type Family = Readonly<Record<string, Builtin>>;

/** A parameter whose argument is handed over as a plain JavaScript value. */
interface Plain<T> extends Parameter {
  read(value: Value): T;
}

export const anything: Parameter = { type: ANY };
export const string: Plain<string> = { type: STRING, read: textOf };
export const decimal: Plain<number> = { type: NUMBER, read: numberOf };
export const integer: Plain<number> = { type: NUMBER, read: integerOf };

export function textOf(value: Value): string {
  if (value.kind !== 'string') throw new Invalid(`string required, not ${value.kind}`);
  return value.value;
}

export function numberOf(value: Value): number {
  if (value.kind !== 'number') throw new Invalid(`number required, not ${value.kind}`);
  return value.value;
}

export function integerOf(value: Value): number {
  const whole = numberOf(value);
  if (!Number.isInteger(whole)) throw new Invalid(`whole number required, not ${whole}`);
  return whole;
}

type Read<Parameters> = { -readonly [Nth in keyof Parameters]: Parameters[Nth] extends Plain<infer T> ? T : never };
type Result = Value | string | number | boolean | undefined;

/** A function that needs all of its arguments. `compute` gives undefined where it cannot give the exact value. */
export function strict<const Parameters extends readonly Plain<unknown>[]>(
  parameters: Parameters,
  returns: Builtin['returns'],
  compute: (args: Read<Parameters>, context: CallContext) => Result,
): Builtin {
  return {
    parameters,
    returns,
    call(context, ...args) {
      if (!args.every(isConcrete)) return undefined;
      const result = compute(args.map((arg, index) => parameters[index]?.read(arg)) as Read<Parameters>, context);
      // Terraform keeps every string in this normal form.
      if (typeof result === 'string') return text(normalized(result));
      if (typeof result === 'number') return number(result);
      return typeof result === 'boolean' ? bool(result) : result;
    },
  };
}

/** Adds what can be said of a strict function's result where an argument is unknown or opaque. */
export function orElse(builtin: Builtin, pending: Builtin['call']): Builtin {
  return { ...builtin, call: (context, ...args) => builtin.call(context, ...args) ?? pending(context, ...args) };
}

export const hasRefinements = (context: CallContext): boolean => context.engine.minor >= 6;

/** The result, where an exception from a library means that Terraform rejects the input too. */
export function orInvalid<T>(problem: string, compute: () => T): T {
  try {
    return compute();
  } catch (error) {
    throw error instanceof Error ? new Invalid(`${problem}: ${error.message}`) : error;
  }
}
