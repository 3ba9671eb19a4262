import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { ConfigError, fail, systemReason } from '../config/config-error.ts';
import type { Disk } from '../config/disk.ts';
import { isJsonObject, parseJsonOrUndefined } from '../config/plain-json.ts';

const VERSION = 1;
const MOST_TRIES = 40;
const PAUSE_MS = 50;
const ENTRY_FIELDS = 'a root, an address, a severity of "error" or "warning", and a count from 1 up';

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
  const text = disk.source(path).text.replace(/^\uFEFF/, '');
  const refuse = (fault: string): never =>
    fail(`${label} is not a baseline: ${fault}`, 'Mend it, or delete it and run with --write-baseline.');
  const document = parseJsonOrUndefined(text);
  if (document === undefined) {
    const conflict = text.split('\n').findIndex((line) => line.startsWith('<<<<<<<'));
    refuse(conflict < 0 ? 'it is not valid JSON' : `line ${conflict + 1} starts a merge conflict`);
  }
  const { version, findings } = isJsonObject(document) ? document : {};
  if (typeof version === 'number' && version > VERSION && findings !== undefined) {
    fail(`${label} has version ${version}, and this tffix reads version ${VERSION}`, 'Upgrade tffix.');
  }
  if (version !== VERSION || !Array.isArray(findings)) {
    return refuse(`it needs "version": ${VERSION} and a list of "findings"`);
  }
  return findings.map((entry: unknown, index) =>
    isEntry(entry) ? entry : refuse(`finding ${index + 1} needs ${ENTRY_FIELDS}`),
  );
}

/** Shards may write at once. So the file is read anew, by the one run that holds the draft of its next version. */
export function updateBaseline(
  disk: Disk,
  path: string,
  change: (current: BaselineEntry[]) => BaselineEntry[],
): BaselineEntry[] {
  const draft = `${path}.lock`;
  const refuse = (error: unknown): never => fail(`Cannot write ${disk.label(path)}: ${systemReason(error)}`);
  const folder = dirname(path);
  if (!existsSync(folder)) fail(`Cannot write ${disk.label(path)}: there is no folder ${disk.label(folder)}`);
  if (!claim(draft, refuse)) {
    fail(`Cannot write ${disk.label(path)}: another run is writing it`, `If none is, delete ${disk.label(draft)}.`);
  }
  try {
    disk.forget(path);
    const entries = change(readBaseline(disk, path) ?? []);
    const usesCrlf = existsSync(path) && disk.source(path).text.includes('\r\n');
    writeFileSync(draft, textOf(entries).replaceAll('\n', usesCrlf ? '\r\n' : '\n'));
    renameSync(draft, path);
    return entries;
  } catch (error) {
    rmSync(draft, { force: true });
    if (error instanceof ConfigError) throw error;
    return refuse(error);
  }
}

/** Makes an empty file, once there is none of that name. False if one stays. */
function claim(path: string, refuse: (error: unknown) => never): boolean {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    try {
      writeFileSync(path, '', { flag: 'wx' });
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') refuse(error);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
  return false;
}

/** Sorted, an entry a line, so that changes are easy to review and to merge. */
function textOf(entries: readonly BaselineEntry[]): string {
  const lines = entries
    .map(({ root, address, severity, count }) => `\n    ${JSON.stringify({ root, address, severity, count })}`)
    .sort();
  return `{\n  "version": ${VERSION},\n  "findings": [${lines.join(',')}${lines.length > 0 ? '\n  ' : ''}]\n}\n`;
}

function isEntry(value: unknown): value is BaselineEntry {
  if (!isJsonObject(value)) return false;
  const { root, address, severity, count } = value;
  const isCount = typeof count === 'number' && Number.isInteger(count) && count > 0;
  return typeof root === 'string' && typeof address === 'string' && isCount && /^(error|warning)$/.test(`${severity}`);
}
