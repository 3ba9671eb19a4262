import { Writable } from 'node:stream';
import type { WriteStream } from 'node:tty';
import { ENDING_SIGNALS } from '../codemod/write/signals.ts';
import type { Size } from './view/panes.ts';

/** The alternate screen, with no cursor and no wrapping at the margin. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[2J';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';

/**
 * Takes whole frames from Ink, and draws the rows that changed. Left to itself, Ink would erase the terminal and the
 * user's scrollback for each frame that fills the screen, and would draw nothing where `CI` is set.
 */
export class Display extends Writable {
  readonly #terminal: WriteStream;
  #shown: readonly string[] = [];
  #isOpen = true;

  constructor(terminal: WriteStream) {
    super({ decodeStrings: false });
    this.#terminal = terminal;
    terminal.write(ENTER);
    terminal.on('resize', this.#forget);
    process.on('exit', this.close);
    for (const signal of ENDING_SIGNALS) process.on(signal, this.#closeAndRaise);
  }

  /** A terminal that nobody has sized reports zero. */
  get size(): Size {
    return { columns: this.#terminal.columns || 80, rows: this.#terminal.rows || 24 };
  }

  get columns(): number {
    return this.size.columns;
  }

  readonly close = (): void => {
    if (this.#isOpen) this.#terminal.write(LEAVE);
    this.#isOpen = false;
    this.#terminal.off('resize', this.#forget);
    process.off('exit', this.close);
    for (const signal of ENDING_SIGNALS) process.off(signal, this.#closeAndRaise);
  };

  override _write(frame: string, _encoding: string, done: () => void): void {
    if (frame && this.#isOpen) {
      const lines = frame.split('\n');
      const rows = Array.from({ length: this.size.rows }, (_, row) => lines[row] ?? '');
      const updates = rows.map((text, row) => (text === this.#shown[row] ? '' : `\x1b[${row + 1};1H\x1b[2K${text}`));
      this.#shown = rows;
      this.#terminal.write(updates.join(''));
    }
    done();
  }

  readonly #forget = (): void => {
    this.#shown = [];
  };

  readonly #closeAndRaise = (signal: NodeJS.Signals): void => {
    this.close();
    process.kill(process.pid, signal);
  };
}
