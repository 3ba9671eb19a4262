import fc from 'fast-check';
import { expect, test } from 'vitest';
import { graphemesOf } from '../../src/hcl/graphemes.ts';

const PIECES = [
  'a',
  '\r',
  '\n',
  '\u0301',
  '\u200d',
  '日',
  '👩',
  '💻',
  '🇳',
  '🇱',
  '\u1100',
  '\u1161',
  '\u0301'.repeat(300),
];

test('gives the clusters of the whole text, wherever its windows end', () => {
  const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 400, size: 'max' }).map((pieces) => pieces.join(''));
  const shortTexts = texts.map((text) => text.replace(/\u0301{300}/g, ''));
  fc.assert(
    fc.property(fc.oneof(texts, shortTexts), (text) => {
      expect(graphemesOf(text)).toEqual(Array.from(new Intl.Segmenter('en').segment(text), ({ segment }) => segment));
    }),
    { seed: 1, numRuns: 60 },
  );
});
