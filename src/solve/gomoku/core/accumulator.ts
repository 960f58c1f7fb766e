// The network's first layer, kept up to date as marks come and go. A ply that is evaluated gets new versions of the
// cells that have changed, and its own copy of their sums, so that to take a move back costs no arithmetic.
import { get, set } from './board.js';
import {
  CROSSED,
  CROSSED_ENDS,
  EARLIER_PLIES,
  EMBEDDINGS,
  FEATURES,
  INTACT_PLY,
  KIND_IS_NEAR,
  KINDS,
  LAST_VERSION,
  LAST_VERSIONS,
  LINE_COUNT,
  LINE_MASK,
  LINE_SUMS_AT,
  LINES_OF,
  MARKS,
  MOST_CROSSED,
  NEAR_CELLS,
  NEAR_COUNT,
  NEAR_COUNTS,
  OLDER_VERSIONS,
  PLY,
  SEEN_PLY,
  SUM_WORDS,
  SUMS,
  TRAIL,
  VERSION_CELLS,
  VERSION_KINDS,
  VERSIONS,
} from './layout.js';
import { activate, copy, read, write } from './machine.js';
import { EMBEDDING_LANES, FEATURE_LANES, LINE_CHANNELS } from './shape.js';

/** Where a kind's embedding is, in both views. A diagonal has its own. */
export function embeddingOf(kind: i32, direction: i32): i32 {
  return EMBEDDINGS + (2 * kind + (direction & 1)) * EMBEDDING_LANES;
}

export function featuresOf(cell: i32): i32 {
  return FEATURES + read(VERSIONS, cell) * FEATURE_LANES;
}

export function sumsOf(ply: i32): i32 {
  return SUMS + ply * SUM_WORDS;
}

/**
 * Gives a cell a new version if its kinds have changed. It has no branch, as none could be predicted.
 * Only the empty cells near marks have features, so that the size of the board does not matter. The rest have kind 0.
 */
// @inline
export function revise(cell: i32): void {
  const a = read(KINDS, 4 * cell);
  const b = read(KINDS, 4 * cell + 1);
  const c = read(KINDS, 4 * cell + 2);
  const d = read(KINDS, 4 * cell + 3);
  const nearness =
    read(KIND_IS_NEAR, a) | read(KIND_IS_NEAR, b) | read(KIND_IS_NEAR, c) | read(KIND_IS_NEAR, d);
  const hasFeatures = -nearness & ((read(MARKS, cell) - 1) >> 31);
  const first = (a | (b << 16)) & hasFeatures;
  const second = (c | (d << 16)) & hasFeatures;
  const older = read(VERSIONS, cell);
  const change = (first ^ read(VERSION_KINDS, 2 * older)) | (second ^ read(VERSION_KINDS, 2 * older + 1));
  const hasChanged = -change >> 31;
  const version = get(LAST_VERSION) + 1;
  write(VERSION_KINDS, 2 * version, first);
  write(VERSION_KINDS, 2 * version + 1, second);
  write(VERSION_CELLS, version, cell);
  write(OLDER_VERSIONS, version, older);
  write(VERSIONS, cell, older ^ ((older ^ version) & hasChanged));
  set(LAST_VERSION, version - 1 - hasChanged);
}

/** Works out the features of the versions after `known`, and adds what they change to the ply's sums. */
export function activateAfter(known: i32): void {
  const ply = get(PLY);
  const last = get(LAST_VERSION);
  let nearCount = get(NEAR_COUNT);
  for (let version = known + 1; version <= last; version++) {
    const cell = read(VERSION_CELLS, version);
    const older = read(OLDER_VERSIONS, version);
    const first = read(VERSION_KINDS, 2 * version);
    const second = read(VERSION_KINDS, 2 * version + 1);
    // A cell is listed when it leaves version 0.
    write(NEAR_CELLS, nearCount, cell);
    nearCount += (older - 1) >>> 31;
    activate(
      FEATURES + version * FEATURE_LANES,
      FEATURES + older * FEATURE_LANES,
      sumsOf(ply),
      read(LINES_OF, cell),
      embeddingOf(first & 0xffff, 0),
      embeddingOf(first >> 16, 1),
      embeddingOf(second & 0xffff, 2),
      embeddingOf(second >> 16, 3),
    );
  }
  set(NEAR_COUNT, nearCount);
  write(NEAR_COUNTS, ply, nearCount);
  write(LAST_VERSIONS, ply, last);
}

/** Goes back to the last evaluated ply whose move is still on the board, and gives it. */
function retreat(): i32 {
  let seen = get(SEEN_PLY);
  while (seen > get(INTACT_PLY)) seen = read(EARLIER_PLIES, seen);
  const last = read(LAST_VERSIONS, seen);
  for (let version = get(LAST_VERSION); version > last; version--)
    write(VERSIONS, read(VERSION_CELLS, version), read(OLDER_VERSIONS, version));
  set(LAST_VERSION, last);
  set(NEAR_COUNT, read(NEAR_COUNTS, seen));
  return seen;
}

/** Brings the features and their sums up to date. */
export function catchUp(): void {
  const ply = get(PLY);
  const seen = retreat();
  set(SEEN_PLY, ply);
  set(INTACT_PLY, ply);
  if (seen === ply) return;
  for (let unseen = seen + 1; unseen <= ply; unseen++) {
    revise(read(TRAIL, unseen));
    for (let at = unseen * MOST_CROSSED, end = read(CROSSED_ENDS, unseen); at < end; at++)
      revise((read(CROSSED, at) & LINE_MASK) >> 2);
  }
  write(EARLIER_PLIES, ply, seen);
  copy(sumsOf(ply), sumsOf(seen), LINE_SUMS_AT + get(LINE_COUNT) * LINE_CHANNELS);
  activateAfter(read(LAST_VERSIONS, seen));
}
