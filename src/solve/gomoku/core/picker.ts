// The move picker. It lists the moves that a position leaves open, and hands them out best first.
import {
  countOf,
  fiveOf,
  forkOf,
  foursIn,
  get,
  hasFive,
  isForbidden,
  lineTally,
  opponentOf,
  threatAt,
} from './board.js';
import { logitOf, preparePolicy } from './evaluation.js';
import {
  CELL_BITS,
  CELL_MASK,
  CELLS,
  EMPTY,
  FORK,
  FOUR,
  HISTORY,
  IS_CARO,
  MARKS,
  MOST_MOVES,
  MOVE_COUNTS,
  MOVER,
  MOVES,
  NEAR_CELLS,
  NEAR_COUNT,
  NO_CELL,
  PICKED,
  PLY,
  REACH,
  REPLY_HISTORY,
  REPLY_ROWS,
  STRIDES,
  TRAIL,
} from './layout.js';
import { placeOfGreatest, read, write } from './machine.js';
import { memberOf, threatSet } from './sets.js';
import { HISTORY_PENALTY, HISTORY_REWARD } from './tuning.js';

/** A listed move is its cell, with its logit in the bits above. */
export function listedAt(ply: i32, place: i32): i32 {
  return read(MOVES, ply * MOST_MOVES + place);
}

export function clearMoves(ply: i32): void {
  write(MOVE_COUNTS, ply, 0);
  write(PICKED, ply, 0);
}

export function addMove(ply: i32, cell: i32, logit: i32): void {
  const count = read(MOVE_COUNTS, ply);
  write(MOVES, ply * MOST_MOVES + count, (logit << CELL_BITS) | cell);
  write(MOVE_COUNTS, ply, count + 1);
}

/** The first cell past a player's run that starts beside this one. */
function endOfRun(cell: i32, stride: i32, player: i32): i32 {
  let end = cell + stride;
  while (read(MARKS, end) === player) end += stride;
  return end;
}

/**
 * Lists and counts the moves that may stop the opponent's five: its cell, and under Caro its one open end.
 * Any defence must stop the first five, so the others are not looked at.
 */
export function listBlocks(): i32 {
  const ply = get(PLY);
  const mover = get(MOVER);
  const other = opponentOf(mover);
  const five = fiveOf(other);
  clearMoves(ply);
  if (!isForbidden(five, mover)) addMove(ply, five, 1);
  for (let direction = 0; direction < 4 * get(IS_CARO); direction++) {
    if (!hasFive(lineTally(five, direction, other))) continue;
    const ahead = endOfRun(five, read(STRIDES, direction), other);
    const behind = endOfRun(five, -read(STRIDES, direction), other);
    if (read(MARKS, ahead) === EMPTY && read(MARKS, behind) === mover) addMove(ply, ahead, 0);
    if (read(MARKS, behind) === EMPTY && read(MARKS, ahead) === mover) addMove(ply, behind, 0);
  }
  return read(MOVE_COUNTS, ply);
}

/** Where the replies to the last move start in their history. An odd factor scatters the rows. */
function replyRow(ply: i32): i32 {
  return ((read(TRAIL, ply) * 2 + get(MOVER)) * 5003) & (REPLY_ROWS - 1);
}

/** Gives each listed cell its logit, from the policy and the histories. */
function rateMoves(ply: i32): void {
  const last = read(TRAIL, ply);
  const previous = read(TRAIL, ply - 1);
  const anywhere = get(MOVER) * CELLS;
  const asReply = replyRow(ply);
  for (let at = ply * MOST_MOVES, end = at + read(MOVE_COUNTS, ply); at < end; at++) {
    const cell = read(MOVES, at);
    const history = read(HISTORY, anywhere + cell) + read(REPLY_HISTORY, asReply + cell);
    write(MOVES, at, ((logitOf(cell, last, previous) + history) << CELL_BITS) | cell);
  }
}

function listNearCells(ply: i32): void {
  let count = 0;
  for (let place = get(NEAR_COUNT) - 1; place >= 0; place--) {
    const cell = read(NEAR_CELLS, place);
    write(MOVES, ply * MOST_MOVES + count, cell);
    count += (read(MARKS, cell) - 1) >>> 31;
  }
  write(MOVE_COUNTS, ply, count);
}

