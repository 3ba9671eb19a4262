// Writes a monorepo of any size for benchmarks. It needs no provider, and the same arguments give the same files.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InvalidArgumentError, program } from 'commander';

const ROOTS_PER_TEAM = 20;

const SHARED_MODULES = {
  network: `variable "name" {
  type = string
}

variable "zones" {
  type    = list(string)
  default = ["a", "b", "c"]
}

resource "terraform_data" "network" {
  input = var.name
}

resource "terraform_data" "subnet" {
  count = length(var.zones)

  input = { network = terraform_data.network.id, zone = var.zones[count.index] }
}

output "id" {
  value = terraform_data.network.id
}

output "subnet_ids" {
  value = terraform_data.subnet[*].id
}
`,
  alarm: `variable "topic_id" {
  type    = string
  default = ""
}

resource "terraform_data" "subscription" {
  count = var.topic_id != "" ? 1 : 0

  input = var.topic_id
}
`,
  firewall: `variable "subnet_ids" {
  type = list(string)
}

resource "terraform_data" "rule" {
  for_each = toset(var.subnet_ids)

  input = each.value
}
`,
};

const TEAM_MODULE = `variable "services" {
  type = map(object({ port = number, public = optional(bool, false) }))
}

variable "subnet_ids" {
  type = list(string)
}

resource "terraform_data" "service" {
  for_each = var.services

  input = { name = each.key, port = each.value.port, subnets = var.subnet_ids }
}

resource "terraform_data" "listener" {
  for_each = { for name, service in var.services : name => service if service.public }

  input = terraform_data.service[each.key].id
}
`;

/** Each gives its root one finding. The last two lie in modules that their roots share. */
const FAULTS = [
  `resource "terraform_data" "route" {
  for_each = toset(module.network.subnet_ids)

  input = each.value
}
`,
  `resource "terraform_data" "route" {
  count = length(compact(module.network.subnet_ids))

  input = module.network.subnet_ids[count.index]
}
`,
  `resource "terraform_data" "topic" {}

module "alarm" {
  source = "../../../../modules/alarm"

  topic_id = terraform_data.topic.id
}
`,
  `resource "terraform_data" "subnet" {}

module "firewall" {
  source = "../../../../modules/firewall"

  subnet_ids = [terraform_data.subnet.id]
}
`,
];

const rootText = (name, port) => `locals {
  name = "${name}"
  services = {
    api    = { port = ${port}, public = true }
    worker = { port = ${port + 1} }
  }
}

module "network" {
  source = "../../../../modules/network"

  name = local.name
}

module "services" {
  source = "../../modules/services"

  services   = local.services
  subnet_ids = module.network.subnet_ids
}

output "network_id" {
  value = module.network.id
}
`;

const numberWhere = (isValid, expected) => (text) => {
  if (text.trim() === '' || !isValid(Number(text))) throw new InvalidArgumentError(`It takes ${expected}.`);
  return Number(text);
};
const parseCount = numberWhere((count) => Number.isInteger(count) && count > 0, 'a whole number above 0');
const parseShare = numberWhere((share) => share >= 0 && share <= 1, 'a number from 0 to 1');

program
  .argument('<DIR>', 'a new or empty folder')
  .option('--roots <N>', 'the number of roots', parseCount, 200)
  .option('--faulty <SHARE>', 'the share of the roots that have a fault', parseShare, 0.1)
  .parse();
const [dir] = program.args;
const { roots, faulty } = program.opts();
if (existsSync(dir) && readdirSync(dir).length > 0) program.error(`error: ${dir} is not empty`);

function write(path, text) {
  mkdirSync(dirname(join(dir, path)), { recursive: true });
  writeFileSync(join(dir, path), text);
}

for (const [name, text] of Object.entries(SHARED_MODULES)) write(`modules/${name}/main.tf`, text);
let faults = 0;
for (let index = 0; index < roots; index++) {
  const team = `teams/team-${Math.floor(index / ROOTS_PER_TEAM)}`;
  const name = `app-${index}`;
  if (index % ROOTS_PER_TEAM === 0) write(`${team}/modules/services/main.tf`, TEAM_MODULE);
  write(`${team}/roots/${name}/main.tf`, rootText(name, 8000 + index));
  if (faults < Math.round((index + 1) * faulty)) {
    write(`${team}/roots/${name}/extras.tf`, FAULTS[faults++ % FAULTS.length]);
  }
}
console.log(`Wrote ${roots} roots to ${dir}, ${faults} of them with a fault.`);
