import { isAbsolute } from 'node:path';
import { onDemand } from '../on-demand.ts';
import { ancestors, isInside, slashedRelative } from './paths.ts';

/**
 * A test of whether a path, or a folder above it, matches one of the globs. A glob counts from the working
 * directory and from the top, and one without a slash matches a name at any depth.
 */
export function exclusionTest(globs: readonly string[], cwd: string, top: string): (path: string) => boolean {
  const patterns = globs
    .flatMap((glob) => (isAbsolute(glob) ? readingsOf(glob, top) : glob))
    .map((glob) => glob.replace(/\/+$/, ''))
    .filter((glob) => glob !== '')
    .map((glob) => (glob.includes('/') ? glob : `**/${glob}`));
  if (patterns.length === 0) return () => false;
  const picomatch = onDemand('picomatch');
  const matches = picomatch(patterns, { dot: true, nonegate: true });
  return (path) =>
    (isInside(top, path)
      ? ancestors(path, top).slice(0, -1)
      : ancestors(path).filter((dir) => !isInside(dir, top))
    ).some((each) => matches(slashedRelative(top, each)) || (each !== cwd && matches(slashedRelative(cwd, each))));
}

/** Outside the top, a leading slash may also stand for the top, as it does in `.gitignore`. */
function readingsOf(absolute: string, top: string): string[] {
  return [`./${slashedRelative(top, absolute)}`, ...(isInside(top, absolute) ? [] : [`.${absolute}`])];
}
