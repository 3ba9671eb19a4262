import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { fail, systemReason } from '../config/config-error.ts';
import type { Disk } from '../config/disk.ts';
import { isJsonObject, parseJsonOrUndefined } from '../config/plain-json.ts';

const VERSION = 1;

/** The known failures of one block. It holds no line and no instance key, which change and may be secret. */
export interface BaselineEntry {
  /** From the top of the repository, with forward slashes. */
  readonly root: string;
  readonly address: string;
  readonly severity: 'error' | 'warning';
  /** In how many instances of its module the block fails. */
  readonly count: number;
}

/** Undefined if there is no such file. */
export function readBaseline(disk: Disk, path: string): BaselineEntry[] | undefined {
  if (!existsSync(path)) return undefined;
  const label = disk.label(path);
  const document = parseJsonOrUndefined(disk.source(path).text.replace(/^\uFEFF/, ''));
  const { version, findings } = isJsonObject(document) ? document : {};
  if (typeof version === 'number' && version > VERSION && findings !== undefined) {
    fail(`${label} has version ${version}, and this tffix reads version ${VERSION}`, 'Upgrade tffix.');
  }
  if (version !== VERSION || !Array.isArray(findings) || !findings.every(isEntry)) {
    fail(`${label} is not a baseline`, 'If it is a damaged one, delete it and run with --write-baseline.');
  }
  return findings;
}

/** Sorted, an entry a line, so that changes are easy to review and to merge. */
export function writeBaseline(disk: Disk, path: string, entries: readonly BaselineEntry[]): void {
  const lines = entries
    .map(({ root, address, severity, count }) => `\n    ${JSON.stringify({ root, address, severity, count })}`)
    .sort();
  const text = `{\n  "version": ${VERSION},\n  "findings": [${lines.join(',')}${lines.length > 0 ? '\n  ' : ''}]\n}\n`;
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flag: 'wx' });
    renameSync(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST' && existsSync(draft)) rmSync(draft);
    fail(`Cannot write ${disk.label(path)}: ${systemReason(error)}`);
  }
}

function isEntry(value: unknown): value is BaselineEntry {
  if (!isJsonObject(value)) return false;
  const { root, address, severity, count } = value;
  const isCount = typeof count === 'number' && Number.isInteger(count) && count > 0;
  return typeof root === 'string' && typeof address === 'string' && isCount && /^(error|warning)$/.test(`${severity}`);
}
