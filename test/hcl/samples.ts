import { parseExpression, parseFile } from '../../src/hcl/parser.ts';
import { HclSyntaxError } from '../../src/hcl/syntax-error.ts';
import { descendants } from '../../src/hcl/walk.ts';

export const sourceOf = (text) => ({ path: 'main.tf', text });
export const expressionOf = (text) => parseExpression(sourceOf(text));

export function fileOf(text) {
  const file = parseFile(sourceOf(text));
  const nodes = [...descendants(file.body)];
  return {
    ...file,
    all: (kind) => nodes.filter((node) => node.kind === kind),
    attribute: (name) => nodes.find((node) => node.kind === 'attribute' && node.name === name),
  };
}

/** Undefined when nothing is thrown. Any other kind of error fails the test. */
export function syntaxErrorOf(action) {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof HclSyntaxError) return error;
    throw error;
  }
}

export const VALID = [
  '',
  '\ufeffa = 1\r\nb = 2\n',
  'a = 1 # one\n// two\n/* three\n */ b /* four */ = 2',
  'größe = 日本語.名前-2\n',
  'a {}\nb "x" y { c = 1 }\nd {\n  e {\n  }\n}\n',
  'a = { b : 1, "c" = 2\n (d) = 3,\n\n null = 4 }\n',
  'a = [\n  for k, v in b :\n  v\n  if k\n]\n',
  'a = {\n  for v in b : v => v... if v\n}\n',
  'a = provider::aws::arn_parse(\n  b,\n  c...\n)\n',
  'a = [b.0.c, b.*.c.0, b[*].c[*].d[0], b[\n0\n], f(1,), 1.5e-3,]\n',
  'a = b ? -c * 2 : !d || e >= 1 ? f % 2 : null\n',
  'a = "x${\n  b\n}%{ if c ~} y %{~ else }z%{ endif }$${%%{"\n',
  'a = <<-EOT\n    x ${"${b}"}\n    %{ for v in c }${v}%{ endfor }\n  EOT\nb = f(<<E\nE\n, 1)\n',
  'a = b <<<E\n1\nE\n',
];

export const INVALID = [
  'a',
  'a =\n1\n',
  'a = 1 b = 2\n',
  'a = 1, b = 2\n',
  'a = 1\na = 2\n',
  '"a" = 1\n',
  'a = 1\rb = 2\n',
  'a = 1 +\n2\n',
  'a { b = 1, c = 2 }\n',
  'a { b {} }\n',
  'a { b = 1\n}\n',
  'a {\n b = 1 }\n',
  'a\n{\n}\n',
  'a {} b {}\n',
  'a "${b}" {}\n',
  '}\n',
  "a = 'b'\n",
  'a = "b\nc"\n',
  'a = "\\q"\n',
  'a = "\\ud800"\n',
  'a = "${}"\n',
  'a = "%{ if b }"\n',
  'a = "%{ endif }"\n',
  'a = "%{ for b in c }%{ else }%{ endfor }"\n',
  'a = <<E\nb\nE',
  'a = <<E \nb\nE\n',
  'a = <<E\nb\n\rE\n',
  'a = 1.2.3\n',
  'a = b.0.1\n',
  'a = b.*.*\n',
  'a = b::c\n',
  'a = f(b..., c)\n',
  'a = [1\n2]\n',
  'a = [for b in c : b => b]\n',
  'a = { for b in c : b }\n',
  'a = { for = 1 }\n',
  'a = { b = 1 c = 2 }\n',
  'a = { b = 1\n, c = 2 }\n',
  'a = 1 /* open\n',
  'a = b\u200c\n',
  'a\u200d = 1\n',
  'a = b\u30fbc\n',
  'a = b\uff65c\n',
];
