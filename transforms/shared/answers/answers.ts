import {
  type Context,
  type Expression,
  type ForExpression,
  freshName,
  holdsUnknown,
  isEditable,
  type ModuleNode,
  type Node,
  objectKey,
  referencesIn,
  replace,
  textOf,
  textWith,
  unwrap,
  type Value,
} from '../../../src/codemod/api.ts';
import { blockUnder, choiceOf, instanceReadOf } from '../reading/choices.ts';
import { isKnown, valuesOf } from '../reading/first-plans.ts';
import {
  isAlwaysThere,
  isNeverEmpty,
  isNeverNull,
  isNeverSpaces,
  isNeverWord,
  isText,
  keyAsText,
} from '../reading/guarantees.ts';
import { isAlikeWhereLinked } from '../reading/linked-files.ts';
import {
  EVERY,
  hasFixedKeys,
  isFixed,
  itemUnder,
  type Key,
  keyOf,
  keyText,
  pathText,
  writtenAt,
} from '../reading/paths.ts';
import { isThirdPartyOutput, type Named, outputAt, type Subject, startOf, whole } from '../reading/subjects.ts';
import { nodesAround } from '../surroundings.ts';
import { argumentsOf, isLiteral } from '../syntax.ts';
import { asOperand, either, itemText, parsed } from '../text.ts';
import { inCallerTerms } from './caller-terms.ts';
import { inMerge, inTry } from './fallbacks.ts';
import { lengthIfUnfiltered, lengthOf, vouchedLength } from './lengths.ts';
import { asked, failsOnNull, holdsFor, type Presence, type Question } from './questions.ts';
import { relayedBy } from './relayed-answers.ts';

/** Carries a question where no expression of the module can answer it. Undefined leaves it unanswered. */
export interface Bridges {
  /** The name of a variable that holds the answer, or null. */
  toCaller(variable: Named<'variable'>, node: ModuleNode, question: Question): string | undefined;
  toChild(call: Named<'module'>, question: Question): string | undefined;
  /** Gives a name to the key of a loop that has none. */
  keyOf(loop: ForExpression): string;
  /** Gives a name to the answers for each element of a local. */
  toLocal(local: Named<'local'>, node: ModuleNode, question: Question, answers: string): string;
}

/** Bounds the size of an answer, which can double at each conditional on its way. */
const MOST_QUESTIONS = 300;

/**
 * Words a question about a value so that it does not need the value: by the conditions that choose it, the instances
 * that it comes from, and what the catalogue says of it. The wording holds for all inputs.
 * Where the path has `EVERY`, the answer is a map of optional answers, by the key of each element.
 */
export class Answers {
  readonly context: Context;
  /** What whoever merges the answers should know. */
  readonly notes = new Set<string>();
  readonly #bridges: Bridges | undefined;
  #questions = 0;

  constructor(context: Context, bridges?: Bridges) {
    this.context = context;
    this.#bridges = bridges;
  }

  /** Undefined where there is no better wording than the question itself. */
  better(question: Question, subject: Subject): string | undefined {
    const answer = this.to(question, subject);
    const plain = this.#plain(question, subject);
    return answer === 'null' || answer === plain ? undefined : answer;
  }

  /** Whether it is an optional output of a third party's module, whose call leaves the switch on for all inputs. */
  isSwitchedOnForGood(about: Presence, subject: Subject): boolean {
    if (!isThirdPartyOutput(subject)) return false;
    const trial = new Answers(this.context);
    const isOn = trial.better({ about }, subject) === 'true';
    if (isOn) for (const note of trial.notes) this.notes.add(note);
    return isOn;
  }

