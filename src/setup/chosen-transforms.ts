import type { Transform } from '../codemod/transform.ts';
import { fail, throwIfAny } from '../config/config-error.ts';
import type { Settings } from '../config/settings.ts';
import { suggestionFor } from '../config/suggestion.ts';
import type { SessionRequest } from './request.ts';

/** `--only` replaces what `.tffix.hcl` chooses, and `--skip` adds to it. */
export function chosenTransforms(
  transforms: readonly Transform[],
  request: SessionRequest,
  settings: Settings,
): Transform[] {
  const names = transforms.map(({ name }) => name);
  throwIfAny(
    [...(settings.only ?? []), ...(settings.skip ?? [])]
      .filter(({ text }) => !names.includes(text))
      .map(({ text, at }) => ({ message: `There is no transform "${text}"`, detail: suggestionFor(text, names), at })),
  );
  const only = request.only ?? settings.only?.map(({ text }) => text) ?? names;
  const skip = [...(request.skip ?? []), ...(request.only ? [] : (settings.skip ?? []).map(({ text }) => text))];
  return transforms.filter(({ name }) => only.includes(name) && !skip.includes(name));
}

/** The names in one value of `--only` or `--skip`. Throws a ConfigError for one that no transform has. */
export function transformNamesIn(list: string, transforms: readonly Transform[]): string[] {
  const names = transforms.map(({ name }) => name);
  const given = list.split(',').map((name) => name.trim());
  const unknown = given.find((name) => !names.includes(name));
  if (unknown !== undefined) fail(`There is no transform "${unknown}"`, `The transforms are ${names.join(', ')}.`);
  return given;
}
