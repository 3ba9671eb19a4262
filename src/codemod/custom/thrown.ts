import { stripVTControlCharacters } from 'node:util';
import type { Problem } from '../../config/model.ts';

/** What a user's code threw, with the frames of its stack that are not Node's or the loader's. */
export function thrownProblem(context: string, thrown: unknown): Problem {
  if (!(thrown instanceof Error)) return { message: `${context}: ${String(thrown)}` };
  const [headline, ...rest] = stripVTControlCharacters(thrown.message).trim().split('\n');
  const frames = (thrown.stack ?? '').split('\n').filter((line) => /^\s+at /.test(line));
  const shown = frames.filter((frame) => !/[( ]node:|[\\/]jiti[\\/]/.test(frame)).map((frame) => frame.trim());
  return { message: `${context}: ${headline}`, detail: rest.join('\n') || undefined, stack: shown };
}
