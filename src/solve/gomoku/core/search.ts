// Principal-variation search. Its stack is in memory, so that it can stop after any node and lose nothing.
// A function that returns PENDING has played a move, and the ply's stage says what to do with that move's score.
import { fiveOf, forkOf, get, opponentOf, play, undo } from './board.js';
import { clamp, evaluate } from './evaluation.js';
import { winByFours } from './fours.js';
import {
  ALPHAS,
  BEST_LOGITS,
  BEST_MOVES,
  BEST_SCORES,
  BETAS,
  CELL_BITS,
  CELL_MASK,
  DECIDED,
  DEPTHS,
  FOUR,
  FULL_DEPTHS,
  LEAF_FOURS,
  LINKED_FOUR,
  MOVE_COUNTS,
  MOVER,
  NO_CELL,
  ONE_PLY,
  PENDING,
  PICKED,
  PLY,
  RESTRICTED,
  STAGES,
  STEPS,
  TRAIL,
  WIN,
  WINNING_LINE,
} from './layout.js';
import { read, write } from './machine.js';
import {
  bestPlace,
  confidence,
  listBlocks,
  listedAt,
  listMoves,
  pickMove,
  promote,
  rewardMove,
} from './picker.js';
import { LOWER_BOUND, probe, probedDepth, record, scoreIn, tableMove, UPPER_BOUND } from './table.js';
import {
  ALL_FOURS_DEPTH,
  BLOCK_EXTENSION,
  CONFIDENCE_EXTENSION,
  DEFENCE_COST,
  FUTILITY_MARGIN,
  FUTILITY_MARGIN_A_PLY,
  HISTORY_PACE,
  HISTORY_PACE_A_PLY,
  LATE_DOUBT,
  LATE_DOUBT_A_PLY,
  LATE_MOVES,
  LATE_MOVES_A_PLY,
  NULL_MOVE_DEPTH,
  NULL_MOVE_MARGIN,
  NULL_MOVE_REDUCTION,
  NULL_MOVE_SHARE,
  RAZORING_MARGIN,
  RAZORING_MARGIN_A_PLY,
  REDUCTION,
  REDUCTION_A_DOUBT,
  REDUCTION_A_MOVE,
  REDUCTION_A_PLY,
  STEPS_FOR_FOURS,
  UNSEEN_DEPTH,
  UNSEEN_REDUCTION,
} from './tuning.js';

// The stages.
const NULL_MOVE: i32 = 0;
const REDUCED: i32 = 1;
const NULL_WINDOW: i32 = 2;
const FULL_WINDOW: i32 = 3;

const DEEPEST_PLY: i32 = 120;

/** A value that grows by `aPly` with each ply of depth. */
function byDepth(base: i32, aPly: i32, depth: i32): i32 {
  return base + ((aPly * depth) >> 4);
}

function isLate(depth: i32, tried: i32, doubt: i32): boolean {
  return (
    doubt > byDepth(LATE_DOUBT, LATE_DOUBT_A_PLY, depth) ||
    tried > byDepth(LATE_MOVES, LATE_MOVES_A_PLY, depth) >> 4
  );
}

function reductionOf(depth: i32, tried: i32, doubt: i32): i32 {
  const byRank = tried * REDUCTION_A_MOVE;
  const byDoubt = (doubt * REDUCTION_A_DOUBT) >> 8;
  const reduction = byDepth(REDUCTION, REDUCTION_A_PLY, depth) + byRank + byDoubt;
  return reduction > 0 ? reduction >> 4 : 0;
}

/** Sets up the search of the position on the board, which is one ply from the root or more. */
export function beginSearch(depth: i32, alpha: i32, beta: i32): void {
  const ply = get(PLY);
  write(DEPTHS, ply, depth > 0 ? depth : 0);
  write(ALPHAS, ply, alpha);
  write(BETAS, ply, beta);
}

