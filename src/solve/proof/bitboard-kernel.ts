// Instances of assembly/solver.ts: in WebAssembly, or else in the JavaScript that the build makes from the same source.
import startInJavaScript from '#generated/solver';
import binary from '#wasm/solver';
import { type Backend, getBackend } from '../../index.js';
import { instantiate, reserve } from '../../kernel/instantiate.js';
import { LEAST_MEMORY } from './layout.js';

export interface BitboardKernel {
  memory: WebAssembly.Memory;
  start(
    cells: number,
    windows: number,
    rows: number,
    columns: number,
    byColumns: boolean,
    tableBytes: number,
  ): void;
  ask(target: number): void;
  resume(steps: number): number;
  lastMove(): number;
  takeSteps(): number;
}

/** An instance's memory cannot shrink, so one that has grown past this is left to the garbage collector. */
const MOST_SPARE_BYTES = 5 * 2 ** 20;

/** An instance that no search is using. */
let spare: BitboardKernel | undefined;
/** The backend under which each instance was made. */
const backends = new WeakMap<BitboardKernel, Backend>();
/** A runtime may refuse one module and not another. */
let canStartWasm = true;

export function takeKernel(): BitboardKernel {
  const backend = getBackend();
  const kernel = spare && backends.get(spare) === backend ? spare : newKernel(backend);
  spare = undefined;
  backends.set(kernel, backend);
  return kernel;
}

export function giveBack(kernel: BitboardKernel): void {
  if (kernel.memory.buffer.byteLength <= MOST_SPARE_BYTES) spare = kernel;
}

function newKernel(backend: Backend): BitboardKernel {
  try {
    if (backend === 'wasm' && canStartWasm) return withMemory(instantiate<BitboardKernel>(binary));
  } catch {
    canStartWasm = false;
  }
  return withMemory(startInJavaScript() as BitboardKernel);
}

function withMemory(kernel: BitboardKernel): BitboardKernel {
  reserve(kernel.memory, LEAST_MEMORY);
  return kernel;
}
