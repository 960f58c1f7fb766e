// Chooses between the two kernels.
import { KinarowError } from '../error.js';
import { oneOf } from '../options.js';
import type { Ruleset } from '../rules/ruleset.js';
import { jsKernel } from './js.js';
import { type Kernel, TINY_CELLS } from './kernel.js';
import { startWasmKernel } from './wasm.js';

/** A kernel: WebAssembly with SIMD, or pure TypeScript. */
export type Backend = 'wasm' | 'js';

let choice: Backend | 'auto' = 'auto';
/** Undefined until first needed; null if it cannot start here. */
let wasmKernel: Kernel | null | undefined;
let startFailure: unknown;

function wasmIfPossible(): Kernel | null {
  if (wasmKernel === undefined) {
    try {
      wasmKernel = startWasmKernel();
    } catch (error) {
      startFailure = error;
      wasmKernel = null;
    }
  }
  return wasmKernel;
}

/** The kernel for all but tiny boards. */
export function largeKernel(): Kernel {
  return choice === 'js' ? jsKernel : (wasmIfPossible() ?? jsKernel);
}

export function chosenBackend(): Backend | 'auto' {
  return choice;
}

export function singleKernel(ruleset: Ruleset): Kernel {
  return choice === 'auto' && ruleset.size <= TINY_CELLS ? jsKernel : largeKernel();
}

/** The kernel in use. Under `'auto'` that is `'wasm'` wherever WebAssembly with SIMD starts. */
export function getBackend(): Backend {
  return largeKernel() === jsKernel ? 'js' : 'wasm';
}

/**
 * `'auto'`, the default, takes the fastest path for each call and falls back silently.
 * `'wasm'` and `'js'` force that kernel for every scan; `'wasm'` throws `no-wasm` where it cannot start.
 */
export function setBackend(backend: Backend | 'auto'): void {
  oneOf(backend, 'backend', ['auto', 'wasm', 'js']);
  if (backend === 'wasm' && !wasmIfPossible()) {
    throw new KinarowError('no-wasm', `WebAssembly with SIMD does not start here: ${startFailure}`, {
      cause: startFailure,
    });
  }
  choice = backend;
}
