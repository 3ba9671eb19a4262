/** Every module tells what it was given, and what it finds beside it. */
const moduleNamed = (name) => `variable "untyped" { default = "default" }
variable "any" {
  type    = any
  default = "default"
}
variable "list" {
  type    = list(string)
  default = ["default"]
}
variable "map" {
  type    = map(string)
  default = {}
}
variable "text" {
  type    = string
  default = "default"
}

output "module" { value = "${name}" }
output "untyped" { value = var.untyped }
output "any" { value = var.any }
output "list" { value = var.list }
output "map" { value = var.map }
output "text" { value = var.text }
output "settings" { value = fileexists("settings.txt") ? file("settings.txt") : "none" }
output "rules" { value = fileset(path.module, "rules/*.txt") }
`;

const source = (text) => `terraform {\n  source = "${text}"\n}\n`;
const include = (name, strategy = 'shallow') =>
  `include "${name}" {\n  path = find_in_parent_folders("${name}.hcl")\n  merge_strategy = "${strategy}"\n}\n`;

export const UNIT = 'live/unit';

/** The repository around a unit. `files` count from the unit's folder. */
export const repositoryAround = (text, files = {}) => ({
  'root.hcl': `${source('${get_repo_root()}/first')}inputs = { list = ["root"], map = { root = "r" }, any = true }\n`,
  'live/env.hcl': '',
  'first/main.tf': moduleNamed('first'),
  'second/main.tf': moduleNamed('second'),
  'second/settings.txt': 'of the module',
  'second/rules/a.txt': '',
  [`${UNIT}/terragrunt.hcl`]: text,
  ...Object.fromEntries(Object.entries(files).map(([name, content]) => [`${UNIT}/${name}`, content])),
});

const SECOND = { module: 'second' };

/** `known` outputs are the same for tffix and for Terragrunt. `opaque` ones are what Terragrunt alone works out. */
export const UNITS = [
  {
    name: 'a variable without a type takes an input as JSON text',
    text: `${source('../../first')}inputs = { untyped = { b = [1.50], a = "<" }, any = { a = 1 }, text = ["x"] }`,
    known: { untyped: '{"a":"\\u003c","b":[1.5]}', any: { a: 1 }, text: '["x"]' },
  },
  {
    name: 'a source may go through format',
    text: source('${format("%s/%s", get_repo_root(), "first")}'),
    known: { module: 'first' },
  },
  {
    name: 'a switch is text too',
    text: `${source('../../first')}inputs = { untyped = false, any = false, text = -1 }`,
    known: { untyped: 'false', any: false, text: '-1' },
  },
  {
    name: 'a string is parsed for a variable of another type',
    text: `${source('../../first')}inputs = { any = "[1]", list = "[\\"q\\"]" }`,
    known: { any: [1], list: ['q'] },
  },
  {
    name: 'a var file of the unit outranks an input, and keeps its types',
    text: `${source('../../first')}inputs = { untyped = "input" }`,
    files: { 'terraform.tfvars': 'untyped = [true]' },
    known: { untyped: [true] },
  },
  {
    name: 'an input replaces that of an included file',
    text: `${include('root')}inputs = { list = ["unit"], map = { unit = "u" } }`,
    known: { module: 'first', list: ['unit'], map: { unit: 'u' } },
    opaque: { any: true },
  },
  {
    name: 'a deep merge adds to a collection, and replaces anything else',
    text: `${include('root', 'deep')}inputs = { list = ["unit"], map = { unit = "u" }, any = false, text = "" }`,
    known: { any: false, text: '' },
    opaque: { list: ['root', 'unit'], map: { root: 'r', unit: 'u' } },
  },
  {
    name: 'a file that is not merged gives neither source nor inputs',
    text: include('root', 'no_merge'),
    files: { 'main.tf': moduleNamed('own') },
    known: { module: 'own', list: ['default'] },
  },
  {
    name: 'the folder of the include that is named',
    text: include('root') + include('env') + source('${get_parent_terragrunt_dir("root")}/second'),
    known: SECOND,
  },
  {
    name: 'the path to the include that is named',
    text: include('env') + include('root') + source('${path_relative_from_include("env")}/../second'),
    known: SECOND,
  },
  {
    name: 'a unit without includes is its own parent',
    text: source('${get_parent_terragrunt_dir()}/${path_relative_to_include()}/../../second'),
    known: SECOND,
  },
  {
    name: 'the path from the top',
    text: source('${get_repo_root()}/${get_path_from_repo_root()}/../../second'),
    known: SECOND,
  },
  { name: 'a source with file://', text: source('file://${get_repo_root()}//second'), known: SECOND },
  {
    name: 'the local one of two sources',
    text: `locals {\n  base = get_env("RELEASE", "") != "" ? "git::https://example.com/\${get_env("RELEASE", "")}" : "../.."\n}\n${source('${local.base}//second')}`,
    known: SECOND,
  },
  { name: 'a path with a ref', text: source('../../second?ref=v1'), known: SECOND },
  {
    name: 'a path that starts with a name',
    text: source('code/inner'),
    files: { 'code/inner/main.tf': moduleNamed('inner') },
    known: { module: 'inner' },
  },
  {
    name: 'the files of the module',
    text: source('../../second'),
    known: { settings: 'of the module', rules: ['rules/a.txt'] },
  },
  {
    name: 'the files of the unit lie over them, unless they are hidden',
    text: source('../..//second'),
    files: { 'settings.txt': 'of the unit', 'rules/b.txt': '', 'rules/.c.txt': '' },
    known: { settings: 'of the unit', rules: ['rules/a.txt', 'rules/b.txt'] },
  },
];
