// The search for four in a row under gravity. Bits run up each column in turn, with a spare one on top, so that a
// shift moves every mark a step in one direction. A threat is an empty cell that would complete a line.
import { STACK, WEIGHTS, WINDOWS } from '../../src/solve/layout';
import {
  choose,
  count,
  horizonOf,
  insert,
  isSeveral,
  lowest,
  size,
  spend,
  stepsLeft,
  UNKNOWN,
  winAt,
  windowCount,
} from './game';
import { lookUp, remember } from './table';

/** This near the horizon, a search costs less than the table. */
const SHALLOW = 3;
/** Mirror images share an entry up to this ply. Later they hardly ever meet. */
const MIRRORED_PLIES = 10;
/** The stride of the usual six rows, for which the shifts are compiled as constants. */
const USUAL_STRIDE = 7;

// What a move is worth to the order.
const PER_WINDOW = 2;
const PER_NEW_THREAT = 20;
const PER_REPLY = -8;
const RIGHT_UNDER_OWN_THREAT = -80;
const TWO_UNDER_OWN_THREAT = 10;

/** A position in which the mover cannot win at once. */
@unmanaged
class Node {
  mine!: u64;
  theirs!: u64;
  myThreats!: u64;
  theirThreats!: u64;
  /** Those that do not lose at once. */
  moves!: u64;
  /** The move of the parent's that led here, perhaps by way of forced moves. */
  origin!: u64;
  ply!: i32;
}

const NODE_BYTES = 56;
/** Room to order the moves of twelve columns, the most that fit with four rows. */
const ORDER_BYTES = 48;

let stride: u64 = 0;
let bottom: u64 = 0;
let board: u64 = 0;
/** The top row, and every second row below it. */
let upperRows: u64 = 0;

export function prepareColumns(rows: i32, columns: i32): void {
  stride = rows + 1;
  bottom = 0;
  upperRows = 0;
  for (let column = 0; column < columns; column++) bottom = (bottom << stride) | 1;
  for (let row = rows - 1; row >= 0; row -= 2) upperRows |= bottom << row;
  board = (bottom << rows) - bottom;
  memory.fill(WEIGHTS, 0, 4 * 64);
  for (let window = 0; window < windowCount; window++) {
    for (let rest = load<u64>(8 * window, WINDOWS); rest; rest &= rest - 1) {
      const place = 4 * <u32>ctz(rest);
      store<i32>(place, load<i32>(place, WEIGHTS) + PER_WINDOW, WEIGHTS);
    }
  }
}

function completionsAlong(marks: u64, step: u64): u64 {
  const behind = marks << step;
  const ahead = marks >> step;
  const pairs = marks & behind;
  return (
    ((pairs << step) & ((marks << (3 * step)) | ahead)) |
    ((pairs >> (2 * step)) & ((marks >> (3 * step)) | behind))
  );
}

function completions(marks: u64, across: u64): u64 {
  return (
    ((marks << 1) & (marks << 2) & (marks << 3)) |
    inline.always(completionsAlong(marks, across - 1)) |
    inline.always(completionsAlong(marks, across)) |
    inline.always(completionsAlong(marks, across + 1))
  );
}

function threatsOf(marks: u64, taken: u64): u64 {
  const cells =
    stride === USUAL_STRIDE ? inline.always(completions(marks, USUAL_STRIDE)) : completions(marks, stride);
  return cells & board & ~taken;
}

function linesAlong(marks: u64, step: u64): u64 {
  const pairs = marks & (marks >> step);
  return pairs & (pairs >> (2 * step));
}

function lines(marks: u64, across: u64): u64 {
  return (
    inline.always(linesAlong(marks, 1)) |
    inline.always(linesAlong(marks, across - 1)) |
    inline.always(linesAlong(marks, across)) |
    inline.always(linesAlong(marks, across + 1))
  );
}

function hasLine(marks: u64): bool {
  return (stride === USUAL_STRIDE ? inline.always(lines(marks, USUAL_STRIDE)) : lines(marks, stride)) !== 0;
}

function playableAfter(taken: u64): u64 {
  return (taken + bottom) & board;
}

/** The moves that do not lose at once. */
function safeMoves(playable: u64, threats: u64): u64 {
  const blocks = playable & threats;
  return select<u64>(0, select(blocks, playable, blocks !== 0), isSeveral(blocks)) & ~(threats >> 1);
}

function columnOf(cell: u64): u64 {
  const spare = ~board & -cell;
  return lowest(spare) - (lowest(spare) >> (stride - 1));
}

/**
 * The most that the mover can score if the opponent only follows up, as in Allis's claimeven and baseinverse: he
 * answers on top of each move, and takes a playable cell that is left out of those pairs when the mover takes another.
 * With an odd number of empty cells he needs an odd threat, which keeps the mover from the end of its column.
 */
function followUpBound(mine: u64, theirs: u64, playable: u64, theirThreats: u64, ply: i32): i32 {
  let rows = upperRows;
  if ((size - ply) & 1) {
    const oddThreats = theirThreats & ~upperRows & ~playable;
    if (!oddThreats) return UNKNOWN;
    rows ^= inline.always(columnOf(lowest(oddThreats)));
  }
  const empty = board & ~(mine | theirs);
  const claimed = empty & rows & ~playable;
  const wins = theirThreats & claimed;
  // Play in a column stops at his lowest win.
  const stops = wins | ~board;
  const reachable = empty & (stops ^ (stops - bottom));
  if (inline.always(hasLine(mine | (reachable & ~claimed)))) return UNKNOWN;
  if (wins) return -winAt(ply + count(reachable & ~wins & ~(wins >> 1)) + 2);
  return -(<i32>inline.always(hasLine(theirs | claimed)));
}

