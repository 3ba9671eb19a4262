import { isOutOfSight, someNodeUnder } from '../config/tree.ts';
import type { Workspace } from '../config/workspace.ts';
import type { Plan } from '../plan/check.ts';
import { commentsIgnoring, type IgnoreComment, ignoreCommentsOf } from './ignores.ts';

const idOf = ({ at, ordinal }: IgnoreComment): string => `${ordinal} ${at.source.path}`;

/** Which `tffix-ignore` comments a run has met, and which of them did any work. */
export class IgnoreLedger {
  readonly #met = new Map<string, IgnoreComment>();
  readonly #used = new Set<string>();
  readonly #checked = new Set<string>();
  readonly #ignored = new Set<string>();

  get ignoredFindings(): number {
    return this.#ignored.size;
  }

  /** Takes the plans of a root as it is on disk first, and then as fixes leave it, since they may uncover a finding. */
  note(plans: readonly Plan[]): void {
    for (const { evaluation, findings } of plans) {
      const { root } = evaluation;
      if (!someNodeUnder(root.tree, isOutOfSight)) this.#checked.add(root.dir);
      for (const comment of ignoreCommentsOf(root)) {
        if (!this.#met.has(idOf(comment))) this.#met.set(idOf(comment), comment);
      }
      for (const finding of findings) {
        const comments = commentsIgnoring(finding);
        for (const comment of comments) this.#used.add(idOf(comment));
        if (comments.length > 0 && !finding.blocked) this.#ignored.add(`${root.dir}\0${finding.address}`);
      }
    }
  }

  /** The comments without a reason, and those that no root needs. A root that was not checked whole may need any. */
  idle(workspace: Workspace): IgnoreComment[] {
    const isSettled = ({ at }: IgnoreComment): boolean =>
      workspace.callersOf(at.source.path).every((dir) => this.#checked.has(dir));
    return [...this.#met.values()].filter(
      (comment) =>
        !this.#used.has(idOf(comment)) &&
        workspace.isEditable(comment.at.source.path) &&
        (!comment.hasReason || isSettled(comment)),
    );
  }
}
