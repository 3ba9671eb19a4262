import { type Context, type Expression, type ModuleNode, textOf, typeOf, unwrap } from '../../../src/codemod/api.ts';
import { blockUnder, choiceOf } from '../reading/choices.ts';
import { isKnown, valuesOf } from '../reading/first-plans.ts';
import { isNeverEmpty } from '../reading/guarantees.ts';
import { mayHoldIdentifierOf } from '../reading/overlaps.ts';
import { apart, ownersIn, ownersOf } from '../reading/owners.ts';
import { EVERY } from '../reading/paths.ts';
import { sourcesOf } from '../reading/sources.ts';
import { definitionOf, type Subject, whole } from '../reading/subjects.ts';
import { argumentsOf, isBlank } from '../syntax.ts';
import { itemText, parsed } from '../text.ts';
import type { Filters, Presence } from './questions.ts';

/** One entry of a list, or a run of them. */
export interface Piece {
  /** The filters leave a `kept` piece as it is, and Terraform can apply them to a `known` one while planning. */
  readonly kind: 'kept' | 'known' | 'open';
  readonly expression: Expression;
  readonly isList: boolean;
  /** The entry as the user wrote it, for its comments. */
  readonly written: Expression;
}

interface Branches {
  readonly kind: 'branches';
  readonly condition: string;
  readonly whenTrue: readonly Part[];
  readonly whenFalse: readonly Part[];
  readonly written: Expression;
}

export type Part = Piece | Branches;

export function piecesIn(parts: readonly Part[]): Piece[] {
  return parts.flatMap((part) => (part.kind === 'branches' ? piecesIn([...part.whenTrue, ...part.whenFalse]) : [part]));
}

/** What is needed of `Answers`, which itself splits lists. */
interface Answerer {
  readonly context: Context;
  isSwitchedOnForGood(about: Presence, subject: Subject): boolean;
}

/** Takes a list apart, as far as is needed to tell what `compact` and `distinct` do to each piece. */
export class ListSplitter {
  readonly #filters: Filters;
  readonly #node: ModuleNode;
  readonly #context: Context;
  readonly #answers: Answerer;

  constructor(filters: Filters, node: ModuleNode, answers: Answerer) {
    this.#filters = filters;
    this.#node = node;
    this.#context = answers.context;
    this.#answers = answers;
  }

