// The signs that a page lays on the board.
import type { Player } from '../index.js';
import { indexAt, type Shape } from './layout.js';

/** A hint, a value, a threat or a ghost stone. */
export interface BoardMark {
  cell: readonly number[];
  /** A few characters. They are shown as text, whatever they hold. */
  label?: string | number;
  /** A player's letter makes a ghost stone. Any other word can be styled as `::part(tone-word)`. */
  tone?: 'good' | 'bad' | 'warning' | Player | (string & {});
  /** What a screen reader and the tooltip say after the label, in place of the tone. */
  description?: string;
}

/** A copy, so that a later change to the list cannot get past this check. */
export function checkedMarks(marks: readonly BoardMark[]): BoardMark[] {
  if (!Array.isArray(marks)) throw new Error('they must be an array of { cell, label?, tone? }');
  return Array.from(marks, (mark: BoardMark, place) => {
    if (!Array.isArray(mark?.cell) || !mark.cell.every(Number.isInteger))
      throw new Error(`marks[${place}] needs a cell such as [0, 1]`);
    if (mark.tone && !/^[\w-]+$/.test(mark.tone))
      throw new Error(`the tone of marks[${place}] must be one word`);
    return { ...mark, cell: [...mark.cell] };
  });
}

export function isOnBoard({ cell }: BoardMark, shape: Shape): boolean {
  return cell.length === shape.length && cell.every((place, axis) => place >= 0 && place < shape[axis]);
}

export function marksByIndex(marks: readonly BoardMark[], shape: Shape): Map<number, BoardMark[]> {
  const byIndex = new Map<number, BoardMark[]>();
  for (const mark of marks.filter((each) => isOnBoard(each, shape))) {
    const index = indexAt(shape, mark.cell);
    if (!byIndex.get(index)?.push(mark)) byIndex.set(index, [mark]);
  }
  return byIndex;
}
