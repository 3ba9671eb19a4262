const times = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

export const SEED = 'resource "terraform_data" "seed" {}\n';
/** The count reads a resource, since one that cannot meet an unknown value is not evaluated. */
export const counting = (value) =>
  `resource "terraform_data" "read" {}\nresource "terraform_data" "counted" {\n  count = [${value}, terraform_data.read.id][0]\n}\n`;

/** Locals that each build on the one before. The last is `local.last`. */
export function chain(length, first, next) {
  const links = times(length, (index) => `  l${index + 1} = ${next.replaceAll('@', `local.l${index}`)}`);
  return `${SEED}locals {\n  l0 = ${first}\n${links}\n  last = local.l${length}\n}\n`;
}

const doubling = (first, next, use) => chain(60, first, next) + counting(use.replaceAll('@', 'local.last'));
const THOUSAND = 'range(1000)';

function lattice(depth, calls) {
  const level = (index) => [`m${index}/main.tf`, calls(`../m${index + 1}`)];
  const levels = Array.from({ length: depth }, (_, index) => level(index));
  return { 'main.tf': calls('./m0'), ...Object.fromEntries(levels), [`m${depth}/main.tf`]: counting('1') };
}

const aliases = `a0: &a0 [x, x]\n${times(60, (index) => `a${index + 1}: &a${index + 1} [*a${index}, *a${index}]`)}\n`;

/** Small configurations that would take hours or gigabytes to evaluate. */
export const OVERSIZED = {
  setproduct: counting(`length(setproduct(${THOUSAND}, ${THOUSAND}, ${THOUSAND}))`),
  'nested loops': counting(
    `length([for a in ${THOUSAND} : [for b in ${THOUSAND} : [for c in ${THOUSAND} : { a = c }]]])`,
  ),
  'nested ranges': counting(`length([for a in ${THOUSAND} : [for b in ${THOUSAND} : range(b, b + 1000)]])`),
  'a count of a billion': counting('1e9'),
  'millions of instances that are read': `${counting('4e6')}resource "terraform_data" "b" {\n  count = length(terraform_data.counted[*].id)\n}\n`,
  'a doubling string': doubling('"x"', '"${@}${@}"', 'length(@)'),
  'a string that doubles its escapes': doubling('"x"', 'jsonencode(@)', 'length(@)'),
  'a string that grows by a third': chain(100, '"x"', 'base64encode(@)') + counting('length(local.last)'),
  'a doubling list': doubling('[1]', 'concat(@, @)', 'length(@)'),
  'a doubling tuple that is compared': doubling('1', '[@, @]', '@ == @ ? 1 : 0'),
  'a doubling object that is converted': doubling('1', '{ a = @, b = @ }', 'length(tomap(@))'),
  'a doubling tuple that is sorted': doubling('1', '[@, @]', 'length(toset(@))'),
  'a doubling tuple that is flattened': doubling('1', '[@, @]', 'length(flatten(@))'),
  'a doubling tuple that is encoded': doubling('1', '[@, @]', 'length(yamlencode(@))'),
  'a doubling tuple that is formatted': doubling('1', '[@, @]', 'length(format("%v", @))'),
  'a doubling tuple of secrets': doubling('sensitive(1)', '[@, @]', 'length(jsonencode(@))'),
  'a doubling tuple of unknown values': doubling('terraform_data.seed.id', '[@, @]', 'length(@)'),
  'a doubling type': doubling('1', 'terraform_data.seed.id == "a" ? [@, @] : [@, @]', '@ == [1, 2] ? 1 : 0'),
  'a large value that is walked in a loop':
    chain(17, '1', '[@, @]') +
    counting(`length([for a in ${THOUSAND} : [for b in ${THOUSAND} : local.last == local.last]])`),
  'many unknown values that are passed on':
    chain(200, `[for a in ${THOUSAND} : [for b in range(100) : terraform_data.seed.id]]`, '@') +
    counting('length(local.last)'),
  'a long chain of locals': chain(20_000, '1', '@') + counting('local.last'),
  'YAML aliases': { 'main.tf': counting('length(yamldecode(file("a.yaml")))'), 'a.yaml': aliases },
  'a template that includes itself twice': {
    'main.tf': counting('length(templatefile("a.tftpl", { n = 60 }))'),
    'a.tftpl': `%{ if n > 0 }${'${templatefile("a.tftpl", { n = n - 1 })}'.repeat(2)}%{ endif }`,
  },
  'a lattice of module calls': lattice(40, (source) =>
    times(2, (index) => `module "m${index}" { source = "${source}" }`),
  ),
  'a lattice of module instances': lattice(9, (source) => `module "m" {\n  source = "${source}"\n  count = 10\n}\n`),
};
