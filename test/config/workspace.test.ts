import { describe, expect, it } from 'vitest';
import { call, GIT, link, problemsOf, sandbox, THING } from './sandbox.ts';

describe('an overlay', () => {
  const FILES = { 'a/main.tf': call('../m'), 'b/main.tf': THING, 'm/main.tf': THING, 'm/more.tf': '' };

  it('shares what it does not touch, and leaves the original as it was', () => {
    const box = sandbox(FILES);
    const before = box.open();
    const after = before.withTexts(new Map([[box.at('m/more.tf'), 'locals { x = 1 }']]));
    const child = (workspace) => workspace.root(box.at('a')).tree.children.get('m').module;
    expect(after.root(box.at('b'))).toBe(before.root(box.at('b')));
    expect(after.root(box.at('a')).tree.module).toBe(before.root(box.at('a')).tree.module);
    expect(child(after).files[0]).toBe(child(before).files[0]);
    expect([child(before).locals.size, child(after).locals.size]).toEqual([0, 1]);
    const later = after.withTexts(new Map([[box.at('b/main.tf'), '']]));
    expect(later.root(box.at('a'))).toBe(after.root(box.at('a')));
  });

  it('adds a module folder and redirects a call to it', () => {
    const box = sandbox(FILES);
    const before = box.open();
    const texts = { [box.at('b/main.tf')]: call('./new/x'), [box.at('b/new/x/main.tf')]: call('../../../m') };
    const after = before.withTexts(new Map(Object.entries(texts)));
    expect(after.root(box.at('b')).tree.children.get('m').children.get('m').module.dir).toBe(box.at('m'));
    expect(box.names(after.callersOf(box.at('m')))).toEqual(['a', 'b']);
    expect(box.names(after.callersOf(box.at('b/new/x/main.tf')))).toEqual(['b']);
    expect(box.names(before.callersOf(box.at('m')))).toEqual(['a']);
    expect(after.changes()).toEqual([
      { path: box.at('b/main.tf'), before: THING, after: call('./new/x') },
      { path: box.at('b/new/x/main.tf'), before: undefined, after: call('../../../m') },
    ]);
  });

  it('gives the same root for the same edit, whatever else two views change', () => {
    const box = sandbox(FILES);
    const before = box.open();
    const edited = (text) =>
      before.withTexts(new Map(Object.entries({ [box.at('m/more.tf')]: '# new', [box.at('b/main.tf')]: text })));
    const [first, second] = [edited('# one'), edited('# two')];
    expect(first.root(box.at('a'))).toBe(second.root(box.at('a')));
    expect(first.root(box.at('b'))).not.toBe(second.root(box.at('b')));
    expect(before.root(box.at('a'))).not.toBe(first.root(box.at('a')));
  });

  it('has no changes once a text is put back', () => {
    const box = sandbox(FILES);
    const edit = (workspace, text) => workspace.withTexts(new Map([[box.at('b/main.tf'), text]]));
    expect(edit(edit(box.open(), ''), THING).changes()).toEqual([]);
  });

  it('edits a linked file once, for every module that links it', () => {
    const box = sandbox({ 'x.hcl': THING, 'a/x.tf': link('../x.hcl'), 'b/x.tf': link('../x.hcl') });
    const after = box.open().withTexts(new Map([[box.at('a/x.tf'), '# gone']]));
    expect(after.root(box.at('b')).tree.module.files[0].source).toEqual({ path: box.at('x.hcl'), text: '# gone' });
    expect(box.names(after.changes().map(({ path }) => path))).toEqual(['x.hcl']);
  });

  it('loads a released root afresh', () => {
    const box = sandbox(FILES);
    const workspace = box.open();
    const first = workspace.root(box.at('a'));
    workspace.release(box.at('a'));
    const second = workspace.root(box.at('a'));
    expect(second.tree.module).not.toBe(first.tree.module);
    expect(second.tree.children.get('m').module).toBe(first.tree.children.get('m').module);
  });
});

