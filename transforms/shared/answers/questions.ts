import { quote } from '../../../src/codemod/api.ts';

/** `filled` is neither null nor "". */
export type Presence = 'not-null' | 'not-empty' | 'filled';

/** What is done to a list before it is measured. */
export interface Filters {
  readonly compact?: boolean;
  readonly distinct?: boolean;
  /** The value is a string, which is split at this. */
  readonly separator?: string;
}

/** What a `count` or a filter wants to know about a value. */
export interface Question extends Filters {
  readonly about: Presence | 'length';
  /** The answer may be null, which leaves the question to whoever asked it. */
  readonly optional?: boolean;
  /** It is answered also where nobody asks it, so it gives null where the value is null or lacks the part. */
  readonly mustNotFail?: boolean;
}

/** The question as an expression over the value itself. */
export function asked({ about, compact, distinct, separator }: Question, value: string): string {
  if (about === 'not-null') return `${value} != null`;
  if (about === 'not-empty') return `${value} != ""`;
  if (about === 'filled') return `${value} != null && ${value} != ""`;
  const list = separator === undefined ? value : `split(${quote(separator)}, ${value})`;
  const compacted = compact ? `compact(${list})` : list;
  return `length(${distinct ? `distinct(${compacted})` : compacted})`;
}

export function holdsFor(about: Presence, value: unknown): boolean {
  return (about === 'not-empty' || value !== null) && (about === 'not-null' || value !== '');
}
