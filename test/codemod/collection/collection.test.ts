import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hcl } from '../../../src/codemod/collection/hcl.ts';

function edited(source, edit) {
  const root = hcl(source);
  edit(root);
  return root.toSource();
}

const texts = (collection) => collection.map((each) => each.text());

describe('finding', () => {
  const root = hcl(`module "a" {
  source = "x/y"
  size   = -2
  groups = { one = { size = max(var.size, 1) }, "two" = { size = var.sizes["two"].min } }
  names  = [for var in var.names : var.size]
  text   = "a-\${var.size}"
}

resource "t" "a" {
  rule { size = data.t.a.size }
}
`);

  test('blocks, attributes, items and calls', () => {
    expect(root.blocks().map((each) => each.name())).toEqual(['a', 'a', 'rule']);
    expect(root.blocks('resource', /^t$/g, 'a').size).toBe(1);
    expect(root.blocks('module', 'a', 'b').size).toBe(0);
    expect(root.attributes('size').map((each) => each.literal())).toEqual([-2, undefined]);
    expect(root.items('size').size).toBe(2);
    expect(texts(root.blocks('module').get('groups', 'two', 'size').value())).toEqual(['var.sizes["two"].min']);
    expect(root.calls('max').closest('object-item', 'one').name()).toBe('one');
    expect(root.calls().closest('block').get('source').literal()).toBe('x/y');
    expect(root.blocks('rule').parent().node.type).toBe('resource');
  });

  test('references, without the names that a for declares', () => {
    expect(texts(root.references('var.size'))).toEqual(['var.size', 'var.size']);
    expect(texts(root.references('var.sizes.two'))).toEqual(['var.sizes["two"]']);
    expect(texts(root.references(/^data\./))).toEqual(['data.t.a.size']);
    expect(root.references('t.a').size).toBe(0);
    expect(texts(root.find('for').references())).toEqual(['var.names']);
  });

  test('no run of text and no bare key counts as a literal', () => {
    expect(texts(hcl('a = { k = "x${1}y" }').find('literal'))).toEqual(['1']);
  });
});

describe('editing', () => {
  test.for([
    [
      'renames, and realigns',
      'm {\n  a = { b = 1, "c" = f(x.y) } # why\n  z = 2\n}\n',
      (root) => {
        root.attributes('a').rename('long');
        root.items().rename((item) => `${item.name()}2`);
        root.calls('f').rename('provider::p::g');
        root.references('x.y').rename('w');
        root.blocks().rename('n');
      },
      'n {\n  long = { b2 = 1, "c2" = provider::p::g(x.w) } # why\n  z    = 2\n}\n',
    ],
    ['relabels', 'resource "a" b {}\n', (root) => root.blocks().relabel(['c', 'd']), 'resource "c" "d" {}\n'],
    [
      'keeps edits inside a node that a replacement holds',
      'a = f(f(var.x))\n',
      (root) => {
        root.calls('f').replaceWith((call) => hcl`g(${call.members()}, 1)`);
        root.references('var.x').replaceWith(hcl`local.x`);
      },
      'a = g(g(local.x, 1), 1)\n',
    ],
    [
      'wraps a node twice',
      'a = x\n',
      (root) =>
        root
          .references()
          .replaceWith((x) => hcl`f(${x})`)
          .replaceWith((x) => hcl`g(${x})`),
      'a = g(f(x))\n',
    ],
    [
      'swaps',
      'a = f(1, 2)\n',
      (root) => root.find('literal').replaceWith((_, index) => root.find('literal').at(1 - index)),
      'a = f(2, 1)\n',
    ],
    [
      'keeps precedence',
      'a = x * 2\nb = x.id\n',
      (root) => root.references('x').replaceWith(hcl`c ? 1 : 2`),
      'a = (c ? 1 : 2) * 2\nb = (c ? 1 : 2).id\n',
    ],
    [
      'fills empty containers',
      'b {}\nt = []\no = {}\nc = f()\n',
      (root) => {
        root.blocks().set('a', 1).set('bb', 2).set('a', 3);
        root
          .get(/^[tc]$/)
          .append(1)
          .append(1);
        root.get('o').set('a b', true).set('c', null);
      },
      'b {\n  a  = 3\n  bb = 2\n}\nt = [1, 1]\no = {\n  "a b" = true\n  c     = null\n}\nc = f(1, 1)\n',
    ],
    [
      'inserts beside a removal',
      'b {\n  x = 1\n\n  # old\n  y = 2\n\n  z = [1, 2]\n}\n',
      (root) => {
        root.attributes('y').insertAfter(hcl`n = 3`).remove();
        root.attributes('z').append(3).members().at(-1).remove();
      },
      'b {\n  x = 1\n\n  n = 3\n\n  z = [1, 3]\n}\n',
    ],
    [
      'moves an attribute with its comments and its edits',
      'b {\n  # why\n  x = var.a # so\n  o = {\n    k = 1\n  }\n}\n',
      (root) => {
        root.attributes('o').append(root.attributes('x').rename('y').remove());
        root.references('var.a').replaceWith(2);
      },
      'b {\n  o = {\n    k = 1\n    # why\n    y = 2 # so\n  }\n}\n',
    ],
    [
      'keeps comments when asked',
      '# licence\nb {}\n',
      (root) => root.blocks().remove({ keepComments: true }),
      '# licence\n',
    ],
    [
      'sets blocks apart, in the line ends of the file',
      '# about\r\na {}\r\nb {}',
      (root) => root.append(hcl`e {}`).blocks('a').insertBefore(hcl`c {}`).insertAfter(hcl`d {}`),
      'c {}\r\n\r\n# about\r\na {}\r\n\r\nd {}\r\n\r\nb {}\r\n\r\ne {}',
    ],
    [
      'turns a tuple into an object',
      'a = [\n  "x", # first\n  y.z,\n  3,\n]\n',
      (root) =>
        root
          .get('a')
          .toObject((item) => item.literal()?.toString() ?? item)
          .members()
          .at(2)
          .remove(),
      'a = {\n  x     = "x" # first\n  (y.z) = y.z\n}\n',
    ],
    [
      'ends a heredoc before what follows it',
      'a = <<E\nx\nE\n',
      (root) =>
        root
          .get('a')
          .value()
          .replaceWith((value) => hcl`trim(${value})`),
      'a = trim(<<E\nx\nE\n)\n',
    ],
    ['leaves odd layout alone', 'a   =  1\n\n\nb="x"', (root) => root.set('a', 2), 'a   =  2\n\n\nb="x"'],
  ])('%s', ([, source, edit, expected]) => {
    expect(edited(source, edit)).toBe(expected);
  });

  test.for([
    [(root) => root.get('a').value().remove(), /can be removed/],
    [(root) => root.get('a').rename('no name'), /not a valid name/],
    [(root) => root.append('b = 1'), /must be code/],
    [(root) => root.set('b', undefined), /undefined cannot be written/],
    [(root) => root.set('b', root.get('missing')), /this one has 0/],
    [(root) => root.calls().append(1), /No argument can follow/],
  ])('refuses %s', ([edit, message]) => {
    expect(() => edit(hcl('a = f(x...)\n'))).toThrow(message);
  });
});

