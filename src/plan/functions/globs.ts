import { onDemand } from '../../on-demand.ts';
import { orInvalid } from './builtin.ts';

const OPTIONS = { dot: true, noextglob: true, nonegate: true, posix: true, windows: false };

/** Matches as Go's `doublestar` does, for paths with forward slashes. Throws Invalid. */
export function globMatcher(glob: string): (path: string) => boolean {
  // Two stars cross folders only as a whole segment.
  const segments = glob.split('/').map((segment) => (segment === '**' ? segment : segment.replace(/(?<!\\)\*+/g, '*')));
  const matches = orInvalid('invalid pattern', () =>
    onDemand('picomatch')(segments.join('/').replace(/[()|]/g, '\\$&'), OPTIONS),
  );
  return (path) => matches(path);
}
