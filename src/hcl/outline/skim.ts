import { basename } from 'node:path';
import { TextMemo } from '../../text-memo.ts';
import type { Source } from '../ast.ts';
import { skimFile } from './skim-structure.ts';
import { Skimmer, UNUSUAL } from './skimmer.ts';

/** What skimming found in a text, whichever file holds it. */
export interface Skim {
  readonly text: string;
  /** The items, then the traversals, then the comments. */
  readonly numbers: Int32Array;
  readonly itemsEnd: number;
  readonly traversalsEnd: number;
}

const REMEMBERED_CHARACTERS = 2 ** 22;
const LONGEST_TEXT = 2 ** 19;

/** It starts small, since V8 counts even memory that is never written towards a full collection of garbage. */
let skimmer = new Skimmer(2 ** 13);
const recent = new TextMemo<Skim>(REMEMBERED_CHARACTERS);

/** Undefined for a file with a fault, or with a rare construct. */
export function skimOf({ path, text }: Source): Skim | undefined {
  // Roots hold copies of the same files, and each installs its own copy of a module.
  const likeness = `${text.length} ${basename(path)}`;
  const known = recent.get(likeness);
  if (known?.text === text) return known;
  const skim = skimAnew(text);
  return skim && recent.set(likeness, skim, text.length);
}

function skimAnew(text: string): Skim | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  if (text.length > skimmer.capacity) skimmer = new Skimmer(Math.max(text.length, 2 * skimmer.capacity));
  try {
    skimFile(skimmer, text);
  } catch (error) {
    if (error === UNUSUAL) return undefined;
    throw error;
  }
  const { items, traversals, comments } = skimmer;
  const itemsEnd = items.length;
  const traversalsEnd = itemsEnd + traversals.length;
  const numbers = allocate(traversalsEnd + comments.length);
  items.copyTo(numbers, 0);
  traversals.copyTo(numbers, itemsEnd);
  comments.copyTo(numbers, traversalsEnd);
  return { text, numbers, itemsEnd, traversalsEnd };
}

const POOL_SIZE = 2 ** 14;
let pool = new ArrayBuffer(0);
let pooled = POOL_SIZE;

/** A buffer of its own takes longer to make and to free than a small file takes to skim. */
function allocate(count: number): Int32Array {
  if (count > POOL_SIZE / 4) return new Int32Array(count);
  if (pooled + count >= POOL_SIZE) {
    pool = new ArrayBuffer(POOL_SIZE * Int32Array.BYTES_PER_ELEMENT);
    pooled = 0;
  }
  const numbers = new Int32Array(pool, pooled * Int32Array.BYTES_PER_ELEMENT, count);
  pooled += count;
  return numbers;
}
