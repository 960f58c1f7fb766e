// A table with a row for each move, as a database exports it: gathers the rows of each game, and puts them in order.
import type { Player } from '../../index.js';
import { quote } from '../../text.js';
import { FileError, MOST_FIELDS, tooLarge } from '../fault.js';
import { isMoveWord, wholeNumberIn } from '../fields/moves.js';
import { playerNamed } from '../games/info.js';
import type { PlyColumns } from '../layout.js';
import type { Row } from './rows.js';

export type PlyRow = Pick<Row, 'number' | 'fields'>;

export interface Gatherer {
  add(row: PlyRow): void;
  end(): void;
}

function plyOf({ fields }: PlyRow, { ply }: PlyColumns): number {
  return ply === undefined || !fields[ply] ? Number.NaN : Number(fields[ply]);
}

/** With no ids, a game ends where its first number comes again. A turn's number may come twice in a row. */
function startsAnew(row: PlyRow, game: readonly PlyRow[], plies: PlyColumns): boolean {
  const ply = plyOf(row, plies);
  return (
    plies.game === undefined &&
    ply <= plyOf(game[0], plies) &&
    ply < plyOf(game[game.length - 1], plies) &&
    plyOf(game[0], plies) <= 1
  );
}

/** `isSplit` says that rows of the same game were taken before. */
export function gatherPlies(plies: PlyColumns, take: (rows: PlyRow[], isSplit: boolean) => void): Gatherer {
  const open = new Map<string, PlyRow[]>();
  const closed = new Set<string>();
  let held = 0;

  function end(): void {
    if (closed.size > MOST_FIELDS) closed.clear();
    for (const [id, rows] of open) {
      take(rows, closed.has(id));
      if (plies.game !== undefined) closed.add(id);
    }
    open.clear();
    held = 0;
  }

  let lastId = '';
  function add({ number, fields }: PlyRow): void {
    const row = { number, fields };
    // A spreadsheet may give the id only on a game's first row.
    const id = fields[plies.game ?? -1] || lastId;
    const rows = open.get(id);
    if (rows ? startsAnew(row, rows, plies) : !plies.isScattered) end();
    if (!open.has(id)) open.set(id, []);
    open.get(id)?.push(row);
    lastId = id;
    if (++held > MOST_FIELDS)
      throw tooLarge(`more than ${MOST_FIELDS} moves belong to games that have not ended`, number);
  }

  return { add, end };
}

export function inOrderOfPlay(rows: readonly PlyRow[], plies: PlyColumns): readonly PlyRow[] {
  return plies.ply === undefined ? rows : rows.toSorted((a, b) => plyOf(a, plies) - plyOf(b, plies));
}

/** A row that is lost or doubled would give every later move to the wrong player. */
export function checkNumbering(rows: readonly PlyRow[], plies: PlyColumns, movesARow: number): void {
  if (!plies.countsEachGame) return;
  const numbers = rows.map((row) => plyOf(row, plies));
  const steps = numbers.map((number, n) => number - (numbers[n - 1] ?? Math.min(0, number - 1)));
  const numbersTurns = 3 * steps.filter((step) => step === 0).length >= steps.length;
  const at = steps.findIndex((step) => !(step <= movesARow && (step > 0 || numbersTurns)));
  if (at < 0) return;
  const place = at === 0 ? 'is the first of its game' : `comes after move ${numbers[at - 1]}`;
  throw new FileError(`move ${quote(rows[at].fields[plies.ply as number])} ${place}`, rows[at].number);
}

/** The moves of one row. Two columns are a turn of both players, or else a row and a column. */
export function movesInRow({ fields }: PlyRow, columns: readonly number[], { isTurn }: PlyColumns): string[] {
  const values = columns.map((column) => wholeNumberIn(fields[column] ?? ''));
  if (values.length === 1 || isTurn) return values;
  const [row, column] = values;
  if (!row && !column) return [''];
  return [values.find(isMoveWord) ?? (/^[a-z]$/i.test(column) ? column + row : `${row},${column}`)];
}

/** Undefined unless every row names a colour or a mark. */
export function playersOfRows(rows: readonly PlyRow[], { player }: PlyColumns): (Player | undefined)[] {
  return rows.map(({ fields }) => playerNamed(fields[player ?? -1] ?? ''));
}