describe('any mix of insertions and removals in one container', () => {
  const HEREDOC = '<<E\nx\nE';
  const value = (name) => `"${name}"`;
  const entry = (name) => `${name} = 1`;
  const block = (name) => `${name} {}`;
  const SHAPES = [
    ...['[]', '[\n]', '["a"]', '["a", "b", "c"]', '["a", /* b */ "b",]', 'f("a",\n"b")'].map((text) => [text, value]),
    ['[\n  "a", # a\n\n  # b\n  "b",\n  "c"\n]', value],
    [`[\n  "a",\n  ${HEREDOC}\n]`, value],
    ...['{}', '{ a = 1, b = 1 }', '{ a = 1\n b = 1 }', '{\n  a = 1, # a\n  b = 1\n}'].map((text) => [text, entry]),
    [`{\n  a = 1\n\n  b = ${HEREDOC}\n}`, entry],
    ['{\n  a = 1\n  b = 1\n}', (name) => `${name} = ${HEREDOC}`],
    ['{ a = 1, b = 1 }', (name) => `# above\n${name} = 1 # after`],
  ].map(([text, write]) => [`x = ${text}\n`, (root) => root.get('x'), write]);
  const BODIES = ['', 'a = 1', 'a = 1\nb {}\n\n# c\nc {}\n', '\ufeffa {}\r\n\r\nb = 1 # b'].flatMap((text) =>
    [entry, block].map((write) => [text, (root) => root, write]),
  );
  const BLOCKS = ['x {}', 'x { a = 1 }', 'x {\n  a = 1\n\n  # b\n  b = 1\n  c {}\n}\n'].flatMap((text) =>
    [entry, block].map((write) => [text, (root) => root.blocks('x'), write]),
  );
  const label = (member) => member.name() ?? member.literal();
  const steps = fc.array(fc.tuple(fc.constantFrom('remove', 'insertBefore', 'insertAfter', 'append'), fc.nat()));

  test.for([...SHAPES, ...BODIES, ...BLOCKS])('%j', ([source, containerIn, write]) => {
    const property = fc.property(steps, (actions) => {
      const root = hcl(source);
      const members = containerIn(root).members();
      const slots = members.map((member) => ({ insertBefore: [], own: [label(member)], insertAfter: [] }));
      const appended = [];
      for (const [index, [action, pick]] of actions.entries()) {
        const [name, slot] = [`n${index}`, slots[pick % slots.length]];
        if (action === 'append' || !slot) {
          containerIn(root).append(hcl.raw(write(name)));
          appended.push(name);
        } else if (action === 'remove') {
          members.at(pick % slots.length).remove();
          slot.own = [];
        } else {
          members.at(pick % slots.length)[action](hcl.raw(write(name)));
          slot[action].push(name);
        }
      }
      const output = root.toSource();
      const expected = [...slots.flatMap((slot) => Object.values(slot).flat()), ...appended];
      expect(containerIn(hcl(output)).members().map(label), output).toEqual(expected);
      expect(output).not.toMatch(/\n\s*\n\s*\n|[ \t]\r?\n/);
    });
    fc.assert(property, { numRuns: 80 });
  });
});
