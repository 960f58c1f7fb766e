// The choice of a move. Judgement puts the moves in order, and the first that keeps what can be proved is played.
import { opponent } from '../board/board.js';
import { unlessLimited } from '../budget.js';
import { Random } from '../generate/random.js';
import { indexOf, odometer } from '../geometry/shape.js';
import type { Position } from '../play/position.js';
import { ONGOING } from '../rules/codes.js';
import { alternates } from '../rules/turns.js';
import { Lookahead, promisingMoves } from './lookahead.js';
import { proverOf, searchOf } from './provers.js';
import { Search } from './search.js';
import { ChainSearch, ThreatSearch } from './threat-search.js';
import { NO_MOVE, type Prover, Value, winnerByCode } from './value.js';

interface Level {
  /** The most promising moves that are considered. */
  width: number;
  /** The plies that judgement looks ahead. With none, any of those moves will do. */
  depth: number;
  /** The same under gravity, where a position has few moves and a good one pays off later. */
  gravityDepth: number;
  /** The plies within which every win and every loss is seen. */
  proof: number;
  seesChains: boolean;
}

const LEVELS: Level[] = [
  { width: 24, depth: 0, gravityDepth: 0, proof: 0, seesChains: false },
  { width: 5, depth: 0, gravityDepth: 0, proof: 2, seesChains: false },
  { width: 8, depth: 1, gravityDepth: 1, proof: 4, seesChains: false },
  { width: 12, depth: 3, gravityDepth: 5, proof: 6, seesChains: true },
  { width: 24, depth: Infinity, gravityDepth: Infinity, proof: Infinity, seesChains: true },
];

/** Stands in for a budget with no end, and pays for the check of the next two plies whatever the budget is. */
const USUAL_BUDGET = 5_000_000;
/** Shares of the budget. That for a proof is multiplied by the prover's speed. */
const PROOF = 0.02;
const LOOKAHEAD = 0.05;
const CHAIN = 0.0005;
/** The plies of the chains that are looked for now, and at each position of the lookahead. */
const LONG_CHAIN = 41;
const SHORT_CHAIN = 7;

export function chooseCell(position: Position, levelNumber: number, seed: number): number {
  const { ruleset, plies, mover } = position;
  const level = LEVELS[levelNumber - 1];
  const budget = ruleset.budget < Number.MAX_SAFE_INTEGER ? ruleset.budget : USUAL_BUDGET;
  const random = new Random(seed);
  if (level.proof === 0) return candidates(position, level, random, 0)[0] ?? NO_MOVE;
  // The lower levels keep to TypeScript, and so play the same on both backends.
  const prover = level.proof === Infinity ? proverOf(position) : searchOf(position);
  const share = budget * PROOF * prover.speed;
  const value = new Value(prover);
  within(prover, USUAL_BUDGET, () => value.deepen(plies + 2));
  within(prover, share, () => value.deepen(plies + level.proof));
  const moves = candidates(position, level, random, value.winner === mover ? 0 : budget);
  const kept = within(prover, share / 2, () => moves.find((move) => keeps(prover, value, move)));
  return kept ?? (value.move === NO_MOVE ? (moves[0] ?? NO_MOVE) : value.move);
}

/** The result of `work`, unless it takes more than so many steps. */
function within<Result>(prover: Prover, steps: number, work: () => Result): Result | undefined {
  prover.grant(Math.ceil(steps));
  return unlessLimited(work, undefined);
}

/** Whether a move wins as soon, or else holds out as long, as is known to be possible. */
function keeps(prover: Prover, value: Value, move: number): boolean {
  const { mover } = prover.position;
  if (move === value.move) return true;
  return value.winner === mover
    ? winsAfter(prover, move, mover, value.end)
    : !winsAfter(prover, move, opponent(mover), value.safe);
}

function winsAfter(prover: Prover, move: number, player: Position['mover'], horizon: number): boolean {
  const { position } = prover;
  prover.place(move);
  try {
    if (position.code !== ONGOING) return winnerByCode(position.code) === player;
    return position.plies < horizon && prover.winsBy(player, horizon);
  } finally {
    prover.lift();
  }
}

/** Some legal moves, if there are any, as well ordered as the budget allows. Equal ones are in random order. */
function candidates(position: Position, level: Level, random: Random, budget: number): number[] {
  if (!ThreatSearch.supports(position)) return random.shuffle(new Search(position).legalMoves());
  const { ruleset, plies, mover } = position;
  const search = new ChainSearch(position);
  const near = plies === 0 && !ruleset.gravity ? middleCells(position) : promisingMoves(search, level.width);
  let moves = near.filter((move) => search.isLegal(move));
  moves = random.shuffle(moves.length > 0 ? moves : search.legalMoves());
  if (level.seesChains) {
    const horizon = Math.min(ruleset.size, plies + LONG_CHAIN);
    if (within(search, 10 * CHAIN * budget, () => search.winsBy(mover, horizon))) return [search.move];
    const sound = moves.filter(
      (move) => !within(search, CHAIN * budget, () => winsAfter(search, move, opponent(mover), horizon)),
    );
    if (sound.length > 0) moves = sound;
  }
  search.grant(Math.ceil(LOOKAHEAD * budget));
  const lookahead = new Lookahead(search, level.seesChains && alternates(ruleset) ? SHORT_CHAIN : 0);
  lookahead.rank(moves, ruleset.gravity ? level.gravityDepth : level.depth);
  return moves;
}

/** The centre of the board, and the cells around it. */
function middleCells({ ruleset: { shape } }: Position): number[] {
  const sides = shape.map((side) => Math.min(side, 2 + (side % 2)));
  return Array.from(odometer(sides), (cell) =>
    indexOf(
      shape,
      cell.map((place, axis) => place + (shape[axis] - sides[axis]) / 2),
    ),
  );
}
