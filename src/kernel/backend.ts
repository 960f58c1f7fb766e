// Chooses between WebAssembly and TypeScript.
import { KinarowError } from '../error.js';
import { oneOf } from '../options.js';
import { type Binary, instantiate } from './instantiate.js';
import { jsKernel } from './js.js';
import type { Kernel } from './kernel.js';
import { startWasmKernel } from './wasm.js';

/** A kernel: WebAssembly with SIMD, or pure TypeScript. */
export type Backend = 'wasm' | 'js';

let choice: Backend | 'auto' = 'auto';
/** Undefined until first needed; null if it cannot start here. */
let wasmKernel: Kernel | null | undefined;
let startFailure: unknown;
/** The other modules that did not start, and why. */
const failures = /* @__PURE__ */ new Map<Binary, unknown>();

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

function noWasm(cause: unknown): KinarowError {
  return new KinarowError('no-wasm', `WebAssembly with SIMD does not start here: ${cause}`, { cause });
}

export function currentKernel(): Kernel {
  return choice === 'js' ? jsKernel : (wasmIfPossible() ?? jsKernel);
}

export function chosenBackend(): Backend | 'auto' {
  return choice;
}

/**
 * A new instance of a module other than the scanner, or undefined if its job falls to TypeScript. A runtime may refuse
 * one module and not another, as by a limit on their size.
 * @internal Its type would make users' projects need the DOM's types.
 */
export function startModule<Exports>(binary: Binary): Exports | undefined {
  if (getBackend() === 'js') return undefined;
  try {
    if (!failures.has(binary)) return instantiate<Exports>(binary);
  } catch (error) {
    failures.set(binary, error);
  }
  if (choice === 'wasm') throw noWasm(failures.get(binary));
  return undefined;
}

/** The kernel in use. Under `'auto'` that is `'wasm'` wherever WebAssembly with SIMD starts. */
export function getBackend(): Backend {
  return currentKernel() === jsKernel ? 'js' : 'wasm';
}

/**
 * `'auto'`, the default, takes the fastest path for each call and falls back silently.
 * `'wasm'` and `'js'` force that kernel for every scan; `'wasm'` throws `no-wasm` where it cannot start.
 */
export function setBackend(backend: Backend | 'auto'): void {
  oneOf(backend, 'backend', ['auto', 'wasm', 'js']);
  if (backend === 'wasm' && !wasmIfPossible()) throw noWasm(startFailure);
  choice = backend;
}
