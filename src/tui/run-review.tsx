import type { ReadStream, WriteStream } from 'node:tty';
import { render } from 'ink';
import type { ReactElement } from 'react';
import type { Progress } from '../codemod/progress.ts';
import type { Session } from '../codemod/session.ts';
import type { Environment } from '../config/inputs.ts';
import { App } from './app.tsx';
import { Display } from './display.ts';
import { emptyLedger } from './model/ledger.ts';
import { openReview, type Review } from './model/review.ts';
import { answer } from './requests.ts';
import { Store } from './store.ts';
import type { Colours } from './view/theme.ts';

interface Surroundings {
  readonly stdin: ReadStream;
  readonly stdout: WriteStream;
  readonly env: Environment;
  readonly hasColour: boolean;
  /** Reads the files anew. */
  reopen(): Session;
}

/** Gives the fixes that the user confirmed, or undefined after Ctrl-C. It writes no file. */
export async function runReview(session: Session, surroundings: Surroundings): Promise<Progress | undefined> {
  let review = await show(openReview(session), surroundings);
  while (review.request === 'edit' || review.request === 'reload') {
    review = await show(answer(review, surroundings.reopen, surroundings.env), surroundings);
  }
  const { progress } = review.ledger;
  if (review.request === 'write') return progress;
  if (review.request !== 'discard') return undefined;
  return progress.taken.length > 0 ? emptyLedger(progress.survey.start).progress : progress;
}

/** Holds the terminal until the review has a request. */
async function show(review: Review, { stdin, stdout, env, hasColour }: Surroundings): Promise<Review> {
  const colours: Colours = !hasColour ? 'none' : /^(truecolor|24bit)$/.test(env.COLORTERM ?? '') ? 'true' : '256';
  const display = new Display(stdout);
  const failures: unknown[] = [];
  const store = new Store(review, (error) => {
    failures.push(error);
    ink.unmount();
  });
  const app = (): ReactElement => <App store={store} size={display.size} colours={colours} />;
  // In its debug mode Ink hands over each frame whole, and leaves the cursor alone.
  const options = { stdin, debug: true, exitOnCtrlC: false, patchConsole: false };
  const ink = render(app(), { ...options, stdout: display as NodeJS.WritableStream as WriteStream });
  const resize = (): void => ink.rerender(app());
  stdout.on('resize', resize);
  try {
    await ink.waitUntilExit();
  } finally {
    stdout.off('resize', resize);
    display.close();
  }
  if (failures.length > 0) throw failures[0];
  return store.get();
}
