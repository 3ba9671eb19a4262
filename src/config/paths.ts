import { dirname, relative, sep } from 'node:path';

/** Whether `path` is `dir` or lies under it. Both are absolute and normal. */
export function isInside(dir: string, path: string): boolean {
  return path.startsWith(dir) && (path.length === dir.length || path[dir.length] === sep || dir.endsWith(sep));
}

/** `dir` and the folders above it, nearest first, as far as `top` or else the file system's root. */
export function ancestors(dir: string, top?: string): string[] {
  const found = [dir];
  for (let current = dir; current !== top; ) {
    const parent = parentOf(current);
    if (parent === current) break;
    found.push(parent);
    current = parent;
  }
  return found;
}

/** `dirname` for a normal path, several times quicker. */
function parentOf(path: string): string {
  const last = path.lastIndexOf(sep);
  return sep === '/' && last > 0 && last < path.length - 1 ? path.slice(0, last) : dirname(path);
}

export function commonAncestor(dirs: readonly string[]): string {
  const [first = sep] = dirs;
  return ancestors(first).find((candidate) => dirs.every((dir) => isInside(candidate, dir))) ?? first;
}

/** A relative path with forward slashes, as globs and Terraform write it. */
export function slashedRelative(from: string, to: string): string {
  const path = isInside(from, to) ? to.slice(from.endsWith(sep) ? from.length : from.length + 1) : relative(from, to);
  return sep === '/' ? path : path.replaceAll(sep, '/');
}
