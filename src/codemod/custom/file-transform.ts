import type { Hcl } from '../collection/hcl.ts';

export interface SourceFile {
  /** Relative to the working directory. */
  readonly path: string;
  readonly source: string;
}

export interface FileInfo extends SourceFile {
  /** The other `.tf` and `.tofu` files of its module, as they are on disk. */
  readonly siblings: readonly SourceFile[];
}

export interface Api {
  readonly hcl: Hcl;
  /** Adds a line about this file to the report. */
  report(message: string): void;
  /** Adds to a count that the report shows. */
  stats(name: string, quantity?: number): void;
}

/** From `--option KEY=VALUE`. */
export type Options = Readonly<Record<string, string | undefined>>;

/** Gives the file's new text, or nothing to leave it as it is. */
export type FileTransform = (
  file: FileInfo,
  api: Api,
  options: Options,
) => string | null | undefined | Promise<string | null | undefined>;
