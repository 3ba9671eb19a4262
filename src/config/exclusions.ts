import { isAbsolute, join, relative, resolve } from 'node:path';
import { onDemand } from '../on-demand.ts';
import { realPathOf } from './disk.ts';
import { ancestors, isInside, slashedRelative } from './paths.ts';

/** `..`, or a `.` that does more than anchor the glob. */
const DOT_STEP = /(?:^|\/)\.\.(?:\/|$)|\/\.\/|(?:^|\/)\.\/?$/;

/**
 * A test of whether a path, or a folder above it, matches one of the globs. A glob counts from the working
 * directory and from the top, and one without a slash matches a name at any depth.
 */
export function exclusionTest(globs: readonly string[], cwd: string, top: string): (path: string) => boolean {
  const patterns = globs
    .flatMap((glob) => readingsOf(glob.replace(/([^/])\/+/g, '$1/'), cwd, top))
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

/** The glob as it is written, and as a path from the top. */
function readingsOf(glob: string, cwd: string, top: string): string[] {
  const fromTop = (path: string): string => `./${slashedRelative(top, path)}`;
  const absolute = resolve(cwd, glob);
  if (!isAbsolute(glob)) return DOT_STEP.test(glob) ? [glob, fromTop(absolute)] : [glob];
  if (isInside(top, absolute)) return [fromTop(absolute)];
  // A link may lead to the top, and a leading slash may stand for it, as it does in `.gitignore`.
  return [fromTop(absolute), fromTop(throughLinks(absolute)), `.${glob}`];
}

/** The real path of the part that exists, and then the rest, which may be a glob. */
function throughLinks(path: string): string {
  for (const dir of ancestors(path)) {
    const real = realPathOf(dir);
    if (real) return join(real, relative(dir, path));
  }
  return path;
}
