import {
  type Context,
  commentsOf,
  commentsWithin,
  type Edit,
  type Expression,
  freeVariables,
  freshName,
  type ModuleNode,
  type Proposal,
  referencesIn,
  replace,
  type Step,
  textOf,
  textWith,
  unwrap,
} from '../../src/codemod/api.ts';
import type { Answers } from '../shared/answers/answers.ts';
import { Companions } from '../shared/answers/companions.ts';
import { knownValuesOf, ListSplitter, type Part, type Piece, piecesIn } from '../shared/answers/list-parts.ts';
import type { Filters } from '../shared/answers/questions.ts';
import { isKnown } from '../shared/reading/first-plans.ts';
import { isAlwaysThere, isNeverNull, isText } from '../shared/reading/guarantees.ts';
import { isAlikeWhereLinked } from '../shared/reading/linked-files.ts';
import { isOwnIdentifier } from '../shared/reading/owners.ts';
import { EVERY } from '../shared/reading/paths.ts';
import { definitionOf, startOf, whole } from '../shared/reading/subjects.ts';
import { mayTellTypesWhereOff } from '../shared/reading/switched-off.ts';
import { holderOf, isGuarded, isTried, replaceOperand } from '../shared/surroundings.ts';
import { argumentsOf } from '../shared/syntax.ts';
import { either, itemText, parsed } from '../shared/text.ts';
import { compactByInstance } from './compact-by-instance.ts';

/** Some of the arguments of the new `concat`, with the comments around them. */
interface Line {
  readonly text: string;
  readonly written: Expression | undefined;
}

const WIDEST = 90;

/** Applies `compact` and `distinct` only to those parts of a list that they could change. */
export function* filterByPart({ expression: call, scope }: Step, context: Context): Iterable<Proposal> {
  const { node } = scope.module;
  const { list, filters } = peeled(call);
  if (call.kind !== 'call' || list === call) return;
  const title = `keep new values out of \`${call.name}\``;

  const companions = new Companions(context);
  const splitter = new ListSplitter(filters, node, companions.answers);
  const parts = splitter.list(list);
  const isHopeless = piecesIn(parts).some(({ kind, isList }) => kind === 'open' && isList);
  const byInstance = isHopeless && !filters.distinct ? compactByInstance(list, node, companions.answers) : undefined;
  const byKey = filters.distinct ? distinctByKey(list, node, context) : byInstance;
  if (byKey === undefined && (isHopeless || (filters.distinct && !splitter.owners(parts)))) return;

  if (!isAlikeWhereLinked(call, node, context)) return;

  // A function fails on a null list, and a `try` then gives its fallback.
  const mayBeNull = ({ kind, expression, isList }: Piece): boolean =>
    kind === 'kept' && isList && !isNeverNull(whole(expression, node), context);
  if (isTried(call, node.module) && piecesIn(parts).some(mayBeNull)) return;

  const isUntouched =
    parts.every(({ kind }) => kind === 'kept') &&
    piecesIn(parts).every(({ expression, written }) => expression === written);
  const home = mayFailElsewhere(call, piecesIn(parts), node, context) ? undefined : soleDefinition(list, node);
  const text =
    byKey ?? (isUntouched ? textOf(list) : new Writer(filters, node, companions.answers, home ?? call).list(parts, []));
  if (home && !isAlikeWhereLinked(home, node, context)) return;
  // `distinct` turns a number among ids into a string, and the proof does not know the type of what is opaque.
  const mayBeOtherType = (piece: Piece): boolean =>
    piece.kind === 'known' && !filters.compact && !holdsText(piece, node, context);
  const needsList =
    mayTellTypesWhereOff(node, context) || (byKey === undefined && piecesIn(parts).some(mayBeOtherType));
  // An empty result of `compact` is a list of strings, and `tolist` gives it no type.
  const asStrings = filters.compact ? [`concat(compact([]), tolist(${text}))`] : [];
  for (const typed of [...(needsList ? [] : [text]), `tolist(${text})`, ...asStrings]) {
    const edits: Edit[] =
      home && byKey === undefined && !isUntouched
        ? [replace(home, typed), replace(call, textOf(list))]
        : [replaceOperand(call, typed, node.module)];
    yield companions.addedTo({ title, edits });
  }
}

