import { resolve } from 'node:path';
import { Session } from '../codemod/session.ts';
import { fail } from '../config/config-error.ts';
import { realPathOf } from '../config/disk.ts';
import { SETTINGS_FILE } from '../config/file-names.ts';
import { holdsConfig } from '../config/folders.ts';
import { mayBeLeftOut } from '../config/git-checkout.ts';
import type { ModuleNode } from '../config/model.ts';
import { slashedRelative } from '../config/paths.ts';
import { isOutOfSight } from '../config/tree.ts';
import type { Workspace } from '../config/workspace.ts';
import type { Finding } from '../plan/finding.ts';
import { allOutcomesOf, type Report } from '../report/report.ts';
import { realCwd } from '../setup/request.ts';
import { counted } from '../wording.ts';
import type { Arguments } from './arguments.ts';
import { type BaselineEntry, readBaseline, updateBaseline } from './baseline-file.ts';
import type { Host } from './host.ts';
import { tell } from './terminal.ts';

const keyOf = ({ root, address }: BaselineEntry, severity: string): string => JSON.stringify([root, address, severity]);

/** The findings that a repository has agreed to live with. */
export class Baseline {
  readonly #workspace: Workspace;
  readonly #path: string;
  readonly #host: Host;
  readonly #isRenewed: boolean;
  readonly #entries: readonly BaselineEntry[];

  /** Reads the file at once, so that a fault in it stops the run before anything is written. */
  constructor(workspace: Workspace, args: Arguments, host: Host) {
    const { disk } = workspace.repository;
    const named = args.baseline ? resolve(realCwd(host), args.baseline) : workspace.settings.baseline;
    if (!named) fail('--write-baseline needs a file', `Name one with --baseline, or as baseline in ${SETTINGS_FILE}.`);
    this.#workspace = workspace;
    this.#path = realPathOf(named) ?? named;
    this.#host = host;
    this.#isRenewed = args.writeBaseline === true;
    const entries = readBaseline(disk, this.#path);
    if (!entries && !this.#isRenewed) fail(`There is no baseline ${disk.label(named)}`, '--write-baseline makes it.');
    this.#entries = entries ?? [];
  }

  /** The session that also looks into the modules that a known finding blocks. */
  adopt({ workspace, options }: Session): Session {
    const known = new Set(this.#entries.map((entry) => keyOf(entry, '')));
    const isInBaseline = (finding: Finding): boolean => this.#isRenewed || known.has(keyOf(this.#entryOf(finding), ''));
    return new Session(workspace, { ...options, isInBaseline });
  }

  /** The report with its known findings marked. With `--write-baseline` that is all of them, once they are written. */
  apply(report: Report): Report {
    const groups = this.#group(allOutcomesOf(report).map(({ finding }) => finding));
    const checked = new Set(report.result.checked);
    const found = new Set([...groups.keys()].map((entry) => keyOf(entry, '')));
    const isChecked = (entry: BaselineEntry): boolean =>
      checked.has(resolve(this.#workspace.top, entry.root)) && (found.has(keyOf(entry, '')) || this.#isInSight(entry));
    const entries = this.#isRenewed ? this.#renew([...groups.keys()], isChecked) : this.#entries;

    const room = new Map<string, number>();
    for (const entry of entries.filter(isChecked)) {
      const key = keyOf(entry, entry.severity);
      room.set(key, (room.get(key) ?? 0) + entry.count);
    }
    const known = new Set<Finding>();
    const isWarning = (entry: BaselineEntry): number => Number(entry.severity === 'warning');
    for (const [entry, findings] of [...groups].sort(([a], [b]) => isWarning(a) - isWarning(b))) {
      // A known error may fade to a warning. Where a block fails more often than it did, any instance may be the new one.
      const keys = [keyOf(entry, entry.severity), ...(isWarning(entry) ? [keyOf(entry, 'error')] : [])];
      let uncovered = entry.count;
      for (const key of keys) {
        const covered = Math.min(uncovered, room.get(key) ?? 0);
        room.set(key, (room.get(key) ?? 0) - covered);
        uncovered -= covered;
      }
      if (uncovered === 0) for (const finding of findings) known.add(finding);
    }
    return { ...report, baseline: { known, gone: [...room.values()].reduce((sum, count) => sum + count, 0) } };
  }

  #isInSight({ root, address }: BaselineEntry): boolean {
    const isAround = (node: ModuleNode): boolean =>
      address.startsWith(node.prefix) && (isOutOfSight(node) || [...node.children.values()].some(isAround));
    return !address.startsWith('module.') || !isAround(this.#workspace.root(resolve(this.#workspace.top, root)).tree);
  }

  /** What is known of a root or a module that this run did not check stays, as long as its folder is checked by itself. */
  #renew(found: readonly BaselineEntry[], isChecked: (entry: BaselineEntry) => boolean): BaselineEntry[] {
    const { top, repository } = this.#workspace;
    const mayExist = (dir: string): boolean =>
      holdsConfig(repository, dir) ? !this.#isOnlyCalled(dir) : mayBeLeftOut(top, dir);
    const stays = (entry: BaselineEntry): boolean => !isChecked(entry) && mayExist(resolve(top, entry.root));
    const entries = updateBaseline(repository.disk, this.#path, (current) => [...current.filter(stays), ...found]);
    const total = entries.reduce((sum, { count }) => sum + count, 0);
    tell(this.#host, `Wrote ${counted(total, 'known finding')} to ${repository.disk.label(this.#path)}`);
    return entries;
  }

  /** The findings of a library become those of its first caller. */
  #isOnlyCalled(dir: string): boolean {
    const callers = this.#workspace.isAskedFor(dir) ? this.#workspace.callersOf(dir) : [];
    return callers.length > 0 && !callers.includes(dir);
  }

  #entryOf({ root, staticAddress: address, severity }: Finding): BaselineEntry {
    return { root: slashedRelative(this.#workspace.top, root.dir) || '.', address, severity, count: 1 };
  }

  #group(findings: readonly Finding[]): Map<BaselineEntry, Finding[]> {
    const groups = new Map<string, { entry: BaselineEntry; members: Finding[] }>();
    for (const finding of findings) {
      const entry = this.#entryOf(finding);
      const group = groups.get(keyOf(entry, entry.severity)) ?? { entry, members: [] };
      group.members.push(finding);
      groups.set(keyOf(entry, entry.severity), group);
    }
    return new Map([...groups.values()].map(({ entry, members }) => [{ ...entry, count: members.length }, members]));
  }
}
