// The first questions about any input.
import { KinarowError } from '../error.js';

export type List = ArrayLike<unknown>;

export function badBoard(message: string): KinarowError {
  return new KinarowError('bad-board', message);
}

export function isList(value: unknown): value is List {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}
