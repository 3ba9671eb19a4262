export { commentsOf, commentsWithin } from './comments.ts';
export { addAttribute, addBlockAfter, addBlockBefore, appendBlock, removeAttribute } from './edit-bodies.ts';
export { appendItem, removeItems, tupleToObject } from './edit-items.ts';
