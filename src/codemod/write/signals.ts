import { setImmediate } from 'node:timers/promises';

export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Keeps signals from ending the process during `action`. One that came ends it once all else is done and told. */
export async function withSignalsHeld<T>(action: (interruption: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const hold = (signal: NodeJS.Signals): void => {
    if (!controller.signal.aborted) process.once('beforeExit', () => process.kill(process.pid, signal));
    controller.abort();
  };
  for (const signal of ENDING_SIGNALS) process.on(signal, hold);
  try {
    return await action(controller.signal);
  } finally {
    // A signal that came during synchronous work is delivered only by a full turn of the event loop.
    await setImmediate();
    await setImmediate();
    for (const signal of ENDING_SIGNALS) process.off(signal, hold);
  }
}
