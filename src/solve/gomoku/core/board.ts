// The board and its patterns. Each empty cell knows the four lines through it, and what a mark there would threaten.
import {
  A_FIVE,
  A_FOUR,
  AN_OPEN_THREE,
  AN_OVERLINE,
  CELLS,
  CODES,
  CROSSED,
  CROSSED_ENDS,
  EMPTY,
  FIVE,
  FORK,
  FOUR,
  FOUR_THREE,
  GAINS,
  HASH,
  INDEXES,
  INTACT_PLY,
  KIND_OF_CODE,
  KIND_TALLIES,
  KINDS,
  LINE_BITS,
  LINE_MASK,
  LINKED_FOUR,
  MARKS,
  MOST_CROSSED,
  MOVER,
  NO_CELL,
  NODES,
  OLD_KINDS,
  PLAIN_BOARD,
  PLY,
  RESTRICTED,
  SIDES,
  SIGHT,
  STEPS,
  STRIDES,
  TALLIES,
  THREATS,
  TRAIL,
  ZOBRIST,
} from './layout.js';
import { isFoul, learnLine, read, write, writeByte } from './machine.js';
import { insert, memberOf, remove, setSize, threatSet } from './sets.js';

/** Only a cell with one of these, for either player, is a threat. */
const FOURS_AND_FIVES: i32 = (AN_OVERLINE - A_FOUR) * 0x10001;

export function get(variable: i32): i32 {
  return read(variable, 0);
}

export function set(variable: i32, value: i32): void {
  write(variable, 0, value);
}

export function spend(steps: i32): void {
  set(STEPS, get(STEPS) + steps);
}

export function opponentOf(player: i32): i32 {
  return 3 - player;
}

/** One player's half of a word of tallies. */
function tallyIn(tallies: i32, player: i32): i32 {
  return (tallies >> ((player - 1) << 4)) & 0xffff;
}

export function lineTally(cell: i32, direction: i32, player: i32): i32 {
  return tallyIn(read(KIND_TALLIES, read(KINDS, 4 * cell + direction)), player);
}

export function threatAt(cell: i32, player: i32): i32 {
  return read(THREATS, player * CELLS + cell);
}

export function countOf(player: i32, threat: i32): i32 {
  return setSize(threatSet(player, threat));
}

export function foursIn(tally: i32): i32 {
  return (tally & (A_FIVE - 1)) >> 6;
}

export function hasFive(tally: i32): boolean {
  return (tally & (AN_OVERLINE - A_FIVE)) !== 0;
}

function openThreesIn(tally: i32): i32 {
  return (tally & (A_FOUR - 1)) >> 3;
}

function threatOf(tally: i32): i32 {
  if (hasFive(tally)) return FIVE;
  if (foursIn(tally) === 0) return 0;
  if (foursIn(tally) > 1) return FORK;
  if (openThreesIn(tally) > 0) return FOUR_THREE;
  return (tally & (AN_OPEN_THREE - 1)) !== 0 ? LINKED_FOUR : FOUR;
}

/** Moves a cell to the sets that these tallies put it in. */
function fileThreats(cell: i32, tallies: i32): void {
  for (let player = 1; player <= 2; player++) {
    const old = threatAt(cell, player);
    const threat = threatOf(tallyIn(tallies, player));
    if (threat === old) continue;
    if (old !== 0) remove(threatSet(player, old), cell);
    if (threat !== 0) insert(threatSet(player, threat), cell);
    write(THREATS, player * CELLS + cell, threat);
  }
}

/** Adds to a cell's tallies. The test has one branch, as more could not be predicted. */
// @inline
function addToTallies(cell: i32, gained: i32): void {
  const before = read(TALLIES, cell);
  const tallies = (before + gained) | 0;
  write(TALLIES, cell, tallies);
  if (((before | tallies) & FOURS_AND_FIVES & ((gained | -gained) >> 31)) !== 0) fileThreats(cell, tallies);
}

/** Adds to the code of a line, which is `4 * cell + direction`. Gives what its cell's tallies gained. */
// @inline
export function changeLine(line: i32, change: i32): i32 {
  const code = read(CODES, line) + change;
  write(CODES, line, code);
  let kind = read(KIND_OF_CODE, code);
  if (kind === 0) kind = learnLine(code);
  const gained = (read(KIND_TALLIES, kind) - read(KIND_TALLIES, read(KINDS, line))) | 0;
  write(KINDS, line, kind);
  addToTallies(line >> 2, gained);
  return gained;
}

/**
 * Lists, in the ply's part of the journal, the lines of empty cells that pass through this one, each with what the
 * player's mark here adds to its code. A side is a number in base 3, with the nearest cell as its last digit.
 */
