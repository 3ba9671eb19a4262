import { describe, expect, test } from 'vitest';
import { Evaluation } from '../../src/plan/evaluation.ts';
import { DEPLOYED } from '../../src/plan/world.ts';
import { catalog, workspaceOf } from '../support/repository.ts';
import { expectMarkedFindings } from './marked-source.ts';

const UNKNOWN = 'resource "terraform_data" "u" { input = "x.example.com" }\nlocals { u = terraform_data.u.output }';

describe("a certificate's validation options", () => {
  const certificate = (body, mark) => `${UNKNOWN}
    resource "aws_acm_certificate" "a" {
      ${body.join('\n')}
    }
    resource "terraform_data" "records" {
      for_each = { for option in aws_acm_certificate.a.domain_validation_options : option.domain_name => option } ${mark}
    }`;
  const [DOMAIN, DNS] = ['domain_name = "example.com"', 'validation_method = "DNS"'];

  test.each([
    [[DOMAIN, DNS], ''],
    [[DOMAIN, DNS, 'subject_alternative_names = ["*.example.com"]'], ''],
    [[DOMAIN, DNS, 'subject_alternative_names = ["a.example.com", local.u]'], ''],
    [[DOMAIN, DNS, 'subject_alternative_names = split(",", local.u)'], ''],
    [['domain_name = local.u', DNS], '# error'],
    [[DOMAIN, 'validation_method = "EMAIL"'], '# error'],
    [[DOMAIN], '# error'],
  ])('%j %s', (body, mark) => expectMarkedFindings(certificate(body, mark)));

  test.each([
    [DOMAIN, ''],
    ['domain_name = local.u', '# error'],
  ])('counted by a splat, with %s %s', (domain, mark) =>
    expectMarkedFindings(`${UNKNOWN}
      resource "aws_acm_certificate" "a" {
        ${domain}
        ${DNS}
      }
      resource "terraform_data" "records" {
        count = length(aws_acm_certificate.a.domain_validation_options[*].domain_name) ${mark}
      }`),
  );

  test.each([
    [['domain_name = var.text', DNS, 'subject_alternative_names = var.texts']],
    [[DOMAIN, 'validation_method = var.text']],
  ])('raise no alarm with %j', (body) => {
    const variables = 'variable "text" { type = string }\nvariable "texts" { type = list(string) }\n';
    expectMarkedFindings(variables + certificate(body, ''), { real: false });
  });
});

test('the older SDK loses a collection that has an unknown element, and the plugin framework does not', () => {
  expectMarkedFindings(`${UNKNOWN}
    resource "aws_vpc_dhcp_options" "old" {
      ntp_servers         = ["10.0.0.1", local.u]
      domain_name_servers = ["10.0.0.2"]
      tags                = { a = "1", b = local.u }
    }
    resource "aws_vpc_security_group_ingress_rule" "new" {
      security_group_id = "sg-1"
      ip_protocol       = "-1"
      cidr_ipv4         = "10.0.0.0/8"
      tags              = { a = "1", b = local.u }
    }
    resource "aws_eks_cluster" "nested" {
      name     = "a"
      role_arn = "arn:aws:iam::123456789012:role/a"
      vpc_config { subnet_ids = [local.u] }
    }
    resource "terraform_data" "list" { count = length(aws_vpc_dhcp_options.old.ntp_servers) } # error
    resource "terraform_data" "map" { for_each = aws_vpc_dhcp_options.old.tags } # error
    resource "terraform_data" "known" { for_each = toset(aws_vpc_dhcp_options.old.domain_name_servers) }
    resource "terraform_data" "kept" { for_each = aws_vpc_security_group_ingress_rule.new.tags }
    resource "terraform_data" "blocks" { count = length(aws_eks_cluster.nested.vpc_config) }
    resource "terraform_data" "inside" { count = length(aws_eks_cluster.nested.vpc_config[0].subnet_ids) } # error
  `);
});