function peeled(expression: Expression): { list: Expression; filters: Filters } {
  const call = unwrap(expression);
  const [inner] = argumentsOf(call, 'compact', 'distinct');
  if (!inner || call.kind !== 'call') return { list: expression, filters: {} };
  const { list, filters } = peeled(inner);
  return { list, filters: { ...filters, [call.name]: true } };
}

function holdsText({ expression, isList }: Piece, node: ModuleNode, context: Context): boolean {
  return isText({ expression, path: isList ? [EVERY] : [], node }, context);
}

/** A local is evaluated for all inputs, also for those that a guard or a `try` keeps from failing the call. */
function mayFailElsewhere(call: Expression, pieces: readonly Piece[], node: ModuleNode, context: Context): boolean {
  const filtered = pieces.filter(({ kind }) => kind === 'known');
  const mayBeNull = ({ expression, isList }: Piece): boolean => {
    const holder = holderOf(expression, node.module);
    const failsAnyway = holder?.kind === 'call' && holder.name === 'concat';
    return isList && !failsAnyway && !isAlwaysThere(whole(expression, node), context);
  };
  if (isTried(call, node.module) && !filtered.every((piece) => holdsText(piece, node, context))) return true;
  return isGuarded(call, node.module) && filtered.some(mayBeNull);
}

/** The value of a local that nothing else uses, which can be rewritten where it stands. */
function soleDefinition(list: Expression, node: ModuleNode): Expression | undefined {
  const start = startOf(whole(list, node));
  if (start.kind !== 'local' || start.path.length > 0) return undefined;
  const uses = node.module.files
    .flatMap(({ body }) => referencesIn(body))
    .filter(({ root, steps }) => root === 'local' && steps[0] === start.name);
  return uses.length === 1 ? start.expression : undefined;
}

/** Identifiers that a loop looks up are the same just where their keys are. */
function distinctByKey(list: Expression, node: ModuleNode, context: Context): string | undefined {
  const loops = definitionOf(list, node);
  const element = elementOf(loops, false);
  if (!element) return undefined;
  const start = startOf(whole(element, node));
  const [key, attribute, further] = start.path;
  if (start.kind !== 'resource' || typeof key !== 'object' || typeof attribute !== 'string' || further !== undefined)
    return undefined;
  if (!isOwnIdentifier(whole(element, node), start.resource, context) || !isKnown(key, node, context)) return undefined;
  return `[for key in distinct(${textWith(loops, [replace(element, textOf(key))])}) : ${start.resource.address}[key].${attribute}]`;
}

/** What a loop gives, or the innermost of those under a `flatten`. */
function elementOf(list: Expression, isFlattened: boolean): Expression | undefined {
  const [nested] = argumentsOf(list, 'flatten');
  if (nested) return elementOf(nested, true);
  if (list.kind !== 'for' || list.key) return undefined;
  return (isFlattened && elementOf(list.value, true)) || list.value;
}

class Writer {
  readonly #filters: Filters;
  readonly #node: ModuleNode;
  readonly #answers: Answers;
  readonly #replaced: Expression;

  constructor(filters: Filters, node: ModuleNode, answers: Answers, replaced: Expression) {
    this.#filters = filters;
    this.#node = node;
    this.#answers = answers;
    this.#replaced = replaced;
  }

