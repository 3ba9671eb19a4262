import { parse } from '@cdktf/hcl2json';
import { expect, test, vi } from 'vitest';
import { parses } from '../../src/hcl/parser.ts';
import { quote } from '../../src/hcl/quote.ts';
import { acceptedByHashiCorp } from '../../src/hcl/second-opinion.ts';
import { fileOf, INVALID, sourceOf, VALID } from './samples.ts';

vi.setConfig({ testTimeout: 60_000 });

test.each(VALID)('both parsers accept %j', async (text) => {
  expect([parses(sourceOf(text)), await acceptedByHashiCorp('main.tf', text)]).toEqual([true, true]);
});

test.each(INVALID)('both parsers reject %j', async (text) => {
  expect([parses(sourceOf(text)), await acceptedByHashiCorp('main.tf', text)]).toEqual([false, false]);
});

test.each([
  '"\\n\\r\\t\\"\\\\ \\u00e9 \\U0001F600"',
  '"$ $$ % %% $${a} %%{b} $$${c}"',
  '<<E\n  a\\n\n E x\n  E  ',
  '<<E\r\na\r\nE\r',
  '<<-E\n    a\n\n \n      b\n\t\t\tc\n  E',
  quote('${a} $${b} %{c} "\\\n\u0000\u202e'),
])('both parsers read the same string from %j', async (string) => {
  const text = `a = ${string}\n`;
  // hcl2json gives a JSON template, in which a literal `${` is escaped again.
  const expected = (await parse('main.tf', text)).a.replace(/([$%])\1\{/g, '$1{');
  expect(fileOf(text).attribute('a').value.value).toBe(expected);
});