function listLines(ply: i32, cell: i32, player: i32): void {
  const sight = get(SIGHT);
  let end = ply * MOST_CROSSED;
  for (let direction = 0; direction < 4; direction++) {
    const stride = read(STRIDES, direction);
    let digit = player << LINE_BITS;
    for (let offset = stride; offset <= sight * stride; offset += stride) {
      write(CROSSED, end, digit * SIDES + 4 * (cell + offset) + direction);
      end += (read(MARKS, cell + offset) - 1) >>> 31;
      write(CROSSED, end, digit + 4 * (cell - offset) + direction);
      end += (read(MARKS, cell - offset) - 1) >>> 31;
      digit *= 3;
    }
  }
  write(CROSSED_ENDS, ply, end);
}

function flipMark(cell: i32, player: i32, mark: i32): void {
  const key = 2 * (player * CELLS + cell);
  write(MARKS, cell, mark);
  writeByte(PLAIN_BOARD, read(INDEXES, cell), mark);
  write(HASH, 0, read(HASH, 0) ^ read(ZOBRIST, key));
  write(HASH, 1, read(HASH, 1) ^ read(ZOBRIST, key + 1));
  fileThreats(cell, mark === EMPTY ? read(TALLIES, cell) : 0);
}

/** The lines of a taken cell are left as they were, and are right again once it is empty, as marks come off last first. */
export function putMark(cell: i32, player: i32): void {
  const ply = get(PLY);
  flipMark(cell, player, player);
  listLines(ply, cell, player);
  for (let at = ply * MOST_CROSSED, end = read(CROSSED_ENDS, ply); at < end; at++) {
    const crossed = read(CROSSED, at);
    write(OLD_KINDS, at, read(KINDS, crossed & LINE_MASK));
    write(GAINS, at, changeLine(crossed & LINE_MASK, crossed >> LINE_BITS));
  }
}

function takeMark(ply: i32, cell: i32, player: i32): void {
  flipMark(cell, player, EMPTY);
  for (let at = ply * MOST_CROSSED, end = read(CROSSED_ENDS, ply); at < end; at++) {
    const crossed = read(CROSSED, at);
    const line = crossed & LINE_MASK;
    write(CODES, line, read(CODES, line) - (crossed >> LINE_BITS));
    write(KINDS, line, read(OLD_KINDS, at));
    addToTallies(line >> 2, 0 - read(GAINS, at));
  }
}

/** Plays the mover's mark, or passes. */
export function play(cell: i32): void {
  const mover = get(MOVER);
  set(MOVER, opponentOf(mover));
  set(PLY, get(PLY) + 1);
  write(TRAIL, get(PLY), cell);
  if (cell !== NO_CELL) putMark(cell, mover);
  else write(CROSSED_ENDS, get(PLY), 0);
  set(NODES, get(NODES) + 1);
  spend(1);
}

export function undo(): void {
  const ply = get(PLY);
  const cell = read(TRAIL, ply);
  set(PLY, ply - 1);
  set(MOVER, opponentOf(get(MOVER)));
  if (cell !== NO_CELL) takeMark(ply, cell, get(MOVER));
  // The evaluation catches up only when it is asked, so many moves are taken back unseen.
  if (get(INTACT_PLY) === ply) set(INTACT_PLY, ply - 1);
}

/** Whether a cell looks like a double three. Only then can marks off its own lines decide if it is a foul. */
export function hasTwoThrees(cell: i32, player: i32): boolean {
  return openThreesIn(tallyIn(read(TALLIES, cell), player)) > 1;
}

/** True of every foul, and of few other cells. */
export function mayBeFoul(cell: i32, player: i32): boolean {
  if (player !== get(RESTRICTED)) return false;
  const tally = tallyIn(read(TALLIES, cell), player);
  return tally >= AN_OVERLINE || foursIn(tally) > 1 || openThreesIn(tally) > 1;
}

/** The referee has the last word. */
export function isForbidden(cell: i32, player: i32): boolean {
  return mayBeFoul(cell, player) && isFoul(read(INDEXES, cell)) !== 0;
}

/** A cell where the player would make five, or NO_CELL. */
export function fiveOf(player: i32): i32 {
  return countOf(player, FIVE) > 0 ? memberOf(threatSet(player, FIVE), 0) : NO_CELL;
}

/** A cell where the player may make an open four or a double four, or NO_CELL. */
// @inline
export function forkOf(player: i32): i32 {
  for (let place = countOf(player, FORK) - 1; place >= 0; place--) {
    const cell = memberOf(threatSet(player, FORK), place);
    if (!isForbidden(cell, player)) return cell;
  }
  return NO_CELL;
}
