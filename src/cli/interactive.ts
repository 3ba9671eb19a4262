import { type RunResult, resultOf } from '../codemod/run.ts';
import type { Session } from '../codemod/session.ts';
import { fail } from '../config/config-error.ts';
import type { Arguments } from './arguments.ts';
import type { Host, Terminal } from './host.ts';
import { tell, wantsColour } from './terminal.ts';

/** Gives the run with the fixes that the user confirmed, or undefined after Ctrl-C. */
type Reviewer = (session: Session, reopen: () => Session) => Promise<RunResult | undefined>;

/** Throws a ConfigError where no review can be shown, before any file is read. */
export function prepareReview(args: Arguments, host: Host): Reviewer {
  const terminal = terminalForReview(args, host);
  return (session, reopen) => review(session, reopen, terminal, host);
}

function terminalForReview({ state }: Arguments, host: Host): Terminal {
  if (state?.some((source) => /(^|=)-$/.test(source))) {
    fail('--interactive reads keys from standard input, so --state cannot', 'Give a file, or use --state pull.');
  }
  const terminal = host.env.TERM === 'dumb' ? undefined : host.terminal?.();
  return (
    terminal ?? fail('--interactive needs a terminal', '`tffix --diff` prints the fixes, and `--write` writes them.')
  );
}

async function review(
  session: Session,
  reopen: () => Session,
  terminal: Terminal,
  host: Host,
): Promise<RunResult | undefined> {
  const { runReview } = await loadReview();
  const { env } = host;
  const progress = await runReview(session, { ...terminal, env, hasColour: wantsColour(terminal.stdout, env), reopen });
  if (!progress) {
    tell(host, 'Nothing was written.');
    return undefined;
  }
  tell(host, 'Checking what is left');
  return resultOf(progress);
}

/** React picks its fast build by NODE_ENV as it loads. The editor and the engine must not inherit that. */
async function loadReview(): Promise<typeof import('../tui/run-review.tsx')> {
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = 'production';
  try {
    return await import('../tui/run-review.tsx');
  } finally {
    if (NODE_ENV === undefined) delete process.env.NODE_ENV;
    else process.env.NODE_ENV = NODE_ENV;
  }
}