  to(question: Question, subject: Subject): string {
    const plain = this.#plain(question, subject);
    const unanswered = plain === undefined || question.optional ? 'null' : plain;
    if (this.#questions++ > MOST_QUESTIONS) return unanswered;
    const answer = this.#inThisFolder(question, subject, plain, unanswered);
    // Asked last, since it may plan every root that uses the file.
    const holds = answer === unanswered || isAlikeWhereLinked(subject.expression, subject.node, this.context);
    return holds ? answer : unanswered;
  }

  #inThisFolder(question: Question, subject: Subject, plain: string | undefined, unanswered: string): string {
    const { context } = this;
    const { expression, path, node } = subject;
    if (plain === undefined) return this.#follow(question, subject) ?? unanswered;

    // An optional answer about a constant part is left to whoever asks, so that it cannot go stale.
    const literal = question.optional && path.length > 0 ? undefined : writtenAt(expression, path);
    const { about } = question;
    if (literal?.kind === 'literal' && about !== 'length') return String(holdsFor(question, literal.value));
    if (literal?.kind === 'tuple' && literal.items.length === 0 && about === 'length') return '0';
    if (question.isFailureKept && lacksPart(subject)) return about === 'length' ? '0' : 'false';
    const isThere = isAlwaysSo(question, subject, context);
    if (isThere && question.optional) return 'true';
    const value = path.length === 0 ? expression : parsed(pathText(expression, path));
    if (isKnown(value, node, context)) return canFail(question, subject) ? unanswered : plain;
    const read = isThere ? instanceReadOf(value, node, context) : undefined;
    if (read && !read.block.startsWith('module.')) return read.exists ?? read.isSet;
    const measured =
      about === 'length'
        ? (lengthIfUnfiltered(value, node, question, this) ?? vouchedLength(value, node, this))
        : undefined;
    if (measured !== undefined) return this.#guarded(question, subject, measured);
    return this.#follow(question, subject) ?? (isThere ? 'true' : unanswered);
  }

