import { createRequire } from 'node:module';

interface Libraries {
  'csv-parse/sync': typeof import('csv-parse/sync');
  'get-east-asian-width': typeof import('get-east-asian-width');
  'ipaddr.js': typeof import('ipaddr.js');
  'node:zlib': typeof import('node:zlib');
  picomatch: typeof import('picomatch');
  re2js: typeof import('re2js');
  yaml: typeof import('yaml');
}

const load = createRequire(import.meta.url);
const loaded: Partial<Libraries> = {};

/** Loads a library when it is first needed, as most checks need none and each one slows the start. */
export function library<Name extends keyof Libraries>(name: Name): Libraries[Name] {
  const module: Libraries[Name] = loaded[name] ?? load(name);
  loaded[name] = module;
  return module;
}
