/** Fewer roots leave too little garbage to be worth loading `node:v8`. */
const MANY_ROOTS = 50;

/** Left alone, V8 lets the heap grow to four times what is in use before it collects. */
export async function limitHeapGrowth(roots: number): Promise<void> {
  if (roots >= MANY_ROOTS) (await import('node:v8')).setFlagsFromString('--heap-growing-percent=70');
}
