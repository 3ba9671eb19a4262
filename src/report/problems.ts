import type { Problem } from '../config/model.ts';
import { Frames } from './frame.ts';
import { inert } from './printable.ts';
import type { Screen } from './screen.ts';
import { wrap } from './wrap.ts';

/** Each problem once, though several roots may have met it. */
export function formatProblems(problems: readonly Problem[], severity: 'error' | 'warning', screen: Screen): string {
  const { style, width } = screen;
  const paint = severity === 'error' ? style.red : style.yellow;
  const texts = problems.map(({ message, detail = '', at, stack = [] }) => {
    const lines = [
      style.bold(`${paint(severity)}: ${inert(message)}`),
      ...(at ? new Frames(screen, [at]).primary({ at, message: '' }, paint) : []),
      ...detail.split('\n').flatMap((paragraph) => wrap('  ', paragraph, width)),
      ...stack.map((frame) => `    ${inert(frame)}`),
    ];
    return `${lines.join('\n')}\n`;
  });
  return [...new Set(texts)].join('\n');
}
