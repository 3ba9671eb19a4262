import type { ModuleNode, Root } from '../config/model.ts';
import type { Block, HclFile, Source, Span } from '../hcl/ast.ts';
import { textOf } from '../hcl/edits.ts';
import type { Finding } from '../plan/finding.ts';
import { unfold } from '../plan/trace.ts';

/** The end of the directive's name. A search is many times quicker where the first letter is rare. */
const MARKER = 'x-ignore';
const DIRECTIVE = /^(?:#|\/\/|\/\*)[\s*#/]*tffix-ignore(?![\w-])(?:[ \t]*:(.*))?/s;

/** A `# tffix-ignore: reason`. */
export interface IgnoreComment {
  readonly at: Span;
  /** Its place among those of its file, which a fix does not change. */
  readonly ordinal: number;
  /** Without one it ignores nothing. */
  readonly hasReason: boolean;
  /** The line of code that it speaks of. */
  readonly line: Span | undefined;
  /** The block whose header that line is. */
  readonly block: Block | undefined;
}

const byFile = new WeakMap<HclFile, readonly IgnoreComment[]>();
const byRoot = new WeakMap<Root, readonly IgnoreComment[]>();

/** Those in the user's own files. A third-party module cannot silence its own failures. */
export function ignoreCommentsOf(root: Root): readonly IgnoreComment[] {
  const inTree = (node: ModuleNode): IgnoreComment[] =>
    node.origin === 'local'
      ? [...node.module.files.flatMap(ignoreCommentsIn), ...[...node.children.values()].flatMap(inTree)]
      : [];
  const comments = byRoot.get(root) ?? [...new Set(inTree(root.tree))];
  byRoot.set(root, comments);
  return comments;
}

function ignoreCommentsIn(file: HclFile): readonly IgnoreComment[] {
  const comments = byFile.get(file) ?? (file.source.text.includes(MARKER) ? readComments(file) : []);
  byFile.set(file, comments);
  return comments;
}

export function commentsIgnoring(finding: Finding): IgnoreComment[] {
  const comments = ignoreCommentsOf(finding.root).filter(({ hasReason }) => hasReason);
  const places = comments.length > 0 ? placesOf(finding) : [];
  return comments.filter((comment) => places.some((place) => speaksOf(comment, place)));
}

/** The failing block, the calls that lead to it, and every step from the causes. */
function placesOf({ block, argument, module, trace }: Finding): Span[] {
  const places: (Span | undefined)[] = [block, argument];
  for (let node: ModuleNode | undefined = module.node; node; node = node.parent) places.push(node.call);
  for (const { step, origin } of unfold(trace)) places.push(step?.expression, origin?.at, origin?.waitsFor?.at);
  return places.filter((place) => place !== undefined);
}

function speaksOf({ line, block }: IgnoreComment, { source, start, end }: Span): boolean {
  if (line?.source.path !== source.path) return false;
  const holds = (span: Span, offset: number): boolean => span.start <= offset && offset < span.end;
  return holds(line, start) || holds(line, end - 1) || (block !== undefined && holds(block, start));
}

function readComments({ source, comments, body }: HclFile): IgnoreComment[] {
  const code = withoutComments(source, comments);
  const directives = comments.flatMap((at) => {
    const match = DIRECTIVE.exec(textOf(at));
    return match ? [{ at, hasReason: /[\p{L}\p{N}]/u.test(match[1] ?? '') }] : [];
  });
  return directives.map((directive, ordinal) => {
    const line = lineOf(directive.at, code);
    const block = line && body.blocks.find(({ start }) => line.start <= start && start < line.end);
    return { ...directive, ordinal, line, block };
  });
}

/** Each comment becomes a row of NULs, so that offsets stay and a comment of several lines is one. */
function withoutComments({ text }: Source, comments: readonly Span[]): string {
  const blanked = comments.map(
    ({ start, end }, index) => text.slice(comments[index - 1]?.end ?? 0, start) + '\0'.repeat(end - start),
  );
  return blanked.join('') + text.slice(comments.at(-1)?.end ?? 0);
}

/** The comment's own line if there is code on it, or else the next that has any. An empty line ends the search. */
function lineOf({ source, start: from }: Span, code: string): Span | undefined {
  for (let start = code.lastIndexOf('\n', from) + 1; start < code.length; ) {
    const end = code.indexOf('\n', start) + 1 || code.length;
    const line = code.slice(start, end);
    if (line.replaceAll('\0', '').trim() !== '') return { source, start, end };
    if (!line.includes('\0')) return undefined;
    start = end;
  }
  return undefined;
}
