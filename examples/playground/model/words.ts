// Refusals, and small helps for sentences.
import { KinarowError, type Names } from 'kinarow';
import { pointName } from 'kinarow/board';
import type { Shape } from './cells.js';

/** Input that the page does not use. The message is for the visitor. */
export class Refusal extends Error {}

export const NO_LEGAL_MOVE = 'There is no legal move, so the game is drawn.';

/** Has the library's messages name cells as the board does. */
export function namesOn(shape: Shape): Names {
  const isOnBoard = (cell: readonly number[]): boolean =>
    cell.every((place, axis) => place >= 0 && place < shape[axis]);
  return { cell: (cell) => (isOnBoard(cell) ? pointName(cell, shape) : 'it'), number: () => 'that column' };
}

/** A point at the start keeps its small letter. */
export function sentence(text: string): string {
  const first = /^[a-z]+\d/.test(text) ? text[0] : text[0].toUpperCase();
  return `${first}${text.slice(1)}${text.endsWith('.') ? '' : '.'}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Why input was refused. Any other error is a fault of the page, and is thrown on. */
export function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (error instanceof KinarowError) return sentence(error.summary);
  throw error;
}

/** Undefined if the library refuses the question, or runs out of its budget. */
export function unlessRefused<Answer>(question: () => Answer): Answer | undefined {
  try {
    return question();
  } catch (error) {
    if (error instanceof KinarowError) return undefined;
    throw error;
  }
}
