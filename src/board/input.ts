// The first questions about any input.
import { type ErrorFacts, KinarowError } from '../error.js';

/** A list whose items are made as they are read, so that a huge or hostile input is never copied. */
export class LazyList {
  constructor(
    readonly length: number,
    readonly at: (index: number) => unknown,
  ) {}
}

export type List = ArrayLike<unknown> | LazyList;

export function badBoard(summary: string, facts?: ErrorFacts): KinarowError {
  return new KinarowError('bad-board', summary, facts);
}

export function isList(value: unknown): value is List {
  return (
    Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value) || value instanceof LazyList
  );
}

export function itemOf(list: List, index: number): unknown {
  return list instanceof LazyList ? list.at(index) : list[index];
}

/** `list[0]`. Where V8 sees that on arrays of both numbers and strings, it converts those of numbers to the slower kind. */
export function firstOf(list: readonly unknown[]): unknown {
  return list.length > 0 ? Array.prototype.at.call(list, 0) : undefined;
}
