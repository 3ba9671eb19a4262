import { isVarFile } from '../config/file-names.ts';
import type { Source } from '../hcl/ast.ts';
import { lineText } from '../hcl/position.ts';

/** What leads up to a password or a token in a URL, such as a module's source, and then the secret. */
const CREDENTIALS =
  /(:\/\/(?!git@)(?=[^\s/"@]{1,999}@)|[?&]\w{0,30}(?:key|key_id|secret|token|password|sig|signature)=)((?<==)[^\s"&]+|[^\s/"]+(?=@))/gi;

/** A file of values is where secrets are kept, so only the name and the punctuation of a line are shown. */
export function maskedLine(source: Source, line: number): string {
  const text = lineText(source, line);
  if (!isVarFile(source.path)) return text.replace(CREDENTIALS, (_, lead, secret) => lead + '*'.repeat(secret.length));
  const name = /^\s*(?:[\w-]+\s+=|"[\w-]+"\s*[:=]|[\w-]+=(?=\s*["[{]))/.exec(text)?.[0] ?? '';
  return name + text.slice(name.length).replace(/[^\s"[\]{},]/g, '*');
}
