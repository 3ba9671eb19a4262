import { describe, expect, test } from 'vitest';
import { fix } from '../support/engine.ts';
import { installed } from '../support/installed.ts';

const RESOURCES = `variable "on" { default = true }
variable "kind" { default = "SystemAssigned" }
resource "aws_db_instance" "db" {}
resource "aws_eks_cluster" "main" {
  vpc_config {}
}
resource "aws_eks_cluster" "spare" {
  count = var.on ? 1 : 0
  vpc_config {}
}
resource "azurerm_kubernetes_cluster" "aks" {}
`;
const SECRET = 'aws_db_instance.db.master_user_secret[0].secret_arn';
const ISSUER = 'aws_eks_cluster.main.identity[0].oidc[0].issuer';
const GROUP = 'vpc_config[0].cluster_security_group_id';

const grantIf = (question) => `variable "id" { default = null }
resource "terraform_data" "grant" {
  count = ${question} ? 1 : 0
  input = var.id
}
`;

const filesWith = (argument, question = 'var.id != null') => ({
  'main.tf': `${RESOURCES}module "queue" {\n  source = "./queue"\n  id     = ${argument}\n}\n`,
  'queue/main.tf': grantIf(question),
});
const passing = (argument, question) => fix(filesWith(argument, question)).changed['main.tf'];

describe('a test on an attribute of a nested block', () => {
  test.for([
    [SECRET, 'true'],
    [ISSUER, 'true'],
    [`aws_eks_cluster.main.${GROUP}`, 'true'],
    [`try(aws_eks_cluster.spare[0].${GROUP}, null)`, 'length(aws_eks_cluster.spare) > 0'],
    [`var.on ? ${SECRET} : null`, 'var.on'],
  ])('is answered for %s', ([argument, answer]) => {
    expect(passing(argument)).toContain(`has_id = ${answer}\n`);
  });

  test.for([
    `try(${SECRET}, null)`,
    'one(aws_db_instance.db.master_user_secret[*].secret_arn)',
    'aws_db_instance.db.master_user_secret[0].kms_key_id',
    'aws_db_instance.db.master_user_secret[1].secret_arn',
    'try(aws_eks_cluster.spare[0].identity[0].oidc[0].issuer, null)',
  ])('stays for %s, which may be null', (argument) => {
    expect(passing(argument)).toBeUndefined();
  });

  test('stays under a `try`, whose failure on an empty list no plan can foresee', () => {
    const own = `resource "terraform_data" "grant" {\n  count = try(${SECRET} != "", false) ? 1 : 0\n}\n`;
    expect(fix({ 'main.tf': RESOURCES + own }).changed).toEqual({});
    expect(passing('aws_db_instance.db', 'try(var.id.master_user_secret[0].secret_arn, null) != null')).toBeUndefined();
    expect(passing('aws_db_instance.db', 'try(var.id.master_user_secret[0].secret_arn != "", false)')).toBeUndefined();
  });

  test.for([
    [SECRET, 'var.id != null', `format("%s", ${SECRET})`],
    [ISSUER, 'var.id != ""', `"https://\${trimprefix(${ISSUER}, "https://")}"`],
  ])("in a third party's module gets a mark on %s", ([argument, question, marked]) => {
    expect(fix(installed(filesWith(argument, question))).changed['main.tf']).toContain(marked);
  });
});

describe("a set of Azure's managed identities", () => {
  function keysWith(identity) {
    const app = (name) => `resource "azurerm_linux_web_app" "${name}" {\n  ${identity}\n}\n`;
    const main = `${RESOURCES}${app('api')}${app('web')}resource "azurerm_role_assignment" "reader" {
  for_each = toset([
    azurerm_linux_web_app.api.identity[0].principal_id,
    azurerm_linux_web_app.web.identity[0].principal_id,
    azurerm_kubernetes_cluster.aks.kubelet_identity[0].object_id,
  ])
  principal_id = each.value
}
`;
    return fix({ 'main.tf': main }).changed['main.tf']?.match(/\w+(?= += azurerm_)/g);
  }

  test.for(['SystemAssigned', 'SystemAssigned, UserAssigned'])('gets keys with the type %s', (type) => {
    expect(keysWith(`identity { type = "${type}" }`)).toEqual(['api', 'web', 'aks']);
  });

  test.for(['identity { type = "UserAssigned" }', 'identity { type = var.kind }'])(
    'stays with %s, where two may both be empty',
    (identity) => {
      expect(keysWith(identity)).toBeUndefined();
    },
  );
});

test('two identifiers of one owner are both named in full', () => {
  const network = `resource "aws_subnet" "a" {}
resource "aws_subnet" "b" {}
output "public" { value = aws_subnet.a.id }
output "private" { value = aws_subnet.b.id }
`;
  const main = `module "network" { source = "./network" }
resource "terraform_data" "route" {
  for_each = toset([module.network.public, module.network.private])
  input    = each.value
}
`;
  expect(fix({ 'main.tf': main, 'network/main.tf': network }).changed['main.tf']).toContain(
    '{ network_public = module.network.public, network_private = module.network.private }',
  );
});
