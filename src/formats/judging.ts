// The rules that a record is judged by, and a quick test of it under those.
import { type Shape, sameNumbers } from '../geometry/shape.js';
import { presets, type Rules, validateBatch } from '../index.js';
import { DRAW } from '../rules/codes.js';
import { orError } from './fault.js';
import { keysOfRules } from './games/declared.js';
import { playRecord } from './games/play.js';
import type { BoardRecord, GameRecord } from './record.js';

/** Advice is not worth a long search. */
const BUDGET_OF_A_TRIAL = 50_000;
/** These say nothing of which game is played. */
const NEUTRAL_KEYS: readonly (keyof Rules)[] = ['shape', 'first', 'toMove', 'budget'];

export function shapeOfRecord(record: BoardRecord | GameRecord): Shape {
  return 'board' in record ? record.board.shape : (record.rules.shape as Shape);
}

export function namesNoGame(keys: readonly (keyof Rules)[]): boolean {
  return keys.every((key) => NEUTRAL_KEYS.includes(key));
}

/** Nobody plays five in a row on 6x7. Moves that are numbers were read as columns or as cells, and stay so. */
function isTakenForConnectFour(record: BoardRecord | GameRecord, given: Rules): boolean {
  if (!sameNumbers(shapeOfRecord(record), presets.connectFour.shape)) return false;
  if ('moves' in record && typeof record.moves[0] === 'number') return false;
  return namesNoGame([...keysOfRules(given), ...(record.stated ?? [])]);
}

/** The rules that are given win over the record's, except for the size of its board. */
export function rulesOfRecord(record: BoardRecord | GameRecord, given: Rules): Rules & { shape: Shape } {
  const own = { ...record.rules, ...(isTakenForConnectFour(record, given) && presets.connectFour) };
  // Who started a record's game says nothing of a board that is stored as its mover sees it.
  if (given.toMove && own.toMove) own.first = undefined;
  return { ...own, ...given, shape: shapeOfRecord(record) };
}

/** False too if that is not quick to find out. */
export function isLegalRecord(record: BoardRecord | GameRecord, wholeRules: Rules): boolean {
  const rules = { ...wholeRules, budget: BUDGET_OF_A_TRIAL };
  const isLegal = orError(record.line, () =>
    'board' in record
      ? validateBatch(record.board.cells, rules)[0] <= DRAW
      : playRecord({ ...record, rules }).ok,
  );
  return isLegal === true;
}
