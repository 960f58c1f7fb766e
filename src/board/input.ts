// The first questions about any input.
import { type ErrorFacts, KinarowError } from '../error.js';

export type List = ArrayLike<unknown>;

export function badBoard(summary: string, facts?: ErrorFacts): KinarowError {
  return new KinarowError('bad-board', summary, facts);
}

export function isList(value: unknown): value is List {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}
