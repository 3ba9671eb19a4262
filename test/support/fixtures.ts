import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseFile } from '../../src/hcl/parser.ts';

export const FIXTURES = fileURLToPath(new URL('../../fixtures', import.meta.url));

/** Every file under a folder, by its relative path. */
export function filesIn(dir) {
  if (!existsSync(dir)) return {};
  const entries = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry) => join(entry.parentPath, entry.name)).sort();
  return Object.fromEntries(paths.map((path) => [path.slice(dir.length + 1), readFileSync(path, 'utf8')]));
}

/** The folders `fixtures/GROUP/NAME` that hold a `case.json`. */
export function allFixtures() {
  return readdirSync(FIXTURES, { recursive: true })
    .filter((path) => /^[^/]+\/[^/]+\/case\.json$/.test(path))
    .sort()
    .map((path) => fixture(dirname(path)));
}

export function fixture(name) {
  const dir = join(FIXTURES, name);
  return { name, dir, spec: JSON.parse(readFileSync(join(dir, 'case.json'), 'utf8')) };
}

/** A fixture's input as `terraform get` would leave it, with `packages/NAME` installed as `example/NAME/aws`. */
export function installedInput({ dir }) {
  const files = filesIn(join(dir, 'input'));
  const records = [{ Key: '', Source: '', Dir: '.' }];
  const visit = (folder, parentKey) => {
    for (const { name, source, version } of callsIn(files, folder)) {
      const Key = parentKey ? `${parentKey}.${name}` : name;
      const [address, subfolder = ''] = source.split('//');
      const home = `.terraform/modules/${Key}`;
      const packaged = source.startsWith('.') ? {} : filesIn(join(dir, 'packages', address.split('/')[1] ?? ''));
      if (!source.startsWith('.') && Object.keys(packaged).length === 0) continue;
      for (const [path, text] of Object.entries(packaged)) files[`${home}/${path}`] = text;
      const record = source.startsWith('.')
        ? { Key, Source: source, Dir: posix.join(folder, source) }
        : { Key, Source: `registry.terraform.io/${source}`, Version: version, Dir: posix.join(home, subfolder) };
      records.push(record);
      visit(record.Dir.replace(/\/$/, ''), Key);
    }
  };
  visit('.', '');
  if (records.some(({ Version }) => Version)) {
    files['.terraform/modules/modules.json'] = JSON.stringify({ Modules: records });
  }
  return files;
}

function callsIn(files, folder) {
  return Object.entries(files)
    .filter(([path]) => path.endsWith('.tf') && posix.dirname(path) === folder)
    .flatMap(([path, text]) => parseFile({ path, text }).body.blocks.filter(({ type }) => type === 'module'))
    .map(({ labels, body }) => ({
      name: labels[0],
      source: body.attributes.get('source').value.value,
      version: body.attributes.get('version')?.value.value ?? '1.0.0',
    }));
}
