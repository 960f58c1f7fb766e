// Every way for a board to hold a line, as values of cells. The referee says which count.
import { type Mark, O, X } from '../board/board.js';
import { cellInColumn, columnCount } from '../geometry/columns.js';
import { cellBeyond, type Direction, OFF_BOARD } from '../geometry/grid.js';
import { odometer } from '../geometry/shape.js';
import { completesLineAlong } from '../rules/referee.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { Pattern } from './board-sets.js';

/** A window of one player's marks. The cells past its ends are named only if they make a difference. */
function patternsFrom(ruleset: Ruleset, start: number, direction: Direction, mark: Mark): Pattern[] {
  const { k, size } = ruleset;
  const beyond = (distance: number): number => cellBeyond(ruleset, start, direction, distance);
  if (beyond(k - 1) === OFF_BOARD) return [];
  const window = new Map<number, number>(Array.from({ length: k }, (_, place) => [beyond(place), mark]));
  const ends = [...new Set([beyond(-1), beyond(k)])].filter((end) => end !== OFF_BOARD && !window.has(end));
  const patterns = Array.from(odometer(ends.map(() => 3)), (values) => {
    const pattern = new Map(window);
    for (const [place, end] of ends.entries()) pattern.set(end, values[place]);
    return pattern;
  });
  const lines = patterns.filter((pattern) => {
    const cells = new Uint8Array(size);
    for (const [cell, value] of pattern) cells[cell] = value;
    return completesLineAlong(ruleset, cells, start, mark, direction);
  });
  return lines.length === patterns.length ? [window] : lines;
}

/** Column by column, so that neighbours in the list are neighbours on the board. */
export function linePatterns(ruleset: Ruleset): Pattern[] {
  return Array.from(odometer([columnCount(ruleset), ruleset.rows]), ([column, height]) =>
    cellInColumn(ruleset, column, height),
  ).flatMap((start) =>
    ruleset.directions.flatMap((direction) =>
      ([X, O] as const).flatMap((mark) => patternsFrom(ruleset, start, direction, mark)),
    ),
  );
}
