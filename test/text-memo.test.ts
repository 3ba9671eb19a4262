import { expect, test } from 'vitest';
import { TextMemo } from '../src/text-memo.ts';

const recall = (memo, ...keys) => keys.map((key) => memo.get(key));

test('remembers up to its limit, and then starts anew with the latest text', () => {
  const memo = new TextMemo(4);
  expect([memo.set('aa', 1), memo.set('bb', 2)]).toEqual([1, 2]);
  expect(recall(memo, 'aa', 'bb', 'c')).toEqual([1, 2, undefined]);
  memo.set('c', 3);
  memo.set('ddd', 4);
  expect(recall(memo, 'aa', 'bb', 'c', 'ddd')).toEqual([undefined, undefined, 3, 4]);
  memo.set('e', 5);
  expect(recall(memo, 'c', 'ddd', 'e')).toEqual([undefined, undefined, 5]);
});

test('keeps a text that is over the limit until the next, by the size that it is given', () => {
  const memo = new TextMemo(4);
  memo.set('a', 1, 100);
  expect(memo.get('a')).toBe(1);
  memo.set('b', 2);
  expect(recall(memo, 'a', 'b')).toEqual([undefined, 2]);
});
