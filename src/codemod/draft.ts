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
    const text = rewrite(file.source, [...rescueComments(file.source, file.edits, edits), ...file.edits]);
    if (text !== file.source.text) texts.set(path, text);
  }
  if (texts.size === 0) return undefined;
  return {
    stages: [...draft.stages, stage],
    workspace: workspace.withTexts(texts),
    texts: new Map([...draft.texts, ...texts]),
  };
}
