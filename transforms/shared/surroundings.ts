import {
  type Attribute,
  ancestorsOf,
  type Edit,
  type Expression,
  insertBefore,
  type Module,
  type Node,
  type OperandContext,
  replace,
} from '../../src/codemod/api.ts';
import { asOperand } from './text.ts';

/** The nodes around one in a module's files, nearest first. */
export function nodesAround(node: Node, module: Module): Node[] {
  const file = module.files.find(({ source }) => source === node.source);
  return file ? ancestorsOf(file.body, node) : [];
}

export function parentOf(node: Node, module: Module): Node | undefined {
  return nodesAround(node, module)[0];
}

/** What text that replaces an expression must be fit for. Undefined where anything is. */
export function operandContextOf(expression: Expression, parent: Node | undefined): OperandContext | undefined {
  switch (parent?.kind) {
    case 'binary':
      return parent.operator;
    case 'unary':
      return 'unary';
    case 'conditional':
      return 'condition';
    case 'member':
    case 'splat':
      return 'traversal';
    case 'index':
      return expression === parent.object ? 'traversal' : undefined;
    default:
      return undefined;
  }
}

/** Replaces an expression, with parentheses around the text where its place needs them. */
export function replaceOperand(expression: Expression, text: string, module: Module): Edit {
  const context = operandContextOf(expression, parentOf(expression, module));
  return replace(expression, context ? asOperand(text, context) : text);
}

/** Puts whole comments on lines of their own before an argument. */
export function commentsBefore(attribute: Attribute, comments: readonly string[]): Edit[] {
  return comments.length > 0 ? [insertBefore(attribute, `${comments.join('\n')}\n`)] : [];
}

/** Explains an idiom once in a file, above the nearest argument or object item that holds the node and starts a line. */
export function explainOnce(node: Node, module: Module, text: string): Edit[] {
  if (node.source.text.includes(`# ${text}`)) return [];
  const startsLine = ({ source, start }: Node): boolean =>
    source.text.slice(source.text.lastIndexOf('\n', start - 1) + 1, start).trim() === '';
  const holder = nodesAround(node, module).find(
    (around) => ['attribute', 'object-item'].includes(around.kind) && startsLine(around),
  );
  return holder ? [insertBefore(holder, `# ${text}\n`)] : [];
}
