import { counted } from '../wording.ts';
import { inert, printable } from './printable.ts';
import type { Report } from './report.ts';
import type { Screen } from './screen.ts';
import { wrap } from './wrap.ts';

/** The messages and the counts of a user's transform. */
export function customSections({ result: { custom } }: Report, { label, width }: Screen): string[][] {
  if (!custom) return [];
  const messages = custom.messages.flatMap(({ path, text }) => wrap('', `${label(path)}: ${text}`, width));
  const counts = [...custom.stats].map(([name, count]) => inert(`${name}: ${count}`));
  return [messages, counts].filter((lines) => lines.length > 0);
}

/** Undefined unless a user's transform went over the files, in which case nothing was checked. */
export function fileRunSummary({ mode, result, options }: Report): string | undefined {
  const { custom, taken, problems } = result;
  if (custom?.files === undefined) return undefined;
  const share = `${taken.length} of ${counted(custom.files, 'file')}`;
  const failed = problems.length > 0 ? ` ${counted(problems.length, 'file')} could not be transformed.` : '';
  if (mode === 'write') return `Wrote ${share}.${failed}`;
  if (taken.length === 0) return `${printable(custom.name)} changes ${share}.${failed}`;
  return `${mode === 'diff' ? 'The patch changes' : `\`${options.rerun([])}\` changes`} ${share}.${failed}`;
}