/** Searches the move that was just played at `ply`. */
function descend(ply: i32, stage: i32, depth: i32): i32 {
  const alpha = read(ALPHAS, ply);
  write(STAGES, ply, stage);
  beginSearch(depth, stage === FULL_WINDOW ? -read(BETAS, ply) : -alpha - 1, -alpha);
  return PENDING;
}

function enter(ply: i32): i32 {
  const mover = get(MOVER);
  const other = opponentOf(mover);
  const depth = read(DEPTHS, ply);
  const alpha = read(ALPHAS, ply);
  const beta = read(BETAS, ply);
  const isPrincipal = beta - alpha > 1;

  // Step 1. Immediate wins, and mate-distance pruning.
  if (fiveOf(mover) !== NO_CELL) return WIN - ply - 1;
  const isForced = fiveOf(other) !== NO_CELL;
  if (!isForced && forkOf(mover) !== NO_CELL) return WIN - ply - 3;
  if (alpha >= WIN - ply - 3) return alpha;
  if (ply >= DEEPEST_PLY) return 0;

  // Step 2. Transposition table. A win holds at any depth.
  const entry = probe();
  const known = scoreIn(entry);
  const isBounded = (entry & (known >= beta ? LOWER_BOUND : UPPER_BOUND)) !== 0;
  const isDeepEnough = probedDepth() >= depth || known > DECIDED || known < -DECIDED;
  if (!isPrincipal && isBounded && isDeepEnough) return known;

  // Step 3. Forced replies. Stopping a four costs no depth, and earns a little.
  if (isForced) return listBlocks() === 0 ? ply + 2 - WIN : beginMoves(ply, depth + BLOCK_EXTENSION);

  // Step 4. Static evaluation, and reverse futility pruning. Neither is trusted while a three is unanswered.
  const value = evaluate();
  const isQuiet = forkOf(other) === NO_CELL;
  const isLeaf = isQuiet && depth === 0;
  const mayCutOff = isQuiet && !isPrincipal && beta > -DECIDED;
  if (isLeaf && value >= beta) return value;
  if (mayCutOff && value - byDepth(FUTILITY_MARGIN, FUTILITY_MARGIN_A_PLY, depth) >= beta) return value;

  // Step 5. Continuous fours, in place of a quiescence search. Against Black, any four may win by a foul.
  const weakest = depth >= ALL_FOURS_DEPTH || other === get(RESTRICTED) ? FOUR : LINKED_FOUR;
  const plies = winByFours(get(LEAF_FOURS), weakest, STEPS_FOR_FOURS);
  if (plies !== 0) {
    record(WIN - ply - plies, LOWER_BOUND, depth, read(WINNING_LINE, ply));
    return WIN - ply - plies;
  }
  if (isLeaf) return value;

  // Step 6. Razoring.
  const mostGain = byDepth(RAZORING_MARGIN, RAZORING_MARGIN_A_PLY, depth);
  if (!isPrincipal && alpha < DECIDED && value + mostGain <= alpha) return value;

  // Step 7. Null move, though not twice in a row.
  const mayPass = mayCutOff && depth >= NULL_MOVE_DEPTH && read(TRAIL, ply) !== NO_CELL;
  if (mayPass && value - NULL_MOVE_MARGIN >= beta) {
    play(NO_CELL);
    return descend(ply, NULL_MOVE, depth - NULL_MOVE_REDUCTION - ((depth * NULL_MOVE_SHARE) >> 6));
  }

  // Step 8. Internal iterative reduction.
  if (depth >= UNSEEN_DEPTH && tableMove() === NO_CELL) write(DEPTHS, ply, depth - UNSEEN_REDUCTION);
  return expand(ply, isQuiet);
}

/** Step 9. Move generation. The answer to a three costs less depth than a free move. */
function expand(ply: i32, isQuiet: boolean): i32 {
  if (listMoves() === 0) return 0;
  return beginMoves(ply, read(DEPTHS, ply) - (isQuiet ? ONE_PLY : DEFENCE_COST));
}

