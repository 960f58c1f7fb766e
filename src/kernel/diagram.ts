// Runs the decision diagram in WebAssembly or in TypeScript.
import binary from '#wasm/diagram';
import { KinarowError } from '../error.js';
import { getBackend } from './backend.js';
import { DiagramNodes, type Machine, MOST_NODES } from './diagram-nodes.js';
import { instantiate } from './instantiate.js';

/** The operations on sets of boards, which assembly/diagram.ts exports too. A set is the number of its root. */
export type Diagram = Pick<DiagramNodes<Machine>, keyof DiagramNodes<Machine>>;

function tooManyNodes(): KinarowError {
  return new KinarowError('limit', `this count needs a decision diagram of more than ${MOST_NODES} nodes`, {
    reason: 'out-of-reach',
  });
}

function noMemory(words: number, cause: unknown): KinarowError {
  return new KinarowError('limit', `this runtime refused ${Math.ceil(words / 2 ** 18)} MB of memory`, {
    reason: 'no-memory',
    cause,
  });
}

class ArrayMemory implements Machine {
  private words = new Int32Array(0);

  read(address: number): number {
    return this.words[address];
  }

  write(address: number, word: number): void {
    this.words[address] = word;
  }

  clear(start: number, end: number): void {
    this.words.fill(0, start, end);
  }

  grow(words: number, kept: number): void {
    const old = this.words.subarray(0, kept);
    try {
      this.words = new Int32Array(words);
    } catch (cause) {
      throw noMemory(words, cause);
    }
    this.words.set(old);
  }

  overflow(): void {
    throw tooManyNodes();
  }

  multiply(a: number, b: number): number {
    return Math.imul(a, b);
  }
}

/** Gives `work` an empty diagram. Nothing holds on to it afterwards, so its memory is given back. */
export function withDiagram<Result>(work: (diagram: Diagram) => Result): Result {
  const wasm =
    getBackend() === 'wasm' ? instantiate<Diagram & { refusedWords(): number }>(binary) : undefined;
  const diagram = wasm ?? new DiagramNodes(new ArrayMemory());
  try {
    diagram.start();
    return work(diagram);
  } catch (error) {
    if (wasm?.refusedWords()) throw noMemory(wasm.refusedWords(), undefined);
    throw wasm?.size() === MOST_NODES ? tooManyNodes() : error;
  }
}
