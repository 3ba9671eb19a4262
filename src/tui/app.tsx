import { type Key, useApp, useInput } from 'ink';
import { type ReactElement, useEffect, useSyncExternalStore } from 'react';
import { ColoursContext, Screen } from './components.tsx';
import type { Store } from './store.ts';
import { layOut, type Size } from './view/panes.ts';
import type { Colours } from './view/theme.ts';

const NAMED_KEYS = [
  ['upArrow', 'up'],
  ['downArrow', 'down'],
  ['pageUp', 'pageup'],
  ['pageDown', 'pagedown'],
  ['home', 'home'],
  ['end', 'end'],
  ['escape', 'escape'],
  ['return', 'enter'],
  ['tab', 'tab'],
  ['backspace', 'backspace'],
  ['delete', 'backspace'],
] as const;

const NAMED_CHARACTERS: Readonly<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
};

/** It exits as soon as the review has a request. */
export function App({ store, size, colours }: { store: Store; size: Size; colours: Colours }): ReactElement {
  const review = useSyncExternalStore(store.subscribe, store.get);
  const { exit } = useApp();
  useInput((input, key) => store.press(keysOf(input, key), size));
  useEffect(() => {
    if (review.request) exit();
  }, [review.request, exit]);
  return (
    <ColoursContext value={colours}>
      <Screen layout={layOut(review, size)} size={size} />
    </ColoursContext>
  );
}

/** Keys that were typed during a proof arrive as one text. */
function keysOf(input: string, key: Key): string[] {
  const named = NAMED_KEYS.find(([flag]) => key[flag]);
  if (named) return [named[1]];
  if (key.ctrl) return [`ctrl-${input}`];
  if (key.meta) return [];
  return [...input].map((character) => {
    const code = character.charCodeAt(0);
    return NAMED_CHARACTERS[character] ?? (code < 32 ? `ctrl-${String.fromCharCode(code + 96)}` : character);
  });
}