  #plain(question: Question, subject: Subject): string | undefined {
    const { expression, path } = subject;
    if (path.includes(EVERY)) return undefined;
    const isLength = question.about === 'length';
    const value = path.length === 0 && isLength ? itemText(expression) : pathText(expression, path);
    // The usual tests give the same for a number as for its digits. `length` and a comparison with "0" do not.
    const converts = question.isUnconverted && question.wording && !isText(subject, this.context);
    const plain = asked(question, converts ? `tostring(${value})` : value);
    return this.#guarded(question, subject, plain);
  }

  #guarded(question: Question, subject: Subject, answer: string): string {
    return this.#mayFail(question, subject) ? `try(${answer}, null)` : answer;
  }

  #mayFail(question: Question, subject: Subject): boolean {
    return question.mustNotFail === true && canFail(question, subject) && !isAlwaysThere(subject, this.context);
  }

  #follow(question: Question, subject: Subject): string | undefined {
    const { node } = subject;
    const choice = choiceOf(subject.expression, node, this.context);
    if (choice) {
      const branch = (expression: Expression): string => this.#inBranch(question, { ...subject, expression });
      return either(choice.condition, branch(choice.whenTrue), branch(choice.whenFalse));
    }
    const start = startOf(subject);
    const { path } = start;
    const picked = path.findIndex((step) => typeof step === 'object');
    const key = path[picked];
    if (key !== undefined && (start.kind === 'local' || start.kind === 'variable') && !path.includes(EVERY)) {
      const every = path.with(picked, EVERY);
      const name = parsed(`${start.kind === 'local' ? 'local' : 'var'}.${start.name}`);
      return this.#byKey(question, subject, { expression: name, path: every, node }, () => keyText(key));
    }
    switch (start.kind) {
      case 'expression':
        return this.#inExpression(question, { expression: start.expression, path, node });
      case 'local': {
        const answer = this.better(question, { expression: start.expression, path, node });
        return answer && path.includes(EVERY) && answer.includes('{')
          ? this.#bridges?.toLocal(start, node, question, answer)
          : answer;
      }
      case 'variable':
        return this.#orElse(question, subject, this.#bridges?.toCaller(start, node, question));
      case 'module':
        return path.includes(EVERY) ? undefined : this.#inOutput(question, start);
      case 'element':
        return path.includes(EVERY) ? undefined : this.#inElement(question, subject, start);
      default:
        return undefined;
    }
  }

  #inOutput(question: Question, start: Named<'module'>): string | undefined {
    const output = outputAt(start);
    if (!output || isEditable(output.block, this.context)) return this.#bridges?.toChild(start, question);
    const answer = new Answers(this.context).better({ ...question, optional: false }, output.value);
    const restated = answer && inCallerTerms(answer, start.child, this.context);
    const call = `module.${start.child.path.at(-1)}`;
    if (restated) this.notes.add(`The fix restates what ${call} works out. Keep it in step with that call.`);
    return restated;
  }

  /** A branch that reads an instance is only taken where that is there, so a test for the instance is true. */
  #inBranch(question: Question, subject: Subject): string {
    const answer = this.to(question, subject);
    const read = instanceReadOf(subject.expression, subject.node, this.context);
    if (read?.exists === undefined || question.about === 'length') return answer;
    return answer === read.exists || answer === read.isSet ? 'true' : answer;
  }

  #orElse(question: Question, subject: Subject, optional: string | undefined): string | undefined {
    if (optional === undefined || question.optional) return optional;
    const plain = this.#plain(question, subject);
    // `coalesce` fails on two nulls.
    return this.#mayFail(question, subject)
      ? `(${optional} != null ? ${optional} : ${plain})`
      : `coalesce(${optional}, ${plain})`;
  }

  #byKey(question: Question, subject: Subject, elements: Subject, key: () => string): string | undefined {
    const answers = this.better({ ...question, optional: true }, elements);
    return this.#orElse(question, subject, answers && `try(${pathText(parsed(answers), [parsed(key())])}, null)`);
  }

  #inElement(question: Question, subject: Subject, { binder, collection, path }: Named<'element'>): string | undefined {
    const key = binder.kind === 'for' ? binder.keyName?.name : binder.type === 'dynamic' ? undefined : 'each.key';

    // An optional answer may go into a copy of the loop, which would lack a key that is added to the original.
    const bridges = question.optional ? undefined : this.#bridges;
    const name = key !== undefined ? () => key : bridges && binder.kind === 'for' && (() => bridges.keyOf(binder));
    // A set's keys are its values, which are not known.
    const hasUnknownKeys = (value: Value): boolean => value.kind === 'set' && holdsUnknown(value);
    if (key !== undefined && isHidden(key, binder, subject)) return undefined;
    if (!name || valuesOf(collection, subject.node, this.context).some(hasUnknownKeys)) return undefined;
    return this.#byKey(question, subject, { expression: collection, path: [EVERY, ...path], node: subject.node }, name);
  }

  #inExpression(question: Question, subject: Subject): string | undefined {
    const { expression, path, node } = subject;
    const [step, ...rest] = path;
    const ask = (inner: Expression, at: readonly Key[]): string =>
      this.to(question, { expression: inner, path: at, node });
    if (expression.kind === 'conditional') return this.#follow(question, subject);
    if (step === EVERY) return this.#forEvery(question, expression, rest, node);
    if (isFixed(step)) {
      const item = itemUnder(expression, step);
      return item ? ask(item, rest) : inMerge(question, subject, this);
    }
    if (step !== undefined) return undefined;

    const [map, key, fallback] = argumentsOf(expression, 'lookup');
    if (map && key && fallback) {
      const entry = { expression: map, path: [keyOf(key)], node };
      const found = isKnown(map, node, this.context) ? this.to(question, entry) : this.better(question, entry);
      const name = keyAsText(key, node, this.context);
      return found && either(`contains(keys(${textOf(map)}), ${name})`, found, ask(fallback, []));
    }
    const attempts = argumentsOf(expression, 'try');
    if (attempts.length > 1) return inTry(question, attempts, node, this);
    if (question.about === 'length') return lengthOf(expression, node, question, this);
    const [converted] = argumentsOf(expression, 'tostring');
    if (converted) return ask(converted, []);
    return question.about === 'not-null' || question.blanks ? undefined : this.#inJoin(question, expression, node);
  }

  #inJoin({ optional }: Question, call: Expression, node: ModuleNode): string | undefined {
    const [separator, list, surplus] = argumentsOf(call, 'join');
    if (!separator || !list || surplus) return undefined;
    if (isNeverEmpty({ expression: list, path: [EVERY], node }, this.context))
      return `length(${blockUnder(list, node) ?? textOf(list)}) > 0`;
    // Any other separator shows between two empty elements.
    if (!isLiteral(separator, '') || optional) return undefined;
    const length = this.better({ about: 'length', compact: true }, whole(list, node));
    return length && `${asOperand(length, '>')} > 0`;
  }

  #forEvery(question: Question, collection: Expression, path: readonly Key[], node: ModuleNode): string | undefined {
    const ask = (expression: Expression): string => this.to(question, { expression, path, node });
    if (collection.kind === 'object' || collection.kind === 'tuple') {
      const entries = collection.items.map((item, position): [string, string] => {
        if (item.kind !== 'object-item') return [String(position), ask(item)];
        const key = keyOf(item.key);
        return [isFixed(key) ? objectKey(String(key)) : textOf(item.key), ask(item.value)];
      });
      const answered = entries.filter(([, answer]) => answer !== 'null');
      if (answered.length === 0) return undefined;
      return `{\n${answered.map(([key, answer]) => `${key} = ${answer}\n`).join('')}}`;
    }
    if (collection.kind === 'for' && !collection.groups) {
      const answer = ask(collection.value);
      if (answer === 'null') return undefined;
      const relayed = relayedBy(collection, answer);
      if (relayed) return relayed;
      const edited = textWith(collection, [replace(collection.value, answer)]);
      if (collection.key) return edited;
      const taken = referencesIn(collection).map(({ root }) => root);
      const [position, each] = ['index', 'answer'].map((name) => freshName(name, (other) => taken.includes(other)));
      return `{ for ${position}, ${each} in ${edited} : ${position} => ${each} }`;
    }
    const [converted] = argumentsOf(collection, 'tomap', 'tolist');
    if (converted) return this.better(question, { expression: converted, path: [EVERY, ...path], node });
    const maps = argumentsOf(collection, 'merge');
    const answers = maps.map((map) => this.better(question, { expression: map, path: [EVERY, ...path], node }));
    const first = answers.findIndex((answer) => answer !== undefined);
    if (first < 0) return undefined;
    // A later map overrides each of its keys, also those that it has no answer for.
    const merged = maps
      .flatMap((map, position) => [
        position > first ? `{ for key in keys(merge({}, ${textOf(map)})) : key => null }` : undefined,
        answers[position],
      ])
      .filter((answer) => answer !== undefined);
    return merged.length > 1 ? `merge(${merged.join(', ')})` : merged[0];
  }
}

