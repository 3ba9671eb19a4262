import { ConfigError, fail } from '../../config/config-error.ts';
import { applyEdits } from '../../hcl/edits.ts';
import { EvaluationError } from '../../plan/evaluation-error.ts';
import { type Context, type Files, type Proposal, RANKS, type Transform } from '../transform.ts';
import type { TransformLog } from './log.ts';

type Label = (path: string) => string;

/** Throws a ConfigError unless the value has the shape of a Transform. */
export function asTransform(value: unknown, label: string): Transform {
  const { name, rank, propose, prevent } = (value ?? {}) as Partial<Transform>;
  if (typeof (propose ?? prevent) !== 'function') {
    fail(
      `${label} is not a transform`,
      'Its default export must be a function (file, api, options), or an object with `propose` or `prevent`.',
    );
  }
  if (typeof name !== 'string' || name === '') fail(`The transform in ${label} has no name`);
  if (!RANKS.some((each) => each === rank)) fail(`${name} has no valid rank`, `The ranks are ${RANKS.join(', ')}.`);
  return value as Transform;
}

/** The same transform, with its faults logged as its own and not thrown into the engine. */
export function guarded(transform: Transform, log: TransformLog, label: Label): Transform {
  function proposalsOf(context: Context, make: () => Iterable<Proposal> | undefined): Proposal[] {
    const { workspace, root } = context;
    try {
      const proposals = make() ?? [];
      if (typeof proposals !== 'object' || !(Symbol.iterator in proposals)) {
        throw new TypeError('`propose` and `prevent` must yield proposals, or return an array, and cannot be async');
      }
      return [...proposals].filter((proposal) => isSound(proposal, workspace, log, label));
    } catch (error) {
      // These tell of the configuration, and the engine deals with them.
      if (error instanceof ConfigError || error instanceof EvaluationError) throw error;
      log.threw(error, `the root ${label(root.dir)}`);
      return [];
    }
  }
  const { name, summary, rank } = transform;
  return {
    name,
    summary,
    rank,
    propose: (finding, context) => proposalsOf(context, () => transform.propose?.(finding, context)),
    prevent: (context) => proposalsOf(context, () => transform.prevent?.(context)),
  };
}

function isSound(proposal: Proposal, workspace: Files, log: TransformLog, label: Label): boolean {
  if (typeof proposal?.title !== 'string' || !Array.isArray(proposal.edits)) {
    throw new TypeError('A proposal needs a `title` and an array of `edits`');
  }
  return [...new Set(proposal.edits.map(({ source }) => source.path))].every((path) => {
    const source = path ? workspace.source(path) : undefined;
    if (!source) throw new TypeError(`"${proposal.title}" edits text that is no file. Give hcl a node's \`source\`.`);
    const edits = proposal.edits.filter((edit) => edit.source.path === path);
    return log.acceptsResult({ path, text: applyEdits(source, edits) }, label(path));
  });
}
