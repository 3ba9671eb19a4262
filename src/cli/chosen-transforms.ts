import type { Transform } from '../codemod/transform.ts';
import { throwIfAny } from '../config/config-error.ts';
import type { Settings } from '../config/settings.ts';
import { suggestionFor } from '../config/suggestion.ts';
import type { Arguments } from './arguments.ts';

/** `--only` replaces what `.tffix.hcl` chooses, and `--skip` adds to it. */
export function chosenTransforms(transforms: readonly Transform[], args: Arguments, settings: Settings): Transform[] {
  const names = transforms.map(({ name }) => name);
  throwIfAny(
    [...(settings.only ?? []), ...(settings.skip ?? [])]
      .filter(({ text }) => !names.includes(text))
      .map(({ text, at }) => ({ message: `There is no transform "${text}"`, detail: suggestionFor(text, names), at })),
  );
  const only = args.only ?? settings.only?.map(({ text }) => text) ?? names;
  const skip = [...(args.skip ?? []), ...(args.only ? [] : (settings.skip ?? []).map(({ text }) => text))];
  return transforms.filter(({ name }) => only.includes(name) && !skip.includes(name));
}
