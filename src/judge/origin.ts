// An earlier position that a game must pass through.
import { EMPTY } from '../board/board.js';
import { badBoard } from '../board/input.js';
import { readBoard } from '../board/read.js';
import { KinarowError } from '../error.js';
import { NO_CELL } from '../kernel/codes.js';
import { DRAW, ONGOING } from '../rules/codes.js';
import { atAnyTurn, type Ruleset } from '../rules/ruleset.js';
import { verdicts } from '../rules/verdict.js';
import { outcomesOf } from './outcome.js';
import { copyOf, scanCells } from './scan.js';
import type { Survey } from './survey.js';

/** One survey for each player who can have started. */
export type Origin = readonly Survey[];

export function readOrigin(from: unknown, ruleset: Ruleset): Origin {
  let cells: Uint8Array;
  try {
    ({ cells } = readBoard(from, ruleset.shape));
  } catch (error) {
    if (!(error instanceof KinarowError)) throw error;
    throw new KinarowError(error.code, `in from, ${error.summary}`, {
      reason: error.reason,
      cell: error.cell,
      option: 'from',
    });
  }
  // `toMove` says whose turn it is on the later board.
  const outcomes = outcomesOf(copyOf(scanCells(atAnyTurn(ruleset), cells)));
  const { code } = outcomes[0];
  if (code <= DRAW) return outcomes.map(({ survey }) => survey);
  throw badBoard(`from must be a reachable board, but it is ${verdicts[code]}`, {
    reason: 'unreachable',
    option: 'from',
  });
}

/** The surveys of a board that can come after the origin, each narrowed to the moves in between. */
export function surveysFrom(origin: Origin, surveys: readonly Survey[]): Survey[] {
  return surveys.flatMap((later) => {
    const earlier = origin.find(({ ruleset }) => ruleset.starter === later.ruleset.starter);
    if (!earlier) return [];
    const from = earlier.cells;
    if (from.some((mark, index) => mark !== EMPTY && mark !== later.cells[index])) return [];
    const isSame = earlier.plies === later.plies;
    const lasts = isSame ? [NO_CELL] : later.lasts.filter((last) => last === NO_CELL || from[last] === EMPTY);
    if (lasts.length === 0 || (!isSame && earlier.code !== ONGOING)) return [];
    return [{ ...later, from, fromPlies: earlier.plies, lasts }];
  });
}
