import { expect, test } from 'vitest';
import { fix } from '../support/engine.ts';

const joinedWith = (list) => `
provider "aws" {}
variable "ids" { type = list(string) }
data "aws_subnets" "old" {}
resource "aws_subnet" "new" {}
resource "aws_route_table_association" "a" {
  for_each  = toset(concat(${list}, [aws_subnet.new.id]))
  subnet_id = each.value
}
`;

test.for([
  ['var.ids', 'var.ids'],
  ['data.aws_subnets.old.ids', 'a value that is out of sight'],
])('a set that joins %s with a new id has no fix, for want of %s', ([list, wanted]) => {
  const { found, changed } = fix(joinedWith(list));
  expect(changed).toEqual({});
  expect(found[0].attempt.effect).toBe(
    `choose the instances of aws_route_table_association.a another way, and tffix cannot list them without ${wanted}`,
  );
});

test('the set is fixed once the variable has a value', () => {
  const { changed } = fix({ 'main.tf': joinedWith('var.ids'), 'terraform.tfvars': 'ids = ["subnet-1"]\n' });
  expect(changed['main.tf']).toContain('{ new = aws_subnet.new.id }');
});
