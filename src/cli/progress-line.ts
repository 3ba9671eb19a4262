import { excerptOf } from '../report/excerpt.ts';
import type { Host } from './host.ts';
import { screenOf } from './terminal.ts';

/** A run that ends sooner shows nothing. */
const REDRAW_MILLISECONDS = 200;
const CLEAR = '\r\u001b[K';

type OnProgress = (done: number, total: number, dir: string) => void;

/** Runs `work` with one line of progress on a terminal's standard error, which is gone afterwards. */
export function withProgress<Result>(host: Host, work: (onProgress?: OnProgress) => Result): Result {
  const { stderr, env } = host;
  if (!stderr.isTTY || env.TERM === 'dumb') return work();
  const { label } = screenOf(stderr, host);
  const started = Date.now();
  let drawn = started;
  try {
    return work((done, total, dir) => {
      if (Date.now() - drawn < REDRAW_MILLISECONDS) return;
      drawn = Date.now();
      // A line that wraps could not be taken back.
      const room = Math.max(10, (stderr.columns || 80) - 1);
      stderr.write(CLEAR + excerptOf(`Checking ${done + 1} of ${total}: ${label(dir)}`, 0, 0, room).text);
    });
  } finally {
    if (drawn !== started) stderr.write(CLEAR);
  }
}
