import fc from 'fast-check';

const PRODUCERS = `variable "enabled" {
  type = bool
}
resource "terraform_data" "queue" {}
resource "terraform_data" "table" {}
resource "terraform_data" "pool" {
  for_each = toset(["west", "east"])
  input    = each.key
}
resource "terraform_data" "row" {
  count = 2
  input = count.index
}
`;

const QUEUE = 'terraform_data.queue.id';
const TABLE = 'terraform_data.table.id';

/** Lists of strings, some of them known only after apply. */
const lists = fc.constantFrom(
  `[${QUEUE}, ${TABLE}]`,
  `[${TABLE}, "fixed", ${QUEUE}]`,
  `["arn/\${${QUEUE}}", "arn/\${${TABLE}}"]`,
  `[${QUEUE}, ${QUEUE}]`,
  '[for member in terraform_data.pool : member.id]',
  'terraform_data.row[*].id',
  `concat(terraform_data.row[*].id, [${QUEUE}])`,
  `compact(["", ${QUEUE}, ${TABLE}])`,
  `distinct([${TABLE}, ${QUEUE}])`,
  `flatten([[${QUEUE}], values(terraform_data.pool)[*].id])`,
  `(var.enabled ? [${QUEUE}] : [${TABLE}, ${QUEUE}])`,
);

const variable = (type) => `variable "ids" {\n  type = ${type}\n}\n`;

/** Each takes a list to another place, and gives what it is called there. */
const HOPS = {
  local: (ids, name) => ({ code: `locals {\n  ${name} = ${ids}\n}\n`, ids: `local.${name}` }),
  attribute: (ids, name) => ({ code: `locals {\n  ${name} = { ids = ${ids} }\n}\n`, ids: `local.${name}.ids` }),
  try: (ids) => ({ code: '', ids: `try(${ids}, [])` }),
  output: (ids, name) => ({
    code: `module "${name}" {\n  source = "./${name}"\n  ids = ${ids}\n}\n`,
    ids: `module.${name}.ids`,
    child: `${variable('list(string)')}output "ids" {\n  value = var.ids\n}\n`,
  }),
};

const byKey = (keys) => ({ argument: `for_each = ${keys}`, inputs: ['each.key', 'each.value', '"of ${each.key}"'] });
const byIndex = (count, input) => ({ argument: `count = ${count}`, inputs: [input, 'count.index'] });

const SHAPES = {
  set: (ids) => byKey(`toset(${ids})`),
  loop: (ids) => byKey(`{ for id in ${ids} : "key-\${id}" => id }`),
  zipmap: (ids) => byKey(`zipmap(${ids}, ${ids})`),
  filter: (ids) => byKey(`{ for id in ${ids} : id => upper(id) if var.enabled }`),
  positions: (ids) => byKey(`try({ for index, id in ${ids} : index => id }, {})`),
  length: (ids) => byIndex(`length(compact(${ids}))`, `element(${ids}, count.index)`),
  test: (ids) => byIndex(`element(${ids}, 0) != "" ? 1 : 0`, `element(${ids}, 0)`),
};

const output = (name, value) => `output "${name}" {\n  value = ${value}\n}\n`;
const USERS = {
  keys: output('keys', '[for key, _ in terraform_data.each : key]'),
  inputs: output('inputs', '[for each in terraform_data.each : each.input]'),
  ids: output('by_key', '{ for key, each in terraform_data.each : key => each.id }'),
  follower: `resource "terraform_data" "follower" {
  for_each = { for key, each in terraform_data.each : key => each.id }
  input    = [each.key, each.value]
}
`,
};

function filesOf({ list, hops, shape, input, users, variableType, enabled }) {
  const files = { 'main.tf': PRODUCERS, 'terraform.tfvars': `enabled = ${enabled}\n` };
  let ids = list;
  for (const [index, hop] of hops.entries()) {
    const next = HOPS[hop](ids, `${hop}_${index}`);
    files['main.tf'] += next.code;
    if (next.child) files[`${hop}_${index}/main.tf`] = next.child;
    ids = next.ids;
  }
  const { argument, inputs } = SHAPES[shape](variableType ? 'var.ids' : ids);
  const consumer = `resource "terraform_data" "each" {\n  ${argument}\n  input = ${inputs[input % inputs.length]}\n}\n`;
  const code = consumer + users.map((user) => USERS[user]).join('');
  if (!variableType) return { ...files, 'main.tf': files['main.tf'] + code };
  const call = `module "app" {\n  source = "./app"\n  ids = ${ids}\n  enabled = var.enabled\n}\n`;
  return {
    ...files,
    'main.tf': files['main.tf'] + call + output('app', 'module.app'),
    'app/main.tf': `${variable(variableType)}variable "enabled" {}\n${code}`,
  };
}

/** The files of a root in which new ids reach a `for_each` or a `count`. */
export const configurations = fc
  .record({
    list: lists,
    hops: fc.array(fc.constantFrom(...Object.keys(HOPS)), { maxLength: 3 }),
    shape: fc.constantFrom(...Object.keys(SHAPES)),
    input: fc.nat(2),
    users: fc.subarray(Object.keys(USERS), { maxLength: 2 }),
    variableType: fc.constantFrom(undefined, 'list(string)', 'set(string)', 'any'),
    enabled: fc.boolean(),
  })
  .map(filesOf);
