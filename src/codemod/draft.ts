import type { Workspace } from '../config/workspace.ts';
import type { Source } from '../hcl/ast.ts';
import type { Edit } from '../hcl/edits.ts';
import { rewrite } from '../hcl/layout.ts';
import { rescueComments } from './stranded-comments.ts';
import type { Proposal, Transform } from './transform.ts';

export interface Stage {
  readonly transform: Transform;
  readonly proposal: Proposal;
}

/** One or more proposals, applied in turn in memory and not yet proved. */
export interface Draft {
  readonly stages: readonly Stage[];
  readonly workspace: Workspace;
  /** The new text of each file that it changes or adds. */
  readonly texts: ReadonlyMap<string, string>;
}

export function emptyDraft(workspace: Workspace): Draft {
  return { stages: [], workspace, texts: new Map() };
}

/** Undefined if the proposal changes nothing, or touches a file that is not to be edited. */
export function extendDraft(draft: Draft, stage: Stage): Draft | undefined {
  const { edits, files = new Map<string, string>() } = stage.proposal;
  const byPath = new Map<string, { source: Source; edits: Edit[] }>();
  for (const edit of edits) {
    const file = byPath.get(edit.source.path) ?? { source: edit.source, edits: [] };
    byPath.set(edit.source.path, file);
    file.edits.push(edit);
  }
  const { workspace } = draft;
  if (![...byPath.keys()].every((path) => workspace.isEditable(path))) return undefined;
  if ([...files.keys()].some((path) => workspace.source(path))) return undefined;

  const texts = new Map(files);
  for (const [path, file] of byPath) {
    const text = rewriteOnce(file.source, [...rescueComments(file.source, file.edits, edits), ...file.edits]);
    if (text !== file.source.text) texts.set(path, text);
  }
  if (texts.size === 0) return undefined;
  return {
    stages: [...draft.stages, stage],
    workspace: workspace.withTexts(texts),
    texts: new Map([...draft.texts, ...texts]),
  };
}

const lastRewrites = new WeakMap<Source, { readonly edits: string; readonly text: string }>();

/** Each caller of a module asks for the same edits to it, and laying out a file takes a while. */
function rewriteOnce(source: Source, edits: readonly Edit[]): string {
  const key = JSON.stringify(edits.map(({ start, end, text }) => [start, end, text]));
  const last = lastRewrites.get(source);
  const text =
    last?.edits === key && edits.every((edit) => edit.source === source) ? last.text : rewrite(source, edits);
  lastRewrites.set(source, { edits: key, text });
  return text;
}
