// The yes-or-no questions, with a short cut for row strings.
import type { BoardInput } from '../board/board.js';
import { planeShape } from '../board/measure.js';
import { splitRows } from '../board/split.js';
import { MAX_CELLS } from '../geometry/shape.js';
import { singleKernel } from '../kernel/backend.js';
import { DRAW, NEEDS_PARSER, NEEDS_RUNS } from '../kernel/codes.js';
import { type Rules, readRules, type Settings } from '../rules/rules.js';
import { type Ruleset, rulesetFor, rulesetFromRules } from '../rules/ruleset.js';
import { settle } from './outcome.js';
import { scanInput } from './scan.js';

/** From this length on, cutting a string into rows for the kernel is faster than parsing it. */
const LONG_TEXT = 1000;

/** Row strings can skip the parser. NEEDS_PARSER where they cannot, or where the search needs their cells. */
function judgeRows(rows: readonly unknown[], settings: Settings): number {
  const first = rows[0];
  if (typeof first !== 'string' || first.length < 2 || rows.length * first.length > MAX_CELLS)
    return NEEDS_PARSER;
  const ruleset = rulesetFor(settings, settings.shape ?? planeShape(rows.length, first.length));
  if (ruleset.gravity || rows.length !== ruleset.rows || ruleset.shape.length !== 2 || ruleset.columns < 2)
    return NEEDS_PARSER;
  const code = singleKernel(ruleset).scanRows(ruleset, rows);
  return code === NEEDS_RUNS ? NEEDS_PARSER : code;
}

function judge(input: unknown, settings: Settings): number {
  const isLongText = typeof input === 'string' && input.length >= LONG_TEXT && input.length <= 2 * MAX_CELLS;
  const rows = isLongText ? splitRows(input, settings.shape) : input;
  const quickCode = Array.isArray(rows) ? judgeRows(rows, settings) : NEEDS_PARSER;
  if (quickCode !== NEEDS_PARSER) return quickCode;
  const { ruleset, cells, code, isSettled } = scanInput(input, settings);
  return isSettled ? code : settle(ruleset, cells, code);
}

/**
 * Whether some legal game reaches this board. The answer is exact.
 * @throws KinarowError `bad-board`, `bad-rules`, or `limit` if a search outruns `rules.budget`.
 */
export function isReachable(board: BoardInput, rules?: Rules): boolean {
  return judge(board, readRules(rules)) <= DRAW;
}

let ticTacToe: Ruleset | undefined;

/** Whether a 3x3 board can occur in tic-tac-toe with X first, as in LeetCode 794. Short rows are padded with spaces. */
export function validTicTacToe(rows: BoardInput): boolean {
  ticTacToe ??= rulesetFromRules({ shape: [3, 3] }, 'validTicTacToe');
  const code =
    Array.isArray(rows) && rows.length === 3
      ? singleKernel(ticTacToe).scanRows(ticTacToe, rows)
      : NEEDS_PARSER;
  return (code === NEEDS_PARSER ? scanInput(rows, ticTacToe.settings).code : code) <= DRAW;
}
