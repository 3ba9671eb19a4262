import { isInside } from '../../config/paths.ts';
import type { Workspace } from '../../config/workspace.ts';
import { replace } from '../../hcl/edits.ts';
import type { Plan } from '../../plan/check.ts';
import type { Stage } from '../draft.ts';
import type { Fix, FixOptions } from '../fix.ts';
import { Session } from '../session.ts';
import type { Rewriting } from './rewrite-files.ts';

/** Offers the rewritten files of a user's transform, one fix each. It plans nothing and proves nothing. */
export class FileSession extends Session {
  readonly #name: string;
  readonly #rewritings: readonly Rewriting[];

  constructor(workspace: Workspace, options: FixOptions, name: string, rewritings: readonly Rewriting[]) {
    super(workspace, { ...options, transforms: [], preventive: true });
    this.#name = name;
    this.#rewritings = rewritings;
  }

  override after(fix: Fix): Session {
    return new FileSession(fix.workspace, this.options, this.#name, this.#rewritings);
  }

  override plans(): Plan[] {
    return [];
  }

  override release(): void {}

  override *preventiveFixes(dir: string, skip: (stage: Stage) => boolean): Iterable<Fix> {
    const { workspace } = this;
    const transform = { name: this.#name, summary: '', rank: 'advised' } as const;
    for (const rewriting of this.#rewritings) {
      const { path, text } = rewriting.source;
      const home = workspace.selected.findLast((root) => isInside(root, path)) ?? workspace.selected[0];
      if (home !== dir || workspace.source(path)?.text !== text) continue;
      const fix = fixOf(rewriting, this.#name, workspace);
      if (!skip({ transform, proposal: { title: fix.title, edits: [replace(fix.at, '')] } })) yield fix;
    }
  }
}

export function fixOf({ source, after }: Rewriting, transform: string, base: Workspace): Fix {
  const { path, text: before } = source;
  let start = 0;
  while (start < before.length && before[start] === after[start]) start++;
  let workspace: Workspace | undefined;
  return {
    transform,
    title: `rewrite ${base.repository.disk.label(path)}`,
    at: { source, start, end: start },
    status: 'unproved',
    holds: [],
    obstacles: [],
    notes: [],
    warnings: [
      `What ${transform} changes is not proved, and may change what is deployed. Read a plan before you apply.`,
    ],
    addressChanges: [],
    changes: [{ path, before, after }],
    // Most runs need neither of these, and each takes time in step with the repository.
    get roots() {
      return base.callersOf(path);
    },
    get workspace() {
      workspace ??= base.withTexts(new Map([[path, after]]));
      return workspace;
    },
  };
}