  /** `earlier` holds the parts before these, whose known values `distinct` must not let through again. */
  list(parts: readonly Part[], earlier: readonly Part[], isOutermost = true): string {
    const runs = runsOf(parts);
    const lines = runs.map((run, position): Line => {
      const before = [...earlier, ...runs.slice(0, position).flat()];
      return {
        text: this.#run(run, before, isOutermost),
        written: run.length === 1 && isOutermost ? run[0]?.written : undefined,
      };
    });
    const written = lines.map((line) => this.#commented(line)).join('');
    const loose = isOutermost ? commentsWithin(this.#replaced).filter((comment) => !written.includes(comment)) : [];
    const inline = lines.map(({ text }) => text).join(', ');
    const hasComments = loose.length > 0 || written !== lines.map(({ text }) => `${text},\n`).join('');
    if (!hasComments && lines.length <= 1) return inline || '[]';
    if (!hasComments && inline.length <= WIDEST && !inline.includes('\n')) {
      const items = lines
        .map(({ text }) => parsed(text))
        .map((part) => (part.kind === 'tuple' ? part.items : undefined));
      return items.every((each) => each !== undefined)
        ? `[${items.flat().map(textOf).join(', ')}]`
        : `concat(${inline})`;
    }
    return `concat(\n${loose.map((comment) => `${comment}\n`).join('')}${written})`;
  }

  #commented({ text, written }: Line): string {
    const { source, start, end } = this.#replaced;
    const isMoved = written?.source === source && written.start > start && written.end < end;
    const { leading, trailing } = isMoved ? commentsOf(written) : { leading: [], trailing: undefined };
    return `${leading.map((comment) => `${comment}\n`).join('')}${text},${trailing ? ` ${trailing}` : ''}\n`;
  }

  #run(run: readonly Part[], earlier: readonly Part[], isOutermost: boolean): string {
    const [first] = run;
    if (!first) return '[]';
    if (first.kind === 'branches')
      return either(
        first.condition,
        this.list(first.whenTrue, earlier, false),
        this.list(first.whenFalse, earlier, false),
      );
    if (first.kind === 'open') return this.#optional(first);
    const list = first.isList ? textOf(first.expression) : this.#tuple(piecesIn(run), isOutermost);
    if (first.kind === 'kept') return list;
    const { compact, distinct } = this.#filters;
    const compacted = compact ? `compact(${list})` : list;
    if (!distinct) return compacted;
    const filtered = first.isList || run.length > 1 ? `distinct(${compacted})` : compacted;
    const known = knownValuesOf(earlier);
    if (known === undefined || areDifferentTexts([...earlier, ...run])) return filtered;
    const taken = piecesIn(earlier).flatMap(({ expression }) => freeVariables(expression).map(({ name }) => name));
    const item = freshName('item', (name) => taken.includes(name));
    return `[for ${item} in ${filtered} : ${item} if !contains(${known}, ${item})]`;
  }

  #tuple(pieces: readonly Piece[], isOutermost: boolean): string {
    const texts = pieces.map(({ expression }) => itemText(expression));
    const lines = pieces
      .map(({ expression, written }) =>
        this.#commented({ text: itemText(expression), written: isOutermost ? written : undefined }),
      )
      .join('');
    const isPlain = lines === texts.map((text) => `${text},\n`).join('') && texts.join(', ').length <= WIDEST;
    return isPlain || pieces.length === 1 ? `[${texts.join(', ')}]` : `[\n${lines}]`;
  }

  /** An entry that may be empty. */
  #optional({ expression }: Piece): string {
    const question = { about: 'filled' } as const;
    const answer = this.#filters.compact ? this.#answers.to(question, whole(expression, this.#node)) : 'true';
    return either(answer, `[${itemText(expression)}]`, '[]');
  }
}

/** Whether the known values are all written out, so that any reader sees that none comes twice. */
function areDifferentTexts(parts: readonly Part[]): boolean {
  const known = piecesIn(parts).filter(({ kind }) => kind === 'known');
  const texts = known.flatMap(({ expression }) =>
    expression.kind === 'literal' && typeof expression.value === 'string' ? expression.value : [],
  );
  return new Set(texts).size === known.length;
}

/** Neighbouring entries of one kind share a tuple. */
function runsOf(parts: readonly Part[]): Part[][] {
  const isEntry = (part: Part | undefined): boolean =>
    (part?.kind === 'kept' || part?.kind === 'known') && !part.isList;
  const runs: Part[][] = [];
  for (const part of parts) {
    const run = runs.at(-1);
    if (run && isEntry(part) && isEntry(run[0]) && run[0]?.kind === part.kind) run.push(part);
    else runs.push([part]);
  }
  return runs;
}