/** The mover's marks, and a bit just above each column's. */
function keyOf(mine: u64, theirs: u64, ply: i32): u64 {
  const key = mine + (mine | theirs) + bottom;
  return ply > MIRRORED_PLIES ? key : min(key, mirrorOf(key));
}

function mirrorOf(key: u64): u64 {
  let mirror: u64 = 0;
  for (let rest = key; rest; rest >>= stride) mirror = (mirror << stride) | (rest & ((1 << stride) - 1));
  return mirror;
}

/** A bound on the mover's score that settles the target with no search, or UNKNOWN. */
function quickBound(mine: u64, theirs: u64, theirThreats: u64, moves: u64, ply: i32, target: i32): i32 {
  if (!moves) return -winAt(ply + 2);
  const least = -winAt(ply + 4);
  if (least >= target) return least;
  const soonest = winAt(ply + 3);
  if (soonest < target) return soonest;
  const most = inline.always(followUpBound(mine, theirs, playableAfter(mine | theirs), theirThreats, ply));
  if (most < target) return most;
  if (!isSeveral(moves) || horizonOf(target) - ply <= SHALLOW) return UNKNOWN;
  return inline.always(lookUp(inline.always(keyOf(mine, theirs, ply)), 0, target));
}

/**
 * Plays a move and the forced moves after it. Returns a bound for the parent's mover if that settles the target, and
 * otherwise fills in `child`.
 */
function play(parent: Node, move: u64, threats: u64, parentTarget: i32, child: Node): i32 {
  let mine = parent.theirs;
  let theirs = parent.mine | move;
  let myThreats = parent.theirThreats & ~move;
  let theirThreats = threats;
  let ply = parent.ply + 1;
  let target = 1 - parentTarget;
  let sign = -1;
  while (true) {
    inline.always(spend(1));
    const moves = inline.always(safeMoves(playableAfter(mine | theirs), theirThreats));
    const bound = inline.always(quickBound(mine, theirs, theirThreats, moves, ply, target));
    if (bound !== UNKNOWN) return sign * bound;
    if (isSeveral(moves)) {
      child.mine = mine;
      child.theirs = theirs;
      child.myThreats = myThreats;
      child.theirThreats = theirThreats;
      child.moves = moves;
      child.origin = move;
      child.ply = ply;
      return UNKNOWN;
    }
    const moved = mine | moves;
    mine = theirs;
    theirs = moved;
    myThreats = theirThreats & ~moves;
    theirThreats = inline.always(threatsOf(theirs, mine | theirs));
    ply++;
    target = 1 - target;
    sign = -sign;
  }
}

function hasSameMover(node: Node, other: Node): bool {
  return ((node.ply ^ other.ply) & 1) === 0;
}

/** How soon to search the child, to which a move with these threats led. */
function promiseOf(node: Node, child: Node, threats: u64): i32 {
  const move = child.origin;
  // A threat right above one of the opponent's never comes into play.
  const newThreats = threats & ~node.myThreats & ~(node.theirThreats << 1);
  return (
    load<i32>(4 * <u32>ctz(move), WEIGHTS) +
    PER_NEW_THREAT * count(newThreats) +
    select(0, PER_REPLY * count(child.moves), hasSameMover(node, child)) +
    RIGHT_UNDER_OWN_THREAT * count((move << 1) & node.myThreats) +
    TWO_UNDER_OWN_THREAT * count((move << 2) & node.myThreats)
  );
}

/** Every move gets its chance to settle the target cheaply before any is searched. `stack` is free memory. */
function search(node: Node, target: i32, stack: usize): i32 {
  const steps = stepsLeft;
  const mine = node.mine;
  const theirs = node.theirs;
  const ply = node.ply;
  const children = stack + ORDER_BYTES;
  let orderEnd = stack;
  let childrenEnd = children;
  let best = -UNKNOWN;
  let move: u64 = 0;
  for (let rest = node.moves; rest && best < target; rest ^= move) {
    move = lowest(rest);
    const threats = inline.always(threatsOf(mine | move, mine | theirs | move));
    const child = changetype<Node>(childrenEnd);
    const bound = play(node, move, threats, target, child);
    if (bound !== UNKNOWN) {
      best = max(best, bound);
      continue;
    }
    const promise = promiseOf(node, child, threats);
    inline.always(insert(stack, orderEnd, (promise << 16) | <i32>(childrenEnd - children)));
    orderEnd += 4;
    childrenEnd += NODE_BYTES;
  }
  for (let at = stack; at < orderEnd && best < target; at += 4) {
    const child = changetype<Node>(children + load<u16>(at));
    const isSame = hasSameMover(node, child);
    const bound = search(child, select(target, 1 - target, isSame), childrenEnd);
    best = max(best, select(bound, -bound, isSame));
    move = child.origin;
  }
  choose(move);
  if (horizonOf(target) - ply > SHALLOW)
    inline.always(remember(inline.always(keyOf(mine, theirs, ply)), 0, target, best, steps - stepsLeft));
  return best;
}

export function searchColumns(mine: u64, theirs: u64, target: i32): i32 {
  const taken = mine | theirs;
  const root = changetype<Node>(STACK);
  root.mine = mine;
  root.theirs = theirs;
  root.myThreats = threatsOf(mine, taken);
  root.theirThreats = threatsOf(theirs, taken);
  root.moves = safeMoves(playableAfter(taken), root.theirThreats);
  root.ply = count(taken);
  spend(1);
  const wins = root.myThreats & playableAfter(taken);
  choose(wins);
  if (wins) return winAt(root.ply + 1);
  return root.moves ? search(root, target, STACK + NODE_BYTES) : -winAt(root.ply + 2);
}
