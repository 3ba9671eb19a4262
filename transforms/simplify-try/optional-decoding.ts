import { type Call, insertAfter, insertBefore, type ModuleNode, type Proposal, textOf } from '../../src/codemod/api.ts';
import { explainOnce } from '../shared/surroundings.ts';
import { argumentsOf, cannotFail } from '../shared/syntax.ts';

/** Before it, `can` is unknown as soon as its argument refers to something with an unknown part. */
const TRY_BY_RESULT_MINOR = 6;

/** `try(jsondecode(x), x)` takes a value or its JSON. Only text can be decoded, so anything else may go around the `try`. */
export function aroundDecoding(call: Call, { module }: ModuleNode): Proposal[] {
  const [tried, fallback, more] = argumentsOf(call, 'try');
  const [decoded] = tried ? argumentsOf(tried, 'jsondecode', 'yamldecode') : [];
  if (!decoded || !fallback || more || textOf(decoded) !== textOf(fallback) || !cannotFail(decoded)) return [];
  const value = textOf(decoded);
  return [
    {
      title: 'keep a collection out of the `try` that decodes text',
      needsMinor: TRY_BY_RESULT_MINOR,
      edits: [
        ...explainOnce(call, module, 'A collection goes around the try, which would hide its length while planning.'),
        insertBefore(call, `[${value}, `),
        insertAfter(call, `][can(tostring(${value})) ? 1 : 0]`),
      ],
    },
  ];
}
