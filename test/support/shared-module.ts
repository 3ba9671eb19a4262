export const BACKEND = 'terraform {\n  backend "s3" {}\n}\n';

const MODULE = `variable "ids" {
  type = set(string)
}

resource "terraform_data" "member" {
  for_each = toset(var.ids)

  input = each.value
}
`;

export const callerWith = (ids, rest = '') => `resource "terraform_data" "seed" {}

module "group" {
  source = "../../modules/group"

  ids = ${ids}
}
${rest}`;

/** The roots `roots/r01` and so on, which all fail in `modules/group`. Each ends with `rest`. */
export function callersOfOneModule(count, rest = '') {
  const roots = Array.from({ length: count }, (_, index) => [
    `roots/r${String(index + 1).padStart(2, '0')}/main.tf`,
    callerWith('[terraform_data.seed.id]', rest),
  ]);
  return { 'modules/group/main.tf': MODULE, ...Object.fromEntries(roots) };
}
