/** Fewer roots make too short a run to be worth loading `node:v8`. */
const MANY_ROOTS = 10;

/** V8's defaults suit a server, which runs the same code for hours and has cores to spare. */
const FLAGS = [
  // Left alone, the heap grows to four times what is in use before it is collected.
  '--heap-growing-percent=100',
  // The optimising compiler would take a third of all CPU time, mostly to inline the evaluator into itself.
  '--no-turbo-inlining',
  '--no-parallel-scavenge',
];

/** Later versions of V8 decide in another way when to optimise, and complain of this flag. */
const FLAGS_OF_NODE_20 = ['--interrupt-budget=200000'];

export async function tuneForLongRun(roots: number): Promise<void> {
  if (roots < MANY_ROOTS) return;
  const { setFlagsFromString } = await import('node:v8');
  for (const flag of [...FLAGS, ...(process.versions.node.startsWith('20.') ? FLAGS_OF_NODE_20 : [])]) {
    setFlagsFromString(flag);
  }
}
