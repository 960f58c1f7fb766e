// The first questions about any input.
import { type ErrorFacts, KinarowError } from '../error.js';
import { boardSize } from '../geometry/shape.js';
import { plural } from '../text.js';
import type { NumberArray } from './board.js';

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
  return asListIfLike(list instanceof LazyList ? list.at(index) : list[index]);
}

/** The built-in getters of typed arrays tell the truth, where those of a subclass may not. */
export const TYPED_ARRAY: object = /* @__PURE__ */ Object.getPrototypeOf(Uint8Array.prototype);
const typedLength = /* @__PURE__ */ (() =>
  Object.getOwnPropertyDescriptor(TYPED_ARRAY, 'length')?.get as () => number)();

export function lengthOf(array: NumberArray): number {
  return typedLength.call(array);
}

/** A view of a typed array of this type that is of no subclass, so that using it runs nobody's code. */
export function viewAs(Type: Uint8ArrayConstructor, array: NumberArray): Uint8Array {
  const builtIn = (key: string): never => Reflect.get(TYPED_ARRAY, key, array) as never;
  const length = lengthOf(array);
  return length === 0 ? new Type(0) : new Type(builtIn('buffer'), builtIn('byteOffset'), length);
}

/** Quicker than `lengthOf`, and as true, since no subclass can change what an index gives. */
export function hasLength(array: NumberArray, length: number): boolean {
  return array[length - 1] !== undefined && array[length] === undefined;
}

/** A `List` with a true length for anything that has a length and an iterator. Other values pass through. */
export function asListIfLike(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value) || !(Symbol.iterator in value))
    return value;
  const list = value as NumberArray;
  const { length } = list;
  if (ArrayBuffer.isView(value))
    return length === lengthOf(list) ? list : new LazyList(lengthOf(list), (index) => list[index]);
  if (!Number.isInteger(length) || length < 0 || value instanceof String) return value;
  boardSize([length]);
  const items: unknown[] = [];
  for (const item of list) if (items.push(item) > length) break;
  if (items.length === length) return items;
  throw badBoard(
    `a list has a length of ${length}, but yields ${items.length > length ? 'more' : plural(items.length, 'item')}`,
  );
}

/** `list[0]`. Where V8 sees that on arrays of both numbers and strings, it converts those of numbers to the slower kind. */
export function firstOf(list: readonly unknown[]): unknown {
  return list.length > 0 ? Array.prototype.at.call(list, 0) : undefined;
}
