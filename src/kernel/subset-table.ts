// The census's kernel, in WebAssembly and in TypeScript.
import binary from '#wasm/counter';
import { startModule } from './backend.js';
import { reserve } from './instantiate.js';

/** A number for each subset of some things, indexed by its bits. */
export interface SubsetTable {
  readonly values: Int32Array;
  /** Replaces each value with the sum over that set's subsets. */
  sumSubsets(): void;
  /** Likewise with the OR. */
  uniteSubsets(): void;
}

/** The exports of assembly/counter.ts. */
interface Counter {
  memory: WebAssembly.Memory;
  sumSubsets(bits: number): void;
  uniteSubsets(bits: number): void;
}

export function subsetTable(bits: number): SubsetTable {
  // An instance of its own, since WebAssembly memory is given back only with its instance.
  const counter = startModule<Counter>(binary);
  return counter ? wasmTable(counter, bits) : jsTable(bits);
}

function wasmTable(counter: Counter, bits: number): SubsetTable {
  reserve(counter.memory, 4 << bits);
  // A vector holds four values. Those past a smaller table are supersets, and add nothing to it.
  return {
    values: new Int32Array(counter.memory.buffer, 0, 1 << bits),
    sumSubsets: () => counter.sumSubsets(Math.max(2, bits)),
    uniteSubsets: () => counter.uniteSubsets(Math.max(2, bits)),
  };
}

function jsTable(bits: number): SubsetTable {
  const values = new Int32Array(1 << bits);
  // Tiles stay in cache while all the passes within them run.
  const tile = Math.min(values.length, 1 << 14);
  function gatherSubsets(isUnion: boolean): void {
    for (let start = 0; start < values.length; start += tile) across(values, start, start + tile, 1, isUnion);
    across(values, 0, values.length, tile, isUnion);
  }
  return { values, sumSubsets: () => gatherSubsets(false), uniteSubsets: () => gatherSubsets(true) };
}

function across(values: Int32Array, start: number, end: number, firstGap: number, isUnion: boolean): void {
  for (let gap = firstGap; gap < end - start; gap *= 2) {
    for (let set = start | gap; set < end; set = (set + 1) | gap)
      values[set] = isUnion ? values[set] | values[set - gap] : values[set] + values[set - gap];
  }
}
