import { createRequire } from 'node:module';

interface Packages {
  'csv-parse/sync': typeof import('csv-parse/sync');
  'fastest-levenshtein': typeof import('fastest-levenshtein');
  'get-east-asian-width': typeof import('get-east-asian-width');
  ignore: typeof import('ignore');
  'ipaddr.js': typeof import('ipaddr.js');
  'js-yaml': typeof import('js-yaml');
  'node:child_process': typeof import('node:child_process');
  'node:fs': typeof import('node:fs');
  'node:v8': typeof import('node:v8');
  'node:zlib': typeof import('node:zlib');
  picocolors: typeof import('picocolors');
  picomatch: typeof import('picomatch');
  re2js: typeof import('re2js');
}

const load = createRequire(import.meta.url);
const loaded: Partial<Packages> = {};

/** Loads a package when it is first needed, as most checks need none and each one slows the start. */
export function onDemand<Name extends keyof Packages>(name: Name): Packages[Name] {
  const module: Packages[Name] = loaded[name] ?? load(name);
  loaded[name] = module;
  return module;
}
