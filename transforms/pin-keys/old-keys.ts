import {
  type Expression,
  type ForExpression,
  fingerprint,
  freeVariables,
  holdsUnknown,
  isIdentifier,
  isMapping,
  isSequence,
  loopScope,
  referencesIn,
  replace,
  textOf,
  textWith,
  unwrap,
  type Value,
  valueAt,
} from '../../src/codemod/api.ts';
import type { Program } from './program.ts';
import type { ElementKey } from './request.ts';

/** Works an old key out of the new key and the value, both given as code. */
export interface Recovery {
  readonly textFor: (key: string, value: string) => string;
  /** It refers to nothing else, so it holds in any module. */
  readonly isPortable: boolean;
}

export const SAME_AS_VALUE: Recovery = { textFor: (_key, value) => value, isPortable: true };

/** A map's keys are text, whatever they were made from. */
export const asKey = (code: string, isNumber = false): string => (isNumber ? `tostring(${code})` : code);

/** Possible where all that `key` takes from its loops is also in `value`, or is the loop variable `newKey`. */
export function recoveryOf(
  key: Expression,
  value: Expression,
  newKey: string | undefined,
  program: Program,
): Recovery | undefined {
  const isNumber = program.isNumber(key);
  const asString = (text: string): string => asKey(text, isNumber);
  const whole = pathTo(key, value);
  if (whole !== undefined) return { textFor: (_key, element) => asString(element + whole), isPortable: true };

  const bound = program.boundNamesAt(key);
  const references = referencesIn(key);
  const parts = references
    .filter(({ root }) => bound.has(root))
    .map(({ expression }) => ({ expression, path: pathTo(expression, value) }));
  if (parts.some(({ expression, path }) => path === undefined && textOf(expression) !== newKey)) return undefined;
  const inner = unwrap(key);
  const textFor = (keyCode: string, valueCode: string): string => {
    const text = textWith(
      inner,
      parts.map(({ expression, path }) => replace(expression, path === undefined ? keyCode : valueCode + path)),
    );
    return asString(inner.kind === 'conditional' || inner.kind === 'binary' ? `(${text})` : text);
  };
  return { textFor, isPortable: parts.length === references.length };
}

/** The attributes that lead from `value` to what `wanted` stands for. */
function pathTo(wanted: Expression, value: Expression): string | undefined {
  const [code, holder] = [textOf(unwrap(wanted)), unwrap(value)];
  const rest = code.slice(textOf(holder).length);
  if (code.startsWith(textOf(holder)) && /^(\.[\w-]+|\[("[^"$]*"|\d+)\])*$/.test(rest)) return rest;
  for (const item of holder.kind === 'object' ? holder.items : []) {
    const path = isIdentifier(textOf(item.key)) ? pathTo(wanted, item.value) : undefined;
    if (path !== undefined) return `.${textOf(item.key)}${path}`;
  }
  return undefined;
}

/** The key of a loop as a function of the element alone, where it is one and is not the element itself. */
export function elementKeyOf(loop: ForExpression, key: Expression, program: Program): ElementKey | undefined {
  const variables = freeVariables(key);
  const [scope] = program.scopesOf(loop);
  const { name } = loop.valueName;
  if (!scope || loop.condition || textOf(unwrap(key)) === name || variables.some((used) => used.name !== name))
    return undefined;
  return {
    textFor: (element) =>
      textWith(
        key,
        variables.map((used) => replace(used, element)),
      ),
    valueFor: (written) => {
      const value = asConverted(written, program.valuesOf(loop.collection));
      return valueAt(key, loopScope(loop, { key: value, value }, scope));
    },
  };
}

/** An object as a loop meets it, once a variable's type has added its optional attributes. */
function asConverted(written: Value, collections: readonly Value[]): Value {
  if (!isMapping(written)) return written;
  const extendsWritten = (element: Value): boolean =>
    isMapping(element) &&
    !holdsUnknown(element) &&
    [...written.entries].every(([name, part]) => {
      const converted = element.entries.get(name);
      return converted !== undefined && fingerprint(converted) === fingerprint(part);
    });
  const matches = collections.flatMap((list) => (isSequence(list) ? list.items.filter(extendsWritten) : []));
  const [first = written] = matches;
  return matches.every((other) => fingerprint(other) === fingerprint(first)) ? first : written;
}
