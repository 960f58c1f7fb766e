// A line that goes round an edge is drawn in straight pieces.
import type { Cell } from '../board/board.js';

export interface Piece {
  cells: Cell[];
  steps: number[];
}

/** A jump of more than one place is a step the other way, round an edge. */
export function stepsOf(line: Cell[]): number[] {
  return line[0].map((place, axis) => {
    const jump = (line[1]?.[axis] ?? place) - place;
    return Math.abs(jump) > 1 ? -Math.sign(jump) : jump;
  });
}

export function piecesOf(line: Cell[]): Piece[] {
  const steps = stepsOf(line);
  const pieces: Piece[] = [];
  for (const [i, cell] of line.entries()) {
    if (i === 0 || cell.some((place, axis) => place !== line[i - 1][axis] + steps[axis]))
      pieces.push({ cells: [], steps });
    pieces[pieces.length - 1].cells.push(cell);
  }
  return pieces;
}