describe('files as people save them', () => {
  it('keeps a byte order mark, CRLF and a replacement character', () => {
    const text = '\uFEFFlocals {\r\n  a = "\uFFFD"\r\n}';
    expect(sandbox({ 'main.tf': text }).root().tree.module.files[0].source.text).toBe(text);
  });

  it.each([
    ['main.tf is encoded as UTF-16', Buffer.from(`\uFEFF${THING}`, 'utf16le')],
    ['main.tf is encoded as UTF-16', Buffer.from(THING, 'utf16le').swap16()],
    ['main.tf is not valid UTF-8', Buffer.from('# caf\xe9\n', 'latin1')],
    ['Cannot read main.tf: it is a link that leads to no file', link('nowhere')],
    ['Cannot read main.tf: it is a link that leads to no file', link('main.tf')],
    ['Cannot read main.tf: it is larger than the limit of 8 MB', Buffer.alloc(9 * 2 ** 20, '\n')],
  ])('says "%s"', (message, content) => {
    const box = sandbox({ 'main.tf': content });
    expect(problemsOf(() => box.root())).toMatchObject([{ message }]);
  });

  it('stops only the roots that need a broken file', () => {
    const box = sandbox({ 'a/main.tf': call('../m'), 'b/main.tf': THING, 'm/main.tf': 'locals {' });
    const workspace = box.open();
    expect(box.names(workspace.selected)).toEqual(['a', 'b']);
    expect(problemsOf(() => workspace.root(box.at('a')))[0].at.source.path).toBe(box.at('m/main.tf'));
    expect(workspace.root(box.at('b')).tree.module.resources.size).toBe(1);
  });
});

describe('the bounds of the repository', () => {
  it('has the git work tree as its top, or else what holds the working directory and the paths', () => {
    const files = { 'x/a/main.tf': THING, 'x/b/main.tf': THING };
    const inGit = sandbox({ ...GIT, ...files });
    expect(inGit.open({ cwd: inGit.at('x/a') }).top).toBe(inGit.dir);
    const plain = sandbox(files);
    expect(plain.open({ cwd: plain.at('x/a'), paths: ['../b'] }).top).toBe(plain.at('x'));
    expect(plain.open({ cwd: plain.at('../..'), paths: [plain.at('x/b')] }).top).toBe(plain.at('x/b'));
  });

  it('reads and edits a module above the top only without git', () => {
    const files = { 'main.tf': call('../outside'), '../outside/main.tf': THING };
    for (const [extra, origin, isEditable] of [
      [{}, 'local', true],
      [GIT, 'absent', false],
    ]) {
      const box = sandbox({ ...files, ...extra });
      const workspace = box.open();
      expect(workspace.root(box.dir).tree.children.get('m').origin).toBe(origin);
      expect(workspace.isEditable(box.at('../outside/main.tf'))).toBe(isEditable);
    }
  });

  it('never edits through a link that leaves, and in git does not read through one', () => {
    const files = { 'main.tf': link('../outside/main.tf'), '../outside/main.tf': THING };
    const plain = sandbox(files);
    expect(plain.root().tree.module.resources.size).toBe(1);
    expect(plain.open().isEditable(plain.at('main.tf'))).toBe(false);
    const inGit = sandbox({ ...files, ...GIT });
    expect(problemsOf(() => inGit.root())).toMatchObject([{ message: 'main.tf is a link that leaves the repository' }]);
    expect(inGit.open().source(inGit.at('main.tf'))).toBeUndefined();
  });

  it.each([
    ['main.tf', true],
    ['new/moved.tf', true],
    ['main.tf.json', false],
    ['.terraform/modules/m/main.tf', false],
    ['sub/data/modules/m/main.tf', false],
    ['vendor/m/main.tf', false],
    ['../main.tf', false],
  ])('says whether %s is editable', (path, expected) => {
    const box = sandbox({ 'main.tf': THING });
    expect(box.open({ env: { TF_DATA_DIR: 'data' }, exclude: ['vendor'] }).isEditable(box.at(path))).toBe(expected);
  });

  it('shows file() only what is inside', () => {
    const box = sandbox({
      ...GIT,
      'main.tf': THING,
      'files/a.txt': 'a',
      'files/sub/b.txt': 'b',
      'links/out': link('../../outside'),
      '../outside/c.txt': 'c',
    });
    const { files } = box.root();
    expect(String(files.read(box.at('files/a.txt')))).toBe('a');
    expect(files.read(box.at('files/none/x'))).toBeNull();
    for (const path of ['../outside/c.txt', '../outside/none', 'links/out/c.txt', 'links/out/none', '.git/HEAD']) {
      expect(files.read(box.at(path))).toBeUndefined();
    }
    expect(files.list(box.at('files'))).toEqual(['a.txt', 'sub/b.txt']);
    expect(files.list(box.at('none'))).toEqual([]);
    expect(files.list(box.at('links'))).toBeUndefined();
  });
});
