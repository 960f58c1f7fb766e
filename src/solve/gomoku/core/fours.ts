// Victory by continuous fours (VCF). A win that this finds is sure. It also marks the win's relevance zone: the
// cells where one more mark of the defender's could change it.
import {
  countOf,
  get,
  hasFive,
  hasTwoThrees,
  isForbidden,
  lineTally,
  mayBeFoul,
  opponentOf,
  play,
  set,
  threatAt,
  undo,
} from './board.js';
import {
  CELL_MASK,
  CELLS,
  EMPTY,
  FAILURE_ENTRIES,
  FAILURES,
  FIVE,
  FORK,
  FOUR,
  HASH,
  IS_CARO,
  LAST_STEP,
  MARKS,
  MOVE_COUNTS,
  MOVER,
  NO_CELL,
  PLY,
  REACH,
  RESTRICTED,
  STEPS,
  STRIDES,
  WHOLE_STAMP,
  WINNING_LINE,
  ZONE,
  ZONE_STAMP,
} from './layout.js';
import { read, write } from './machine.js';
import { addMove, clearMoves, listBlocks, listedAt } from './picker.js';
import { memberOf, threatSet } from './sets.js';

/** The low bits of a failure say how many fours were tried. */
const FOURS_MASK: i32 = 63;
/** A mark changes the lines of its own cell and of this many in all. */
const CELLS_IN_SIGHT: i32 = 8 * REACH + 1;

function addToZone(cell: i32): void {
  write(ZONE, cell, get(ZONE_STAMP));
}

function addBoardToZone(): void {
  set(WHOLE_STAMP, get(ZONE_STAMP));
}

function addLineToZone(cell: i32, direction: i32): void {
  for (let distance = -REACH; distance <= REACH; distance++)
    addToZone(cell + distance * read(STRIDES, direction));
}

/** The attacker's five is stopped on its cell, or under Caro at its ends. A block that is a foul may cease to be one. */
function addFiveToZone(five: i32, attacker: i32): void {
  const defender = opponentOf(attacker);
  const isFoul = isForbidden(five, defender);
  addToZone(five);
  if (isFoul && hasTwoThrees(five, defender)) addBoardToZone();
  for (let direction = 0; direction < 4; direction++) {
    if (isFoul || (get(IS_CARO) !== 0 && hasFive(lineTally(five, direction, attacker))))
      addLineToZone(five, direction);
  }
}

/** With a mark on one of these, the defender would have a four. */
function addCounterFoursToZone(defender: i32): void {
  for (let threat = FOUR; threat <= FIVE; threat++) {
    for (let place = 0; place < countOf(defender, threat); place++)
      addToZone(memberOf(threatSet(defender, threat), place));
  }
}

/** A player with only fouls left has drawn. If few cells are clear of them, any mark may bring that about. */
function canMove(player: i32): boolean {
  if (player !== get(RESTRICTED)) return true;
  let clear = 0;
  let isAble = false;
  for (let cell = 0; cell < CELLS && clear <= CELLS_IN_SIGHT; cell++) {
    if (read(MARKS, cell) !== EMPTY) continue;
    if (!mayBeFoul(cell, player)) clear++;
    isAble = isAble || !isForbidden(cell, player);
  }
  if (clear <= CELLS_IN_SIGHT) addBoardToZone();
  return isAble;
}

/** The defender faces a four, and has no five. Gives the most plies to the attacker's five, or 0. */
function defend(fours: i32, weakest: i32): i32 {
  const ply = get(PLY);
  const defender = get(MOVER);
  const attacker = opponentOf(defender);
  let most = 2;
  write(WINNING_LINE, ply, NO_CELL);
  // The plain block comes last, so that the line shows it.
  for (let place = listBlocks() - 1; place >= 0; place--) {
    const block = listedAt(ply, place) & CELL_MASK;
    play(block);
    const plies = attack(fours, weakest);
    undo();
    if (plies === 0) return 0;
    if (plies >= most) most = plies + 1;
    write(WINNING_LINE, ply, block);
  }
  if (!canMove(defender)) return 0;
  for (let place = 0; place < countOf(attacker, FIVE); place++)
    addFiveToZone(memberOf(threatSet(attacker, FIVE), place), attacker);
  return most;
}

/** Lists the attacker's fours, strongest first. Against a four, only the block will do, if it is a four itself. */
function listFours(ply: i32, attacker: i32, weakest: i32): void {
  const defender = opponentOf(attacker);
  const blocks = countOf(defender, FIVE);
  clearMoves(ply);
  for (let threat = FORK; threat >= (blocks > 0 ? FOUR : weakest); threat--) {
    for (let place = countOf(attacker, threat) - 1; place >= 0; place--) {
      const cell = memberOf(threatSet(attacker, threat), place);
      if (blocks === 0 || (blocks === 1 && threatAt(cell, defender) === FIVE)) addMove(ply, cell, 0);
    }
  }
}

/** The attacker is to move. Gives the most plies to a five, or 0. */
function attack(fours: i32, weakest: i32): i32 {
  const ply = get(PLY);
  const attacker = get(MOVER);
  if (countOf(attacker, FIVE) > 0) {
    write(WINNING_LINE, ply, NO_CELL);
    return 1;
  }
  const slot = (read(HASH, 0) ^ (attacker + 4 * weakest)) & (FAILURE_ENTRIES - 1);
  const check = read(HASH, 1) & ~FOURS_MASK;
  const failure = read(FAILURES, slot);
  if (fours === 0 || ((failure & ~FOURS_MASK) === check && (failure & FOURS_MASK) >= fours)) return 0;
  listFours(ply, attacker, weakest);
  for (let place = 0; place < read(MOVE_COUNTS, ply); place++) {
    const cell = listedAt(ply, place);
    if (isForbidden(cell, attacker)) continue;
    play(cell);
    const plies = defend(fours - 1, weakest);
    undo();
    if (plies !== 0) {
      write(WINNING_LINE, ply, cell);
      addToZone(cell);
      addCounterFoursToZone(opponentOf(attacker));
      // A false double three may be made a true one from afar.
      if (attacker === get(RESTRICTED) && hasTwoThrees(cell, attacker)) addBoardToZone();
      return plies + 1;
    }
    if (get(STEPS) >= get(LAST_STEP)) return 0;
  }
  write(FAILURES, slot, check | fours);
  return 0;
}

/**
 * The most plies in which the mover wins by so many fours, none of them a threat below `weakest`. It is 0 if there
 * is no such win, or if none was found within `steps`. Failures are kept, so that asking again goes further.
 */
export function winByFours(fours: i32, weakest: i32, steps: i32): i32 {
  set(ZONE_STAMP, get(ZONE_STAMP) + 1);
  set(LAST_STEP, get(STEPS) + steps);
  return attack(fours, weakest);
}
