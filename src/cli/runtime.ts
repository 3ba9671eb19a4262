import { onDemand } from '../on-demand.ts';

/** V8's defaults suit a server, which runs the same code for hours and has cores to spare. */
const FLAGS = [
  // A full collection takes a tenth of a run, and most of what lives long enough to meet one is needed to the end.
  '--heap-growing-percent=800',
  // The optimising compiler would take a third of all CPU time, mostly to inline the evaluator into itself.
  '--no-turbo-inlining',
  '--no-parallel-scavenge',
  // It guesses from the first values made at a place that all of them will last, and each guess discards optimised code.
  '--no-allocation-site-pretenuring',
];

/** Later versions of V8 decide in another way when to optimise, and complain of this flag. */
const FLAGS_OF_NODE_20 = ['--interrupt-budget=200000'];

export function tuneForLongRun(): void {
  const { setFlagsFromString } = onDemand('node:v8');
  for (const flag of [...FLAGS, ...(process.versions.node.startsWith('20.') ? FLAGS_OF_NODE_20 : [])]) {
    setFlagsFromString(flag);
  }
}