  list(written: Expression): Part[] {
    const [node, context] = [this.#node, this.#context];
    const piece = (kind: Piece['kind']): Part[] => [{ kind, expression: written, isList: true, written }];
    const inner = unwrap(written);
    if (inner.kind === 'tuple') return inner.items.flatMap((item) => this.#entry(item));
    if (isKnown(written, node, context)) return piece('known');
    const lists = argumentsOf(inner, 'concat');
    if (lists.length > 0) return lists.flatMap((list) => this.list(list));
    const [nested] = argumentsOf(inner, 'flatten');
    if (nested?.kind === 'tuple') return nested.items.flatMap((item) => this.#flattened(item));
    if (inner.kind === 'conditional') {
      const [whenTrue, whenFalse] = [this.list(inner.whenTrue), this.list(inner.whenFalse)];
      return [{ kind: 'branches', condition: textOf(inner.condition), whenTrue, whenFalse, written }];
    }
    const [filtered] = argumentsOf(
      inner,
      'tolist',
      ...(['compact', 'distinct'] as const).filter((name) => this.#filters[name]),
    );
    if (filtered && !this.#isSet(filtered)) return this.list(filtered);
    const isKept = this.#filters.distinct
      ? ownersIn(inner, node, context)
      : isNeverEmpty({ expression: inner, path: [EVERY], node }, context);
    if (isKept) return piece('kept');
    const definition = definitionOf(inner, node);
    const parts = definition === inner ? [] : this.list(definition);
    return parts.length > 1 ||
      parts.some(({ kind }) => kind !== 'open') ||
      piecesIn(parts).some(({ isList }) => !isList)
      ? parts
      : piece('open');
  }

  /** Undefined where two pieces that are not known may hold the same value, or one may hold a known value. */
  owners(parts: readonly Part[]): string[] | undefined {
    const owners = this.#ownersAmong(parts);
    const isRepeated = ({ kind, expression, isList }: Piece): boolean =>
      kind === 'known' &&
      mayHoldIdentifierOf(owners ?? [], { expression, path: isList ? [EVERY] : [], node: this.#node }, this.#context);
    return owners?.length && piecesIn(parts).some(isRepeated) ? undefined : owners;
  }

  #ownersAmong(parts: readonly Part[]): string[] | undefined {
    return apart(
      parts.map((part) => {
        if (part.kind === 'known') return [];
        if (part.kind === 'branches') {
          const [yes, no] = [this.#ownersAmong(part.whenTrue), this.#ownersAmong(part.whenFalse)];
          return yes && no && [...yes, ...no];
        }
        return part.isList
          ? ownersIn(part.expression, this.#node, this.#context)
          : this.#ownersOf(whole(part.expression, this.#node), this.#filters.compact === true);
      }),
    );
  }

  #ownersOf(subject: Subject, dropsEmpty: boolean): string[] | undefined {
    const owners = ownersOf(subject, dropsEmpty, this.#context);
    if (owners || dropsEmpty) return owners;
    const unlessBlank = ownersOf(subject, true, this.#context);
    return unlessBlank && this.#answers.isSwitchedOnForGood('filled', subject) ? unlessBlank : undefined;
  }

  #entry(expression: Expression): Part[] {
    const [node, context] = [this.#node, this.#context];
    const { compact, distinct } = this.#filters;
    const piece = (kind: Piece['kind']): Part[] => [{ kind, expression, isList: false, written: expression }];
    const subject = whole(expression, node);
    if (isKnown(expression, node, context)) return piece('known');
    if (distinct ? this.#ownersOf(subject, false) : isNeverEmpty(subject, context)) return piece('kept');
    const definition = definitionOf(expression, node);
    const [only] = compact ? argumentsOf(definition, 'one') : [];
    if (only && blockUnder(only, node)) return this.list(only).map((part) => ({ ...part, written: expression }));
    const choice = choiceOf(definition, node, context);
    if (!choice) return piece('open');
    const branch = (value: Expression): Part[] => (compact && isBlank(value) ? [] : this.#entry(value));
    return [
      {
        kind: 'branches',
        condition: choice.condition,
        whenTrue: branch(choice.whenTrue),
        whenFalse: branch(choice.whenFalse),
        written: expression,
      },
    ];
  }

  #flattened(item: Expression): Part[] {
    const [node, context] = [this.#node, this.#context];
    const holdsText = (path: readonly (typeof EVERY)[]): boolean =>
      sourcesOf({ expression: item, path, node }, context).every(
        (source) =>
          (source.kind === 'resource' && source.fact?.type === 'string') ||
          (source.kind === 'expression' && ['literal', 'template'].includes(source.expression.kind)),
      );
    if (holdsText([])) return this.#entry(item);
    if (holdsText([EVERY])) return this.list(item);
    const kind = isKnown(item, node, context) ? 'known' : 'open';
    return [{ kind, expression: parsed(`flatten([${textOf(item)}])`), isList: true, written: item }];
  }

  #isSet(list: Expression): boolean {
    return valuesOf(list, this.#node, this.#context).some((value) => typeOf(value).kind === 'set');
  }
}

/** A list of the known values among the parts, before any filter. Undefined if there are none. */
export function knownValuesOf(parts: readonly Part[]): string | undefined {
  const lists = parts.flatMap((part) => {
    if (part.kind === 'known') return part.isList ? textOf(part.expression) : `[${itemText(part.expression)}]`;
    if (part.kind !== 'branches') return [];
    const [yes, no] = [knownValuesOf(part.whenTrue), knownValuesOf(part.whenFalse)];
    return (yes ?? no) ? `${part.condition} ? ${yes ?? '[]'} : ${no ?? '[]'}` : [];
  });
  return lists.length > 1 ? `concat(${lists.join(', ')})` : lists[0];
}