/** Whether the question fails on some values. */
function canFail(question: Question, { path }: Subject): boolean {
  return question.about === 'length' || path.length > 0 || failsOnNull(question);
}

function lacksPart({ expression, path: [step] }: Subject): boolean {
  const owner = unwrap(expression);
  const isWrittenOut = isLiteral(owner, null) || owner.kind === 'tuple' || hasFixedKeys(owner);
  return isFixed(step) && isWrittenOut && !itemUnder(owner, step);
}

function isAlwaysSo({ about, blanks }: Question, subject: Subject, context: Context): boolean {
  if (about === 'length') return false;
  if (blanks?.word !== undefined) return isNeverWord(blanks.word, subject, context);
  if (blanks) return isNeverSpaces(subject, context);
  return (about === 'not-null' ? isNeverNull : isNeverEmpty)(subject, context);
}

/** Whether the name of a loop's key means something else where its element is read. */
function isHidden(key: string, binder: Node, { expression, node }: Subject): boolean {
  const around = nodesAround(expression, node.module);
  return around.slice(0, around.indexOf(binder) + 1).some((loop) => {
    if (loop.kind !== 'for' && loop.kind !== 'template-for') return false;
    return loop.valueName.name === key || (loop !== binder && loop.keyName?.name === key);
  });
}