/** Step 10. Move ordering. The surer the policy is of its choice, the less depth the ply costs. */
function beginMoves(ply: i32, depth: i32): i32 {
  const logit = listedAt(ply, bestPlace(ply)) >> CELL_BITS;
  const extension =
    read(MOVE_COUNTS, ply) > 2 ? ((confidence(ply, logit) - 128) * CONFIDENCE_EXTENSION) >> 8 : 0;
  if (tableMove() !== NO_CELL) promote(ply, tableMove(), logit + 1);
  write(BEST_LOGITS, ply, logit);
  write(FULL_DEPTHS, ply, depth + extension);
  write(BEST_SCORES, ply, ply + 2 - WIN);
  write(BEST_MOVES, ply, NO_CELL);
  return nextMove(ply);
}

function nextMove(ply: i32): i32 {
  const move = pickMove(ply);
  if (move === NO_CELL) return leave(ply);
  const depth = read(FULL_DEPTHS, ply);
  const tried = read(PICKED, ply) - 1;
  const doubt = read(BEST_LOGITS, ply) - (move >> CELL_BITS);

  // Step 11. Late-move pruning. While all moves lose, none is left out.
  if (isLate(depth, tried, doubt) && read(BEST_SCORES, ply) > -DECIDED) return leave(ply);

  // Step 12. Late-move reductions.
  play(move & CELL_MASK);
  if (tried === 0) return descend(ply, FULL_WINDOW, depth);
  return descend(ply, depth > 0 ? REDUCED : NULL_WINDOW, depth - reductionOf(depth, tried, doubt));
}

/** Takes the score of the move that is on the board. */
function resume(ply: i32, score: i32): i32 {
  const stage = read(STAGES, ply);
  const alpha = read(ALPHAS, ply);
  const beta = read(BETAS, ply);
  const move = read(TRAIL, ply + 1);

  // Step 13. Re-searches, of a move that did better than expected.
  if (score > alpha && stage !== FULL_WINDOW) {
    if (stage === REDUCED && score < DECIDED) return descend(ply, NULL_WINDOW, read(FULL_DEPTHS, ply));
    if (score < beta) return descend(ply, FULL_WINDOW, read(FULL_DEPTHS, ply));
  }

  undo();
  if (stage === NULL_MOVE) {
    if (score >= beta) return score > DECIDED ? beta : score;
    return expand(ply, true);
  }

  // Step 14. The best move so far, and the beta cutoff.
  if (score > read(BEST_SCORES, ply)) write(BEST_SCORES, ply, score);
  if (score > alpha) {
    write(BEST_MOVES, ply, move);
    if (score >= beta) return leave(ply);
    write(ALPHAS, ply, score);
  }
  return nextMove(ply);
}

/** Step 15. Updating the history and the table. */
function leave(ply: i32): i32 {
  const score = read(BEST_SCORES, ply);
  const move = read(BEST_MOVES, ply);
  const depth = read(DEPTHS, ply);
  const isCutoff = score >= read(BETAS, ply);
  const pace = clamp(byDepth(HISTORY_PACE, HISTORY_PACE_A_PLY, depth), 0, 512);
  if (isCutoff && read(MOVE_COUNTS, ply) > 2) rewardMove(ply, move, pace);
  record(score, (move === NO_CELL ? 0 : LOWER_BOUND) | (isCutoff ? 0 : UPPER_BOUND), depth, move);
  return score;
}

/** Goes on until the position at ply 1 has its score. Gives PENDING if the steps reach `lastStep` first. */
export function search(lastStep: i32): i32 {
  while (get(STEPS) < lastStep) {
    let score = enter(get(PLY));
    while (score !== PENDING) {
      if (get(PLY) === 1) return score;
      score = resume(get(PLY) - 1, -score);
    }
  }
  return PENDING;
}
