import { type Board, countMarks, EMPTY, type Mark, O, opponent, X } from '../board/board.js';
import { Budget, unlessLimited } from '../budget.js';
import { KinarowError } from '../error.js';
import { verdictOf } from '../judge/outcome.js';
import { scanPlainly } from '../judge/scan.js';
import { badOption, checkKeys, oneOf, wholeNumber } from '../options.js';
import {
  BAD_CELL,
  BAD_COUNTS,
  BOTH_WON,
  DRAW,
  FLOATING_MARK,
  NO_LAST_MOVE,
  NO_MOVE_ORDER,
  ONGOING,
  UNDECIDED,
} from '../rules/codes.js';
import { codeOfLine } from '../rules/referee.js';
import type { Rules } from '../rules/rules.js';
import { hasOnly, type Ruleset, rulesetFromRules } from '../rules/ruleset.js';
import { fitsToMove, moverAt } from '../rules/turns.js';
import { type Verdict, verdicts } from '../rules/verdict.js';
import { type Aim, playout } from './playout.js';
import { Random } from './random.js';
import { Sketch } from './sketch.js';

/** Which boards to make. */
export interface RandomOptions {
  /** A whole number. The same seed gives the same boards, on every backend. Default: a new one each call. */
  seed?: number;
  /** Only boards with this verdict, which may be an impossible one. Default: any position of a random game. */
  verdict?: Verdict;
  /** Only boards with this many marks. */
  ply?: number;
}

/** A proposal that is this hard to judge is dropped. */
const STEPS_TO_JUDGE = 50_000;

interface Request {
  ruleset: Ruleset;
  wanted: number | undefined;
  ply: number | undefined;
  random: Random;
}

/** A position of a random game, steered toward the verdict and the ply where they are given. */
function played({ ruleset, wanted, ply, random }: Request, budget: Budget): Uint8Array | undefined {
  const started = random.pick(ruleset.byStarter);
  const lastPly = ply ?? ruleset.capacity;
  const isOver = wanted !== undefined && wanted !== ONGOING && wanted <= DRAW;
  const aim: Aim = (next) => {
    if (ply !== undefined && next < ply) return false;
    if (!isOver) return wanted === ONGOING && ply !== undefined ? false : undefined;
    if (codeOfLine(started, moverAt(started, next)) !== wanted) return false;
    return ply === undefined ? undefined : true;
  };
  const position = playout(started, random, budget, lastPly, aim);
  if (ply === undefined && !isOver)
    for (let back = random.below(position.plies + 1); back > 0; back--) position.lift();
  const isRight = wanted === undefined || wanted > DRAW || position.code === wanted;
  return isRight && position.plies === (ply ?? position.plies) && fitsToMove(started, position.plies)
    ? position.cells
    : undefined;
}

/** A played board with a few cells changed or swapped. */
function damaged(request: Request, budget: Budget): Uint8Array | undefined {
  const { random, wanted } = request;
  const cells = played(request, budget);
  if (!cells) return undefined;
  const marks = [...cells.keys()].filter((index) => cells[index] !== EMPTY);
  for (let changes = 1 + random.below(3); changes > 0; changes--) {
    const one = marks.length > 0 && random.below(4) > 0 ? random.pick(marks) : random.below(cells.length);
    const other =
      wanted === NO_MOVE_ORDER && marks.length > 0 ? random.pick(marks) : random.below(cells.length);
    if (wanted === BAD_COUNTS) cells[one] = (cells[one] + 1 + random.below(2)) % 3;
    else [cells[one], cells[other]] = [cells[other], cells[one]];
  }
  return cells;
}

