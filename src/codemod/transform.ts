import type { Root } from '../config/model.ts';
import type { Block, Source } from '../hcl/ast.ts';
import type { Edit } from '../hcl/edits.ts';
import type { Plan } from '../plan/check.ts';
import type { Evaluation } from '../plan/evaluation.ts';
import type { Finding } from '../plan/finding.ts';

/** A transform only proposes. Nothing it yields is written unless the engine proves it. */
export interface Transform {
  readonly name: string;
  /** One line, for `--help`. */
  readonly summary: string;
  /** Where its proposals stand among those of other transforms. It is asked for none until that rank has its turn. */
  readonly rank: Rank;
  /** Candidate fixes for a finding, best first. */
  propose?(finding: Finding, context: Context): Iterable<Proposal>;
  /** For `--preventive`: changes to a root's own code where nothing fails yet, each independent of the others. */
  prevent?(context: Context): Iterable<Proposal>;
}

/** Best first. */
export const RANKS = ['advised', 'keeps-addresses', 'adds-interface', 'moves', 'loses-order', 'last-resort'] as const;
export type Rank = (typeof RANKS)[number];

/** The repository, with the fixes so far. Paths are absolute. */
export interface Files {
  /** Undefined for a file that is missing, unreadable or outside the repository. */
  source(path: string): Source | undefined;
  isEditable(path: string): boolean;
  /** Whether another folder holds a file through a link, and so may give its names other meanings. */
  isLinked(path: string): boolean;
  /** Whether a `.gitignore` lists a file, which need not exist yet. */
  isIgnored(path: string): boolean;
}

export interface Context {
  readonly workspace: Files;
  readonly root: Root;
  readonly plan: Plan;
  /** The same root once it is deployed, where computed attributes are terms. */
  readonly deployed: Evaluation;
  /** The first plans of all the roots and libraries that use a file or folder, apart from broken ones. */
  plansUsing(path: string): readonly Plan[];
  /** Whether a block fails in this root, and a `tffix-ignore` says to leave it so. */
  hasIgnoredFinding(block: Block): boolean;
  readonly preventive: boolean;
  readonly vendor: boolean;
  /** For a user's transform: what `--option KEY=VALUE` gave. */
  readonly options: Readonly<Record<string, string | undefined>>;
}

/** `waiter` is created after `target`. Both are static addresses, as they are before the fix. */
export interface Ordering {
  readonly waiter: string;
  readonly target: string;
}

export interface Proposal {
  /** What it does, as a short imperative phrase. */
  readonly title: string;
  readonly edits: readonly Edit[];
  /** New files, by absolute path. They are written as they are. */
  readonly files?: ReadonlyMap<string, string>;
  /** Whole sentences for the user. */
  readonly notes?: readonly string[];
  /** Something that it rests on and that cannot be proved. It makes the fix `unsafe`. */
  readonly assumption?: string;
  /** The orderings that it may give up. The user is told of each one that it does. */
  readonly releases?: (ordering: Ordering) => boolean;
  /** The lowest minor version of Terraform that it works on. */
  readonly needsMinor?: number;
  /** In place of the transform's. */
  readonly rank?: Rank;
}
