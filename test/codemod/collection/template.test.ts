import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hcl } from '../../../src/codemod/collection/hcl.ts';
import { parseFile } from '../../../src/hcl/parser.ts';

const sum = hcl('a = 1 + x\n').get('a').value();

test.for([
  [() => hcl`f(${'${x}'}, ${1.5}, ${true}, ${null})`, 'f("$${x}", 1.5, true, null)'],
  [() => hcl`"a-${'%{x} "q"'}-\${var.b}"`, '"a-%%{x} \\"q\\"-${var.b}"'],
  [() => hcl`"${sum}/${2}/${hcl`"plain"`}"`, '"${1 + x}/2/plain"'],
  [() => hcl`${[1, ['a'], {}]}`, '[1, ["a"], {}]'],
  [() => hcl`${{ a: sum, 'b c': 1, for: 2, node: 3 }}`, '{\na = 1 + x\n"b c" = 1\n"for" = 2\nnode = 3\n}'],
  [() => hcl`${sum} * 2 + f(${sum.node})`, '(1 + x) * 2 + f(1 + x)'],
  [() => hcl`${'aws_vpc'}.${'main'}.id_${'1'}[${'k'}]`, 'aws_vpc.main.id_1["k"]'],
  [() => hcl`${'resource'} ${'a'} ${'b'} { ${'k'} = ${'v'} }`, 'resource "a" "b" { k = "v" }'],
  [() => hcl`# ${'one\ntwo'}`, '# one two'],
  [() => hcl`f(${hcl.raw('var.x')})`, 'f(var.x)'],
  [() => hcl`<<E\n\${f("${'"'}")} ${'"${x}"'}\nE`, '<<E\n${f("\\"")} "$${x}"\nE'],
])('%s', ([make, expected]) => {
  expect(String(make())).toBe(expected);
});

test.for([
  [() => hcl`${undefined}`, /undefined cannot/],
  [() => hcl`${[Number.NaN]}`, /NaN cannot/],
  [() => hcl`${new Date()}`, /A Date cannot/],
  [() => hcl`var.${'a + b'}`, /needs a name/],
  [() => hcl`"open ${1}`, /string/i],
])('refuses %s', ([make, message]) => {
  expect(make).toThrow(message);
});

/** With `x` as "X". */
function evaluated(node) {
  if (node.kind === 'template') return node.parts.map(evaluated).join('');
  if (node.kind === 'template-wrap') return evaluated(node.inner);
  return node.kind === 'variable' ? 'X' : node.value;
}

test('a string stays text wherever it stands, and whatever is beside it', () => {
  const text = fc.string({ unit: fc.constantFrom(...'$%{}"\\\n\r E~'), maxLength: 5 });
  const read = (code) => evaluated(parseFile({ path: '', text: `a = ${code}\n` }).body.attributes.get('a').value);
  const property = fc.property(text, text, (a, b) => {
    expect(read(hcl`${a}`)).toBe(a);
    expect(read(hcl`"$${a}${b}{${a}\${x}${b}"`)).toBe(`$${a}${b}{${a}X${b}`);
    expect(read(hcl`<<E\n${a}${b}\n${a}\${x}\nE`)).toBe(`${a}${b}\n${a}X\n`);
    expect(read(hcl`<<-E\n  .\n  ${a}.${b}\n  E`)).toBe(`.\n${a}.${b}\n`);
  });
  fc.assert(property, { numRuns: 500 });
});
