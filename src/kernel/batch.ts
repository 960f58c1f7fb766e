// Scans boards end to end, with the same codes as `Kernel.scan`.
import type { Ruleset } from '../rules/ruleset.js';
import { getBackend, largeKernel } from './backend.js';
import { scanBatchInJs } from './js.js';
import { scanGroups } from './wasm-groups.js';

export function scanBatch(ruleset: Ruleset, cells: Uint8Array, out: Uint8Array): void {
  if (getBackend() === 'js') scanBatchInJs(ruleset, cells, out.length, out);
  else if (!scanGroups(ruleset, cells, out)) {
    const { size } = ruleset;
    const kernel = largeKernel();
    for (let n = 0; n < out.length; n++)
      out[n] = kernel.scan(ruleset, cells.subarray(n * size, (n + 1) * size));
  }
}

/** The same where O is -1. False if there is no short cut for these boards. */
export function scanSignedBatch(ruleset: Ruleset, values: Int8Array, out: Uint8Array): boolean {
  return getBackend() === 'wasm' && scanGroups(ruleset, values, out);
}
