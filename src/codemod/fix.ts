import type { Catalog } from '../catalog/facts.ts';
import type { StateSources } from '../config/state.ts';
import type { Workspace } from '../config/workspace.ts';
import type { Span } from '../hcl/ast.ts';
import type { Finding } from '../plan/finding.ts';
import type { Context, Transform } from './transform.ts';

export interface FixOptions {
  readonly catalog: Catalog;
  readonly transforms: readonly Transform[];
  readonly states: StateSources;
  /** What the user says of the roots. Left out, it is inferred for each. */
  readonly deployment?: 'deployed' | 'undeployed';
  /** Those of the named roots that `--since` leaves. */
  readonly affectedRoots?: readonly string[];
  readonly unsafe?: boolean;
  readonly preventive?: boolean;
  readonly vendor?: boolean;
  readonly transformOptions?: Context['options'];
  /** Whether a baseline takes a finding for granted. */
  readonly isInBaseline?: (finding: Finding) => boolean;
  /** The shell command that repeats this run as a write, with these arguments added. */
  rerun(args: readonly string[]): string;
}

/** `unproved` is for a file that a user's own transform rewrote. */
export type FixStatus = 'safe' | 'needs-state' | 'unsafe' | 'unproved';

/** What must be mended or given before a fix is safe. */
export type Obstacle = 'state' | 'moved-blocks' | 'broken-caller' | 'computed-source';

/** One instance, or module instance, that gets a new address. Keys that are not known read `[*]`. */
export interface AddressChange {
  /** The root's folder. */
  readonly root: string;
  readonly from: string;
  readonly to: string;
  /** Whether the fix holds a `moved` block for it. */
  readonly covered: boolean;
}

export interface FileChange {
  readonly path: string;
  /** Undefined for a new file. */
  readonly before: string | undefined;
  readonly after: string;
}

/** A change, proved unless its status says not. It is taken whole or not at all. */
export interface Fix {
  /** Where it took several transforms, the first. */
  readonly transform: string;
  readonly title: string;
  /** The first edit. */
  readonly at: Span;
  readonly status: FixStatus;
  /** Why it is not `safe`, and what unlocks it, in whole sentences. */
  readonly holds: readonly string[];
  /** The kinds of those reasons, apart from plain assumptions. */
  readonly obstacles: readonly Obstacle[];
  readonly notes: readonly string[];
  /** What the user must see even in a short report, such as that a root was only inferred to be undeployed. */
  readonly warnings: readonly string[];
  readonly addressChanges: readonly AddressChange[];
  /** Against the workspace that it was proved on. */
  readonly changes: readonly FileChange[];
  /** The folders of the roots and libraries that use a changed file. */
  readonly roots: readonly string[];
  /** The workspace with the fix applied. */
  readonly workspace: Workspace;
}

export function isHeld({ status }: Fix): boolean {
  return status === 'needs-state' || status === 'unsafe';
}

export function isWritable(fix: Fix, { unsafe }: FixOptions): boolean {
  return !isHeld(fix) || (fix.status === 'unsafe' && unsafe === true);
}
