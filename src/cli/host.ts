import type { ReadStream, WriteStream } from 'node:tty';
import type { Caller } from '../setup/request.ts';

export interface Output {
  readonly isTTY?: boolean;
  readonly columns?: number;
  write(text: string): unknown;
}

export interface Terminal {
  readonly stdin: ReadStream;
  readonly stdout: WriteStream;
}

/** All that the command takes from its process, so that a test can stand in for one. */
export interface Host extends Caller {
  readonly stdout: Output;
  readonly stderr: Output;
  /** Undefined unless standard input and output are both a terminal. */
  terminal?(): Terminal | undefined;
}

export const EXIT = { clean: 0, errorsRemain: 1, trouble: 2, interrupted: 130 } as const;
