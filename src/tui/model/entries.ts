import type { Fix } from '../../codemod/fix.ts';
import { keyOf, type Offer } from '../../codemod/progress.ts';
import type { RootSurvey, Survey } from '../../codemod/survey.ts';
import type { Problem } from '../../config/model.ts';
import type { Workspace } from '../../config/workspace.ts';
import type { Span } from '../../hcl/ast.ts';
import type { Finding } from '../../plan/finding.ts';

/** One line of the list: a finding, a problem that keeps a root from being checked, or else a preventive fix. */
export interface Entry {
  readonly key: string;
  readonly dir: string;
  readonly name: string;
  readonly at: Span | undefined;
  readonly finding?: Finding;
  readonly problem?: Problem;
  /** The accepted fix that did away with it. */
  readonly cure?: Fix;
  /** What a filter looks in. */
  readonly text: string;
}

const entriesBySurvey = new WeakMap<RootSurvey, readonly Entry[]>();

/** The entries of a root before any decision. */
export function entriesOnDisk(survey: Survey, dir: string): readonly Entry[] {
  const { workspace } = survey.start;
  const root = survey.of(dir);
  const entries = entriesBySurvey.get(root) ?? [
    ...root.problems.map((problem, index) =>
      searchable({ key: `${dir}\0${index}`, dir, name: problem.message, at: problem.at, problem }, workspace),
    ),
    ...new Map(root.findings.map((finding) => [keyOf(finding), findingEntry(finding, workspace)])).values(),
  ];
  entriesBySurvey.set(root, entries);
  return entries;
}

export function findingEntry(finding: Finding, workspace: Workspace): Entry {
  const { root, address, at } = finding;
  return searchable({ key: keyOf(finding), dir: root.dir, name: address, at, finding }, workspace);
}

export function preventiveEntry({ key, dir, fix }: Offer): Entry {
  return searchable({ key, dir, name: fix.title, at: fix.at }, fix.workspace);
}

/** Whether every word of the filter is in the entry's name, root or file. */
export function matches({ text }: Entry, filter: string): boolean {
  const words = filter.toLowerCase().split(' ');
  return words.every((word) => text.includes(word));
}

function searchable(entry: Omit<Entry, 'text'>, { repository }: Workspace): Entry {
  const paths = [entry.dir, ...(entry.at ? [entry.at.source.path] : [])].map((path) => repository.disk.label(path));
  return { ...entry, text: [entry.name, ...paths].join(' ').toLowerCase() };
}
