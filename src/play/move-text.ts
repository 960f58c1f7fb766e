// A list of moves as text: columns from 1 under gravity, as Connect Four's solvers write them, and otherwise points.
import type { Coordinates } from '../board/board.js';
import { badBoard, itemOf } from '../board/input.js';
import { cellOfPoint, checkHasPoints, pointOf } from '../board/point.js';
import { roomForCells, STEPS_A_LISTED_CELL } from '../budget.js';
import type { KinarowError } from '../error.js';
import { cellInColumn, columnCount, columnOf, heightAt } from '../geometry/columns.js';
import { OFF_BOARD } from '../geometry/grid.js';
import { cellAt, indexIfOnBoard, shapeName } from '../geometry/shape.js';
import type { Rules } from '../rules/rules.js';
import { type Ruleset, rulesetFromRules } from '../rules/ruleset.js';
import { quote } from '../text.js';
import { checkMoveList, type MoveList, targetOf } from './target.js';

/** With more columns than this, their numbers need something between them. */
const ONE_DIGIT = 9;
const WORDS = /[^\s,;]+/g;
const POINT = /[a-z]\d+/i;
/** What may come before a point: the number of a turn, as in `1. h8 i9`, or a dash, as in `h8-i9`. */
const LEAD_IN = /^(?:\d+\.+|-)$/;
/** A point, a lead-in, or else the rest of the word. */
const PARTS_OF_WORD = /[a-z]\d+|\d+\.+|-(?=[a-z])|.+/gi;

/** Where drops land, on a board that starts empty. */
class Columns {
  private readonly heights = new Map<number, number>();

  constructor(private readonly ruleset: Ruleset) {}

  landing(column: number): number {
    const height = this.heights.get(column) ?? 0;
    return height < this.ruleset.rows ? cellInColumn(this.ruleset, column, height) : OFF_BOARD;
  }

  fillTo(index: number): void {
    this.heights.set(columnOf(this.ruleset, index), heightAt(this.ruleset, index) + 1);
  }
}

function badMove(number: number, move: unknown, fault: string, advice?: string): KinarowError {
  return badBoard(`move ${number} is ${quote(move)}, ${fault}`, { reason: 'bad-move', advice });
}

function offBoard({ shape }: Ruleset, number: number, move: unknown): KinarowError {
  return badMove(number, move, `which is off the ${shapeName(shape)} board`);
}

/**
 * The cells of a game that is written as text. Under gravity that is columns from 1, dropped on the empty board, and
 * under any rules it may be points. Whether the moves are legal is for `replay` or a game to say.
 * @example
 * parseMoves('443', presets.connectFour); // → [[5, 3], [4, 3], [5, 2]]
 * parseMoves('h8 i9', presets.gomoku); // → [[7, 7], [6, 8]]
 * @throws KinarowError `bad-board` for a move that names no cell of the board.
 */
export function parseMoves(text: string, rules: Rules): Coordinates[] {
  const ruleset = rulesetFromRules(rules, 'parseMoves');
  if (typeof text !== 'string') throw badBoard(`parseMoves reads a string, not ${quote(text)}`);
  const isColumns = ruleset.settings.gravity && !POINT.test(text);
  const room = roomForCells(ruleset.budget);
  const cells: Coordinates[] = [];
  for (const index of isColumns ? readColumns(text, ruleset) : readPoints(text, ruleset)) {
    room.spend(STEPS_A_LISTED_CELL);
    cells.push(cellAt(ruleset.shape, index));
  }
  return cells;
}

function* readPoints(text: string, ruleset: Ruleset): Generator<number> {
  const { shape } = ruleset;
  const hasPoints = POINT.test(text);
  let number = 0;
  for (const [word] of text.matchAll(WORDS)) {
    checkHasPoints(shape);
    for (const part of word.match(PARTS_OF_WORD) ?? []) {
      // A dash that stands alone may be a pass.
      if (hasPoints && word !== '-' && LEAD_IN.test(part)) continue;
      const cell = cellOfPoint(part, shape);
      if (!cell) {
        const advice = /^\d+$/.test(word) ? 'under gravity, a list of numbers alone is columns' : undefined;
        throw badMove(number, part, 'not a point such as "a1"', advice);
      }
      const index = indexIfOnBoard([ruleset.rows, ruleset.columns], cell);
      if (index === undefined) throw offBoard(ruleset, number, part);
      yield index;
      number++;
    }
  }
}

function* readColumns(text: string, ruleset: Ruleset): Generator<number> {
  const count = columnCount(ruleset);
  const columns = new Columns(ruleset);
  let number = 0;
  for (const name of columnNames(text, count)) {
    const column = /^\d+$/.test(name) ? Number(name) - 1 : -1;
    if (column < 0 || column >= count) {
      const advice = column >= count && count > ONE_DIGIT ? 'put a space between moves' : undefined;
      throw badMove(number, name, `not a column from 1 to ${count}`, advice);
    }
    const index = columns.landing(column);
    if (index === OFF_BOARD) throw badMove(number, name, 'but that column is full');
    columns.fillTo(index);
    yield index;
    number++;
  }
}

/** `4453` or `4 4 5 3`. A mix is refused, since in `4453 1` the last number is more likely a score than a move. */
function* columnNames(text: string, count: number): Generator<string> {
  const hasSeveralWords = /[^\s,;][\s,;]+[^\s,;]/.test(text);
  for (const [word] of text.matchAll(WORDS)) {
    if (count > ONE_DIGIT || !/^\d\d/.test(word)) yield word;
    else if (!hasSeveralWords) yield* word;
    else
      throw badBoard(`${quote(word)} is several columns, but more text stands apart from it`, {
        reason: 'bad-move',
        advice: 'write one game with no score, as in "4453" or "4 4 5 3"',
      });
  }
}

/**
 * A list of moves as text that `parseMoves` reads back. Under gravity, moves that are not drops from the empty board
 * are written as points, since their columns would not say where they landed.
 * @example
 * formatMoves([3, 3, 2], presets.connectFour); // → '443'
 * formatMoves([[7, 7], [6, 8]], presets.gomoku); // → 'h8 i9'
 * @throws KinarowError `bad-board` for a move that names no cell of the board.
 */
export function formatMoves(moves: MoveList, rules: Rules): string {
  const ruleset = rulesetFromRules(rules, 'formatMoves');
  const { shape, settings } = ruleset;
  const columns = new Columns(ruleset);
  const indexes: number[] = [];
  let areDrops = settings.gravity;
  checkMoveList(moves);
  for (let number = 0; number < moves.length; number++) {
    const move = itemOf(moves, number);
    const { index: target, isColumn } = targetOf(ruleset, move, number);
    if (target === undefined) throw offBoard(ruleset, number, move);
    const index = isColumn ? columns.landing(target) : target;
    if (index === OFF_BOARD) throw badMove(number, move, 'but that column is full');
    areDrops &&= index === columns.landing(columnOf(ruleset, index));
    if (settings.gravity) columns.fillTo(index);
    indexes.push(index);
  }
  if (!areDrops) {
    if (indexes.length > 0) checkHasPoints(shape);
    return indexes.map((index) => pointOf(shape, cellAt(shape, index))).join(' ');
  }
  const separator = columnCount(ruleset) > ONE_DIGIT ? ' ' : '';
  return indexes.map((index) => columnOf(ruleset, index) + 1).join(separator);
}
