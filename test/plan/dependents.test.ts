// The reverse graph is found module by module. These hold it against an inversion of every edge.
import { expect, test } from 'vitest';
import { STAND_INS } from '../../src/catalog/stand-ins.ts';
import { Graph } from '../../src/plan/graph.ts';
import { allFixtures, installedInput } from '../support/fixtures.ts';
import { workspaceOf } from '../support/repository.ts';

const nodesUnder = (node) => [node, ...[...node.children.values()].flatMap(nodesUnder)];
const idsOf = (vertices) => [...vertices].map(({ id }) => id).sort();

function expectInversion(files) {
  const workspace = workspaceOf(files, { standIns: STAND_INS });
  const { tree } = workspace.root(workspace.top);
  const whole = new Graph();
  const providers = nodesUnder(tree).flatMap((node) =>
    [...node.module.providers.keys()].map((name) => whole.vertex(node, 'provider', name)),
  );
  const all = whole.closure([whole.vertex(tree, 'end'), ...providers]);
  const known = new Set(idsOf(all));
  const inverse = (earlierOf) => {
    const later = new Map([...all].map((vertex) => [vertex, []]));
    for (const vertex of all) for (const earlier of new Set(earlierOf(vertex))) later.get(earlier).push(vertex);
    return later;
  };
  const [users, readers] = [inverse((each) => whole.edges(each)), inverse((each) => whole.sources(each))];
  // No edit rewrites the start of the root, which a provider without a block also waits for.
  all.delete(whole.vertex(tree, 'start'));
  for (const vertex of all) {
    const reached = new Set([vertex]);
    for (const each of reached) for (const reader of readers.get(each)) reached.add(reader);
    // A graph of its own, so that no earlier question has done the search.
    const lazy = new Graph();
    const same = lazy.vertex(vertex.node, vertex.kind, vertex.name);
    const found = [lazy.users(same), lazy.dependents.reading([same])].map((vertices) =>
      idsOf(vertices).filter((id) => known.has(id)),
    );
    expect(found, vertex.id).toEqual([idsOf(users.get(vertex)), idsOf(reached)]);
  }
}

test.for(allFixtures().map((each) => [each.name, each]))('%s', ([, fixture]) => {
  expectInversion(installedInput(fixture));
});

test('providers, nested calls and a module out of sight', () => {
  expectInversion({
    'main.tf': `
      resource "terraform_data" "seed" {}
      provider "aws" { region = terraform_data.seed.id }
      provider "unused" { token = module.outer.id }
      module "absent" {
        source   = "example/absent/aws"
        for_each = toset(["a"])
        id       = terraform_data.seed.id
      }
      module "outer" {
        source     = "./outer"
        id         = module.absent["a"].id
        depends_on = [module.absent]
      }`,
    'outer/main.tf': `
      variable "id" {}
      module "inner" { source = "./inner" }
      output "id" { value = [var.id, module.inner] }`,
    'outer/inner/main.tf': 'resource "aws_vpc" "main" {}\n',
  });
});

test('a module with more names in question than are searched for one by one', () => {
  const links = Array.from({ length: 50 }, (_, nth) => `  link${nth + 1} = local.link${nth}\n`);
  expectInversion(`locals {\n  link0 = 1\n${links.join('')}}\noutput "last" { value = local.link50 }\n`);
});

test('names that the text spells in another way', () => {
  expectInversion({
    'main.tf': 'locals {\n  name = 1\n  escaped = local["n\\u0061me"]\n}\n',
    'more.tf.json': '{ "output": { "json": { "value": "${local.n\\u0061me}" } } }',
  });
});

test('a key in an argument that is named like a keyword', () => {
  const workspace = workspaceOf('locals { key = "a" }\nresource "x_y" "z" {\n  when = { (local.key) = [] }\n}\n');
  const { tree } = workspace.root(workspace.top);
  const graph = new Graph();
  expect(idsOf(graph.users(graph.vertex(tree, 'local', 'key')))).toEqual(['(end)', 'x_y.z']);
});