/** The answers to an open three, or to a threat of a double four: the mover's own fours, and the cells that spoil it. */
function listDefences(ply: i32, fork: i32): void {
  const mover = get(MOVER);
  const other = opponentOf(mover);
  for (let threat = FOUR; threat <= FORK; threat++) {
    for (let place = 0; place < countOf(mover, threat); place++)
      addMove(ply, memberOf(threatSet(mover, threat), place), 0);
  }
  if (threatAt(fork, mover) === 0) addMove(ply, fork, 0);
  for (let direction = 0; direction < 4; direction++) {
    if (foursIn(lineTally(fork, direction, other)) === 0) continue;
    for (let distance = -REACH; distance <= REACH; distance++) {
      const cell = fork + distance * read(STRIDES, direction);
      if (distance === 0 || read(MARKS, cell) !== EMPTY || threatAt(cell, mover) !== 0) continue;
      if (get(IS_CARO) !== 0 || foursIn(lineTally(cell, direction, other)) !== 0) addMove(ply, cell, 0);
    }
  }
}

/** Lists and counts the moves of a position with no five to make or stop, fouls among them. */
export function listMoves(): i32 {
  const ply = get(PLY);
  const fork = forkOf(opponentOf(get(MOVER)));
  clearMoves(ply);
  preparePolicy();
  if (fork !== NO_CELL) listDefences(ply, fork);
  else listNearCells(ply);
  rateMoves(ply);
  return read(MOVE_COUNTS, ply);
}

/** The place of the best move that has not been picked. Few are ever picked, so the list is not sorted. */
export function bestPlace(ply: i32): i32 {
  const picked = read(PICKED, ply);
  return picked + placeOfGreatest(MOVES + ply * MOST_MOVES + picked, read(MOVE_COUNTS, ply) - picked);
}

/** The chance, in 256ths, that the move with the best logit is the best move: a rough softmax. */
export function confidence(ply: i32, best: i32): i32 {
  let total = 0;
  for (let place = read(MOVE_COUNTS, ply) - 1; place >= 0; place--) {
    const halvings = ((best - (listedAt(ply, place) >> CELL_BITS)) * 3) >> 1;
    total += ((512 - (halvings & 255)) >> (halvings >> 8)) & ((halvings - 2304) >> 31);
  }
  return ((512 * 256) / total) | 0;
}

/** Gives a listed cell a logit of choice. */
export function promote(ply: i32, cell: i32, logit: i32): void {
  for (let place = read(MOVE_COUNTS, ply) - 1; place >= 0; place--) {
    if ((listedAt(ply, place) & CELL_MASK) === cell)
      write(MOVES, ply * MOST_MOVES + place, (logit << CELL_BITS) | cell);
  }
}

/** The best legal move that is left, with its logit, or NO_CELL. */
export function pickMove(ply: i32): i32 {
  for (let picked = read(PICKED, ply); picked < read(MOVE_COUNTS, ply); picked++) {
    const place = bestPlace(ply);
    const move = listedAt(ply, place);
    write(MOVES, ply * MOST_MOVES + place, listedAt(ply, picked));
    write(MOVES, ply * MOST_MOVES + picked, move);
    write(PICKED, ply, picked + 1);
    if (!isForbidden(move & CELL_MASK, get(MOVER))) return move;
  }
  return NO_CELL;
}

/** Moves a history's entry toward an aim, by a share in 1024ths. */
function nudge(history: i32, at: i32, aim: i32, share: i32): void {
  write(history, at, read(history, at) + (((aim - read(history, at)) * share) >> 10));
}

/**
 * The history heuristic: a move that has cut the search off is tried sooner, and those that it beat later.
 * A reply to one move is seen more rarely, so it learns twice as fast.
 */
export function rewardMove(ply: i32, best: i32, bonus: i32): void {
  for (let place = 0; place < read(PICKED, ply); place++) {
    const cell = listedAt(ply, place) & CELL_MASK;
    const aim = cell === best ? HISTORY_REWARD : -HISTORY_PENALTY;
    nudge(HISTORY, get(MOVER) * CELLS + cell, aim, bonus);
    nudge(REPLY_HISTORY, replyRow(ply) + cell, aim, 2 * bonus);
  }
}
