import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { diffLines } from 'diff';
import type { Environment } from '../config/inputs.ts';
import type { Span } from '../hcl/ast.ts';
import { positionOf } from '../hcl/position.ts';
import { causeOf } from '../report/cause.ts';
import { shellCommand } from '../report/shell.ts';
import { proposedFix, type Review, selectedEntry, sessionOf } from './model/review.ts';

interface EditResult {
  readonly hasChanged: boolean;
  readonly trouble?: string;
}

const TAKES_GOTO = /(^|[/\\])(code|code-insiders|codium|cursor)(\.\w+)?["']?(\s|$)/;
const TAKES_COLON = /(^|[/\\])(subl|zed|hx)(\.\w+)?["']?(\s|$)/;

/** Opens the user's editor where the selected fix starts, and waits for it. */
export function edit(review: Review, env: Environment): EditResult {
  const { workspace } = sessionOf(review);
  const at = placeToEdit(review);
  const before = at && textOnDisk(at.source.path);
  if (!at || before === undefined) return { hasChanged: false, trouble: 'That file is not on disk yet.' };

  const { path } = at.source;
  const editor = env.VISUAL || env.EDITOR || 'vi';
  const line = lineOnDisk(at, before);
  const place = TAKES_GOTO.test(editor)
    ? ['--goto', `${path}:${line}`]
    : TAKES_COLON.test(editor)
      ? [`${path}:${line}`]
      : [`+${line}`, path];
  // As in git, the variable is a shell command, which may have arguments of its own.
  const { status, error } = spawnSync(`${editor} ${shellCommand(place)}`, { shell: true, stdio: 'inherit', env });
  const watched = [{ path, before }, ...(proposedFix(review)?.workspace ?? workspace).changes()];
  return {
    hasChanged: watched.some((file) => textOnDisk(file.path) !== file.before),
    trouble: status === 0 ? undefined : `The editor (${editor}) failed: ${error?.message ?? `exit status ${status}`}.`,
  };
}

/** Without a fix, the nearest place to the failure that is the user's to change. */
function placeToEdit(review: Review): Span | undefined {
  const entry = selectedEntry(review);
  const fix = entry?.cure ?? proposedFix(review);
  const cause = entry?.finding ? causeOf(entry.finding).map(({ at }) => at) : [];
  const places = [fix?.at ?? [], entry?.at ?? [], cause.reverse()].flat();
  return places.find(({ source }) => sessionOf(review).workspace.isEditable(source.path)) ?? entry?.at;
}

/** Accepted fixes are not written yet, so the line may lie elsewhere on disk. */
function lineOnDisk({ source, start }: Span, onDisk: string): number {
  let ahead = positionOf(source, start).line - 1;
  let line = 1;
  let replaced = 0;
  for (const { added, removed, count } of diffLines(onDisk, source.text)) {
    if (!removed && ahead < count) return added ? line - replaced : line + ahead;
    if (!removed) ahead -= count;
    if (!added) line += count;
    replaced = removed ? count : 0;
  }
  return line;
}

function textOnDisk(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}