test('a set of blocks with an unknown argument can be looped over, and not counted', () => {
  expectMarkedFindings(`${UNKNOWN}
    resource "aws_security_group" "a" {
      dynamic "ingress" {
        for_each = [80, 443]
        content {
          from_port   = ingress.value
          to_port     = ingress.value
          protocol    = "tcp"
          description = local.u
        }
      }
    }
    resource "terraform_data" "ports" { for_each = { for rule in aws_security_group.a.ingress : rule.from_port => rule } }
    resource "terraform_data" "size" { count = length(aws_security_group.a.ingress) } # error
  `);
});

test('the kinds of failure that public repositories have', () => {
  expectMarkedFindings({
    'main.tf': `
      resource "aws_security_group" "a" {}
      resource "aws_s3_bucket" "a" { bucket = "named" }
      resource "aws_secretsmanager_secret" "a" { name = "named" }
      resource "aws_vpc" "a" { cidr_block = "10.0.0.0/16" }
      resource "aws_route_table" "a" { vpc_id = aws_vpc.a.id }
      resource "aws_lb" "a" { subnets = ["subnet-1", "subnet-2"] }
      resource "aws_iam_role" "a" { assume_role_policy = "{}" }
      resource "aws_iam_policy" "a" { policy = "{}" }
      resource "aws_ssm_parameter" "a" {
        name           = "arns"
        type           = "String"
        insecure_value = jsonencode({ logs = aws_s3_bucket.a.arn })
      }
      resource "aws_vpn_connection" "a" {
        for_each            = toset(["east", "west"])
        customer_gateway_id = "cgw-1"
        transit_gateway_id  = "tgw-1"
        type                = "ipsec.1"
        tags                = { Name = each.key }
      }
      data "aws_iam_roles" "all" {}
      data "aws_network_interfaces" "late" {
        filter {
          name   = "description"
          values = [aws_lb.a.arn_suffix]
        }
      }
      locals {
        roles = concat([aws_iam_role.a.arn], tolist(try(data.aws_iam_roles.all.arns, [])))
        links = [for vpn in aws_vpn_connection.a : vpn.transit_gateway_attachment_id if vpn.tags.Name == "east"]
        logs  = jsondecode(aws_ssm_parameter.a.insecure_value)["logs"]
      }
      module "late" {
        source     = "./late"
        depends_on = [module.first[0]]
      }
      module "first" {
        source = "./first"
        count  = 1
      }
      resource "terraform_data" "null_test" { count = aws_security_group.a.id == null ? 0 : 1 } # error
      resource "terraform_data" "empty_test" { count = aws_secretsmanager_secret.a.arn != "" ? 1 : 0 } # error
      resource "terraform_data" "bucket_id" { for_each = toset([aws_s3_bucket.a.id]) } # error
      resource "terraform_data" "balancer" { for_each = toset([aws_lb.a.arn]) } # error
      resource "terraform_data" "policies" { for_each = true ? toset(["a", aws_iam_policy.a.arn]) : toset([]) } # error
      resource "terraform_data" "with_a_look_up" { for_each = toset(local.roles) } # error
      resource "terraform_data" "filtered" { for_each = toset(local.links) } # error
      resource "terraform_data" "deferred" { for_each = toset(data.aws_network_interfaces.late.ids) } # error
      resource "terraform_data" "decoded" { for_each = local.logs != "" ? toset([local.logs]) : toset([]) } # error
      resource "terraform_data" "merged" { for_each = merge([for id in [aws_route_table.a.id] : { (id) = 1 }]...) } # error`,
    'first/main.tf': 'resource "aws_vpc" "a" { cidr_block = "10.0.0.0/16" }',
    'late/main.tf': `
      data "aws_subnets" "all" {}
      resource "terraform_data" "a" { for_each = toset(data.aws_subnets.all.ids) } # error`,
  });
});

test('once deployed, an id differs from another id, and may be what an attribute holds', () => {
  const workspace = workspaceOf(`
    resource "aws_subnet" "a" { count = 2 }
    data "aws_instance" "a" {}
    locals {
      siblings = aws_subnet.a[0].id == aws_subnet.a[1].id
      held     = data.aws_instance.a.subnet_id == aws_subnet.a[0].id
    }`);
  const { top } = new Evaluation(workspace.root(workspace.top), catalog, DEPLOYED);
  expect(top.local('siblings')).toMatchObject({ kind: 'bool', value: false });
  expect(top.local('held').kind).toBe('opaque');
});
