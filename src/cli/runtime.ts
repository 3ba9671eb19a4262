// V8's defaults suit a server, which runs the same code for hours and has cores to spare.
import { onDemand } from '../on-demand.ts';

/** They are set while V8 compiles in the background. Changing `--max-inlined-bytecode-size` then can crash it. */
const FLAGS_OF_LONG_RUN = [
  // A full collection takes a tenth of a run, and most of what lives long enough to meet one is needed to the end.
  '--heap-growing-percent=800',
  // The optimising compiler would take a third of all CPU time, mostly to inline the evaluator into itself.
  '--no-turbo-inlining',
  '--no-parallel-scavenge',
  // No task runs until the report is out, and this one would then start a full collection.
  '--no-incremental-marking-task',
  // It guesses from the first values made at a place that all of them will last, and each guess discards optimised code.
  '--no-allocation-site-pretenuring',
];

/** Later versions of V8 decide in another way what to compile and when. */
const isNode20 = process.versions.node.startsWith('20.');

export function tuneForLongRun(): void {
  const flags = [...FLAGS_OF_LONG_RUN, ...(isNode20 ? ['--interrupt-budget=400000'] : [])];
  for (const flag of flags) onDemand('node:v8').setFlagsFromString(flag);
}
