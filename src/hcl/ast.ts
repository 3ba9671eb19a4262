/** The text that a tree was parsed from. `text` keeps its byte order mark and line ends. */
export interface Source {
  readonly path: string;
  readonly text: string;
}

/** A half-open range of UTF-16 offsets into `source.text`. Every node is one. */
export interface Span {
  readonly source: Source;
  readonly start: number;
  readonly end: number;
}

export interface HclFile {
  readonly source: Source;
  readonly body: Body;
  /** In source order. A line comment ends before its line end. */
  readonly comments: readonly Span[];
}

/** A block's body spans its braces; a file's body spans the file. */
export interface Body extends Span {
  readonly kind: 'body';
  readonly attributes: ReadonlyMap<string, Attribute>;
  readonly blocks: readonly Block[];
}

/** Spans from the name to the end of the value. */
export interface Attribute extends Span {
  readonly kind: 'attribute';
  readonly name: string;
  readonly value: Expression;
}

export interface Block extends Span {
  readonly kind: 'block';
  readonly type: string;
  readonly labels: readonly string[];
  readonly body: Body;
}

export type Expression =
  | Literal
  | Template
  | TemplateWrap
  | TemplateIf
  | TemplateFor
  | Variable
  | Member
  | Index
  | Splat
  | SplatItem
  | Call
  | Tuple
  | ObjectExpression
  | ForExpression
  | Conditional
  | Binary
  | Unary
  | Parentheses;

/** Also a string or heredoc without interpolation, a run of template text, and a bare object key. */
export interface Literal extends Span {
  readonly kind: 'literal';
  readonly value: string | number | boolean | null;
}

/** Escapes, `~` and the indentation of `<<-` are already applied to the literal parts. */
export interface Template extends Span {
  readonly kind: 'template';
  readonly parts: readonly Expression[];
}

/** `"${inner}"` and nothing else, which gives the inner value unconverted. */
export interface TemplateWrap extends Span {
  readonly kind: 'template-wrap';
  readonly inner: Expression;
}

export interface TemplateIf extends Span {
  readonly kind: 'template-if';
  readonly condition: Expression;
  readonly whenTrue: Template;
  readonly whenFalse: Template | undefined;
}

export interface TemplateFor extends Span {
  readonly kind: 'template-for';
  readonly keyName: Name | undefined;
  readonly valueName: Name;
  readonly collection: Expression;
  readonly body: Template;
}

/** A name that a `for` declares. */
export interface Name extends Span {
  readonly name: string;
}

export interface Variable extends Span {
  readonly kind: 'variable';
  readonly name: string;
}

/** `object.name` */
export interface Member extends Span {
  readonly kind: 'member';
  readonly object: Expression;
  readonly name: string;
}

/** `object[key]`, and the legacy `object.0`. */
export interface Index extends Span {
  readonly kind: 'index';
  readonly object: Expression;
  readonly key: Expression;
}

/** `collection[*].a.b` and `collection.*.a`. `each` is the traversal applied to each item, rooted in a SplatItem. */
export interface Splat extends Span {
  readonly kind: 'splat';
  readonly collection: Expression;
  readonly each: Expression;
}

/** Spans the `[*]` or `.*`. */
export interface SplatItem extends Span {
  readonly kind: 'splat-item';
}

export interface Call extends Span {
  readonly kind: 'call';
  /** With its namespace, as in `provider::aws::arn_parse`. */
  readonly name: string;
  readonly args: readonly Expression[];
  readonly expandsLast: boolean;
}

export interface Tuple extends Span {
  readonly kind: 'tuple';
  readonly items: readonly Expression[];
}

export interface ObjectExpression extends Span {
  readonly kind: 'object';
  readonly items: readonly ObjectItem[];
}

export interface ObjectItem extends Span {
  readonly kind: 'object-item';
  readonly key: Expression;
  readonly value: Expression;
}

/** Builds an object when it has a `key`, and a tuple otherwise. */
export interface ForExpression extends Span {
  readonly kind: 'for';
  readonly keyName: Name | undefined;
  readonly valueName: Name;
  readonly collection: Expression;
  readonly key: Expression | undefined;
  readonly value: Expression;
  readonly groups: boolean;
  readonly condition: Expression | undefined;
}

export interface Conditional extends Span {
  readonly kind: 'conditional';
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

export type BinaryOperator = '||' | '&&' | '==' | '!=' | '<' | '<=' | '>' | '>=' | '+' | '-' | '*' | '/' | '%';

export interface Binary extends Span {
  readonly kind: 'binary';
  readonly operator: BinaryOperator;
  readonly left: Expression;
  readonly right: Expression;
}

export interface Unary extends Span {
  readonly kind: 'unary';
  readonly operator: '-' | '!';
  readonly operand: Expression;
}

export interface Parentheses extends Span {
  readonly kind: 'parentheses';
  readonly inner: Expression;
}

export type Node = Body | Attribute | Block | ObjectItem | Expression;
