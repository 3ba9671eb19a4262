import { ancestorsOf, commentsOf, type Edit, insertBefore, type Module, type Node } from '../../src/codemod/api.ts';

/** The nodes around one in a module's files, nearest first. */
export function nodesAround(node: Node, module: Module): Node[] {
  const file = module.files.find(({ source }) => source === node.source);
  return file ? ancestorsOf(file.body, node) : [];
}

export function parentOf(node: Node, module: Module): Node | undefined {
  return nodesAround(node, module)[0];
}

/** A comment above the nearest argument or object item that holds a node and starts a line, unless it is there already. */
export function commentAbove(node: Node, module: Module, text: string): Edit[] {
  const startsLine = ({ source, start }: Node): boolean =>
    source.text.slice(source.text.lastIndexOf('\n', start - 1) + 1, start).trim() === '';
  const holder = nodesAround(node, module).find(
    (around) => ['attribute', 'object-item'].includes(around.kind) && startsLine(around),
  );
  return holder && !commentsOf(holder).leading.includes(`# ${text}`) ? [insertBefore(holder, `# ${text}\n`)] : [];
}
