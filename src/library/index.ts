// The `tffix` entry point. A name that is here stays for ever.

export type { Code, Content } from '../codemod/collection/code.ts';
export type { Collection } from '../codemod/collection/collection.ts';
export { hcl } from '../codemod/collection/hcl.ts';
export type { Api, FileInfo, FileTransform, Options } from '../codemod/custom/file-transform.ts';
export type { Attribute, Block, Body, Expression, HclFile, Node, ObjectItem } from '../hcl/ast.ts';
export { positionOf } from '../hcl/position.ts';
export { HclSyntaxError } from '../hcl/syntax-error.ts';
export { check, fix, parse } from './operations.ts';
export type { CheckOptions, FixOptions } from './options.ts';
export type { CheckResult, FixResult, ReportedFinding } from './results.ts';
