// The embeddings of the kinds of line that a batch meets. Each is the sum of its inputs' weights, in each view.
import { EMBEDDING_LANES } from '../../../src/solve/gomoku/core/shape';
import { addTimes, clear, FLOAT, floats } from './floats';
import { rounded, slopes } from './weights';

export const MOST_KINDS: i32 = 1 << 16;
/** A kind has this many numbers for each view: a count, and then its inputs. */
export const INPUT_ROOM: i32 = 16;
export const kindInputs = <i32>heap.alloc(MOST_KINDS * 2 * INPUT_ROOM * 2);

export const VIEW_BYTES: i32 = EMBEDDING_LANES * FLOAT;
/** From an embedding to its slopes. */
export const TO_SLOPES: i32 = 2 * VIEW_BYTES;
const KIND_BYTES: i32 = 2 * TO_SLOPES;

/** In the order in which they were met, which keeps the common ones together in the cache. */
const embeddings = floats(MOST_KINDS * 4 * EMBEDDING_LANES);
const addresses = new StaticArray<i32>(MOST_KINDS);
const met = new StaticArray<i32>(MOST_KINDS);
let metCount = 0;

function inputsOf(kind: i32, view: i32): i32 {
  return kindInputs + (2 * kind + view) * INPUT_ROOM * 2;
}

function rowOf(inputs: i32, place: i32): i32 {
  return load<u16>(inputs + 2 * place) * VIEW_BYTES;
}

function embed(kind: i32): i32 {
  const address = embeddings + metCount * KIND_BYTES;
  met[metCount++] = kind;
  addresses[kind] = address;
  clear(address, 4 * EMBEDDING_LANES);
  for (let view = 0; view < 2; view++) {
    const inputs = inputsOf(kind, view);
    for (let place: i32 = load<u16>(inputs); place > 0; place--)
      addTimes(address + view * VIEW_BYTES, rounded + rowOf(inputs, place), 1, EMBEDDING_LANES);
  }
  return address;
}

// @inline
export function embeddingOf(kind: i32): i32 {
  const address = unchecked(addresses[kind]);
  return address !== 0 ? address : embed(kind);
}

/** Passes the embeddings' slopes on to their inputs, and forgets the embeddings. */
export function endBatch(): void {
  while (metCount > 0) {
    const kind = met[--metCount];
    for (let view = 0; view < 2; view++) {
      const inputs = inputsOf(kind, view);
      const slope = addresses[kind] + TO_SLOPES + view * VIEW_BYTES;
      for (let place: i32 = load<u16>(inputs); place > 0; place--)
        addTimes(slopes + rowOf(inputs, place), slope, 1, EMBEDDING_LANES);
    }
    addresses[kind] = 0;
  }
}