function sketched({ ruleset, wanted, ply, random }: Request, budget: Budget): Uint8Array | undefined {
  const sketch = new Sketch(random.pick(ruleset.byStarter), random, budget);
  if (wanted === BAD_COUNTS || wanted === FLOATING_MARK) {
    sketch.scatter(ply);
    return sketch.cells;
  }
  const owner = random.pick<Mark>([X, O]);
  const centre = random.below(ruleset.size);
  const anywhere = (): number => random.below(ruleset.size);
  if (wanted !== ONGOING && wanted !== DRAW) sketch.plant(owner, centre);
  if (wanted === BOTH_WON) sketch.plant(opponent(owner), anywhere());
  if (wanted === NO_LAST_MOVE) sketch.plant(owner, anywhere());
  // Several runs through one cell leave it as the only last mark, and then it may be one that cannot be last.
  for (let more = wanted === NO_MOVE_ORDER ? random.below(4) : 0; more > 0; more--)
    sketch.plant(random.below(4) === 0 ? opponent(owner) : owner, centre);
  return sketch.fill(wanted === DRAW ? (ply ?? ruleset.capacity) : ply) ? sketch.cells : undefined;
}

function propose(request: Request, budget: Budget): Uint8Array | undefined {
  const { ruleset, wanted, ply, random } = request;
  if (wanted === undefined || (wanted <= DRAW && random.below(2) === 0)) return played(request, budget);
  if (wanted === BAD_CELL) {
    const cells = played(request, budget);
    if (cells) cells[random.below(cells.length)] = 3 + random.below(253);
    return cells;
  }
  const isSloppy = wanted === BAD_COUNTS || wanted === FLOATING_MARK;
  const cells = (wanted > DRAW && random.below(4) < (isSloppy ? 3 : 1) ? damaged : sketched)(request, budget);
  if (!cells) return undefined;
  const counts = countMarks(cells);
  if (counts.X + counts.O !== (ply ?? counts.X + counts.O)) return undefined;
  const allowance = new Budget(Math.min(ruleset.budget, STEPS_TO_JUDGE + 16 * ruleset.size));
  // With no kernel, so that even the steps spent are the same on every backend.
  const code = unlessLimited(() => verdictOf(scanPlainly(ruleset, cells), allowance), UNDECIDED);
  budget.spend(allowance.spent);
  return code === wanted ? cells : undefined;
}

/** Rules out at once what no search could find. */
function checkPossible({ ruleset, wanted, ply = 0 }: Request): void {
  const needsOrder = wanted === NO_MOVE_ORDER && hasOnly(ruleset, 'wrap', 'misere');
  if (ply <= ruleset.size && !needsOrder && (wanted !== FLOATING_MARK || ruleset.gravity)) return;
  const [option, what] =
    ply > ruleset.size ? ['ply', `has ${ply} marks`] : ['verdict', `is ${verdicts[wanted as number]}`];
  throw new KinarowError('limit', `no board under these rules ${what}`, { reason: 'out-of-reach', option });
}

/**
 * An endless supply of positions from random play, or of boards with a given verdict, for testing a validator.
 * They vary, but are not uniform. `rules.shape` is required.
 * @example
 * const [board] = randomBoards(presets.connectFour, { verdict: 'no-move-order', seed: 1 });
 * inspect(board, presets.connectFour).verdict; // → 'no-move-order'
 * @throws KinarowError `limit`, as a board is asked for, if none is found within `rules.budget`.
 */
export function randomBoards(rules: Rules, options: RandomOptions = {}): Iterable<Board> {
  const ruleset = rulesetFromRules(rules, 'randomBoards');
  checkKeys(options, 'options', ['seed', 'verdict', 'ply']);
  const { seed = Math.floor(Math.random() * 2 ** 32), verdict } = options;
  if (!Number.isSafeInteger(seed)) throw badOption('seed', 'a whole number', seed);
  const wanted =
    verdict === undefined
      ? undefined
      : verdicts.indexOf(oneOf(verdict, 'verdict', verdicts.slice(0, UNDECIDED)));
  const ply = options.ply === undefined ? undefined : wholeNumber(options.ply, 'ply', 0);
  return {
    *[Symbol.iterator](): Generator<Board> {
      const request = { ruleset, wanted, ply, random: new Random(seed) };
      checkPossible(request);
      for (;;) {
        const budget = new Budget(
          ruleset.budget,
          `finding a board${verdict ? ` that is ${verdict}` : ''}, if there is one,`,
        );
        let cells: Uint8Array | undefined;
        while (!cells) {
          budget.spend(32 + ruleset.size);
          cells = propose(request, budget);
        }
        yield { shape: [...ruleset.shape], cells };
      }
    },
  };
}
