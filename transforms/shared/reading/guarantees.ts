import {
  type AttributeFact,
  type Context,
  type Expression,
  type ModuleNode,
  textOf,
} from '../../../src/codemod/api.ts';
import { repetitionOf } from '../blocks.ts';
import { argumentsOf, isBlank, isLiteral, isWrittenText } from '../syntax.ts';
import { declarationAt } from './declarations.ts';
import { sourcesOf, type ValueSource } from './sources.ts';
import { definitionOf, type Subject, whole } from './subjects.ts';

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

const KEEP_LETTERS = ['lower', 'tostring', 'upper'];
const TEXT_RESULT = [...KEEP_LETTERS, 'format', 'join', 'replace', 'trimspace'];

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
    const [first, ...others] = argumentsOf(expression, 'format', 'join');
    if (first && expression.name === 'join') return others.some((list) => hasItem(list, node, holdsText));
    if (expression.name === 'format') {
      const pattern = expression.args[0]?.kind === 'literal' ? String(expression.args[0].value) : '';
      return /^[^%]|%[sdv][^%]/.test(pattern) || (/^(%s)+$/.test(pattern) && others.some(holdsText));
    }
    if (expression.name === 'trimspace')
      return expression.args.every((part) => isNeverSpaces(whole(part, node), context));
    const keepsText = ['base64encode', ...KEEP_LETTERS].includes(expression.name);
    return (
      NEVER_EMPTY_RESULT.has(expression.name) ||
      expression.name === 'coalesce' ||
      (keepsText && expression.args.every(holdsText))
    );
  });
}

/** Whether a list has, for all inputs, a text that passes the test. `compact` leaves one that is not empty. */
function hasItem(list: Expression, node: ModuleNode, holdsText: (item: Expression) => boolean): boolean {
  const definition = definitionOf(list, node);
  if (definition.kind === 'tuple') return definition.items.some(holdsText);
  const inner = argumentsOf(definition, 'compact', 'concat', 'distinct', 'reverse', 'sort', 'tolist');
  return inner.some((part) => hasItem(part, node, holdsText));
}

/** Whether the value always holds something other than white space. */
export function isNeverSpaces(subject: Subject, context: Context): boolean {
  return sourcesOf(subject, context).every((source) => {
    if (source.kind === 'resource') {
      const { identifier, prefix, borrowedFrom, notEmpty } = source.fact ?? {};
      return Boolean(identifier || prefix || (borrowedFrom && notEmpty));
    }
    if (source.kind !== 'expression') return false;
    const { expression, node } = source;
    const holdsLetters = (part: Expression): boolean => isNeverSpaces(whole(part, node), context);
    if (expression.kind === 'literal') return /\P{White_Space}/u.test(String(expression.value ?? ''));
    if (expression.kind === 'template') return expression.parts.some(holdsLetters);
    const [kept] = argumentsOf(expression, 'trimspace', ...KEEP_LETTERS);
    return kept ? holdsLetters(kept) : expression.kind === 'call' && NEVER_EMPTY_RESULT.has(expression.name);
  });
}

/** An id may be the name that a resource is given, so only fixed text or a made-up value rules out a word. */
export function isNeverWord(word: string, subject: Subject, context: Context): boolean {
  const isNoPartOfWord = (part: Expression): boolean => part.kind === 'literal' && !word.includes(String(part.value));
  const hasOtherText = (source: ValueSource): boolean => {
    if (source.kind === 'resource') return source.fact?.prefix !== undefined && !word.startsWith(source.fact.prefix);
    if (source.kind !== 'expression') return false;
    const [document] = argumentsOf(source.expression, 'jsonencode');
    if (document?.kind === 'object' && document.items.length > 0) return !word.startsWith('{"');
    return source.expression.kind === 'template' && source.expression.parts.some(isNoPartOfWord);
  };
  // Any other text may be a deployed value that someone has copied.
  const isPlainWord = /^[a-z_]+$/i.test(word);
  return sourcesOf(subject, context).every(hasOtherText) || (isPlainWord && isWord(subject, context));
}

export const isNeverNullByFact = (fact: AttributeFact | undefined): boolean =>
  Boolean(fact?.identifier || fact?.notEmpty || fact?.alwaysSet);

export function isNeverNull(subject: Subject, context: Context): boolean {
  return (
    isNeverEmpty(subject, context) ||
    sourcesOf(subject, context).every((source) => {
      if (source.kind === 'resource') {
        const { fact, path, resource } = source;
        return fact
          ? isNeverNullByFact(fact) || fact.notNull === true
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

/** As `isNeverNull`, and also by a variable's declaration. */
export function isAlwaysThere(subject: Subject, context: Context): boolean {
  const isDeclaredSo = (source: ValueSource): boolean =>
    source.kind === 'variable' &&
    [...source.path.keys(), source.path.length].every((length) => {
      const { nullable, mayBeMissing } = declarationAt(source.block, source.path.slice(0, length));
      return !nullable && !mayBeMissing;
    });
  return isNeverNull(subject, context) || sourcesOf(subject, context).every(isDeclaredSo);
}

/** Whether the code provides for null, by writing it out or as a variable's default. */
export function isNullAtTimes(subject: Subject, context: Context): boolean {
  return sourcesOf(subject, context).some((source) => {
    if (source.kind === 'expression') return isLiteral(source.expression, null);
    const fallback = source.kind === 'variable' ? source.block.body.attributes.get('default')?.value : undefined;
    return fallback !== undefined && isLiteral(fallback, null);
  });
}

/** Whether the code provides for null or "", also in what the module's call passes, or takes elements from any input. */
export function isBlankAtTimes(subject: Subject, context: Context): boolean {
  return sourcesOf(subject, context).some((source) => {
    if (source.kind === 'expression')
      return isBlank(source.expression) || argumentsOf(source.expression, 'join')[1]?.kind === 'splat';
    if (source.kind !== 'variable') return false;
    const { block, name, path, node } = source;
    const fallback = block.body.attributes.get('default')?.value;
    const passed = node.call?.body.attributes.get(name)?.value;
    return (
      (path.length === 0 ? fallback !== undefined && isBlank(fallback) : passed === undefined) ||
      (passed !== undefined &&
        node.parent !== undefined &&
        isBlankAtTimes({ expression: passed, path, node: node.parent }, context))
    );
  });
}

/** As `isNullAtTimes`, or by what a caller may pass. */
export function mayBeGivenNull(subject: Subject, context: Context): boolean {
  const isNullable = (source: ValueSource): boolean =>
    source.kind === 'variable' && declarationAt(source.block, source.path).nullable;
  return isNullAtTimes(subject, context) || sourcesOf(subject, context).some(isNullable);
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

/** Whether the value's type is `string`. */
export function isText(subject: Subject, context: Context): boolean {
  return sourcesOf(subject, context).every((source) => {
    if (source.kind === 'variable') return declarationAt(source.block, source.path).kind === 'string';
    if (source.kind === 'resource') return source.fact?.type === 'string';
    if (source.kind !== 'expression') return false;
    return isWrittenText(source.expression) || argumentsOf(source.expression, ...TEXT_RESULT).length > 0;
  });
}

/** A key for `contains(keys(...), key)`, which does not convert it as an index or `lookup` does. */
export function keyAsText(key: Expression, node: ModuleNode, context: Context): string {
  const text = textOf(key);
  return text === 'each.key' || isText(whole(key, node), context) ? text : `tostring(${text})`;
}
