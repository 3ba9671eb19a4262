import type { FileTransform } from '../codemod/custom/file-transform.ts';
import type { Transform } from '../codemod/transform.ts';

/** Each has the effect of the command's flag of the same name. */
export interface CheckOptions {
  readonly cwd?: string;
  readonly paths?: readonly string[];
  readonly exclude?: readonly string[];
  readonly engine?: string;
  readonly schema?: string;
  readonly varFiles?: readonly string[];
  /** They outrank `varFiles`. */
  readonly vars?: Readonly<Record<string, string>>;
  readonly state?: readonly string[];
  /** False for `--undeployed`. Left out, it is inferred. */
  readonly deployed?: boolean;
  readonly only?: readonly string[];
  readonly skip?: readonly string[];
  readonly unsafe?: boolean;
  readonly preventive?: boolean;
  readonly vendor?: boolean;
}

export interface FixOptions extends CheckOptions {
  /** Without it, nothing on disk changes. */
  readonly write?: boolean;
  /** Runs in place of the built-in transforms. */
  readonly transform?: FileTransform | Transform;
  readonly transformOptions?: Readonly<Record<string, string>>;
}
