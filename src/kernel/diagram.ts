// Runs the decision diagram in WebAssembly or in TypeScript.
import binary from '#wasm/diagram';
import { KinarowError } from '../error.js';
import { startModule } from './backend.js';
import { DiagramNodes, type Machine, MOST_NODES } from './diagram-nodes.js';

/** The operations on sets of boards, which assembly/diagram.ts exports too. A set is the number of its root. */
export type Diagram = Pick<DiagramNodes<Machine>, keyof DiagramNodes<Machine>>;

type DiagramModule = Diagram & { refusedWords(): number };

function tooManyNodes(): KinarowError {
  return new KinarowError('limit', `this count needs a decision diagram of more than ${MOST_NODES} nodes`, {
    reason: 'out-of-reach',
  });
}

function noMemory(words: number, cause?: unknown): KinarowError {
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

  /** The stack trace of an error holds on to this object. */
  release(): void {
    this.words = new Int32Array(0);
  }
}

function inTypeScript<Result>(work: (diagram: Diagram) => Result): Result {
  const memory = new ArrayMemory();
  const diagram = new DiagramNodes(memory);
  try {
    diagram.start();
    return work(diagram);
  } finally {
    memory.release();
  }
}

function inWebAssembly<Result>(diagram: DiagramModule, work: (diagram: Diagram) => Result): Result {
  try {
    diagram.start();
    return work(diagram);
  } catch (error) {
    if (diagram.refusedWords() > 0) throw noMemory(diagram.refusedWords());
    throw diagram.size() === MOST_NODES ? tooManyNodes() : error;
  }
}

/** Gives `work` an empty diagram, whose memory is garbage afterwards. Throws `limit` if it runs out of room. */
export function withDiagram<Result>(work: (diagram: Diagram) => Result): Result {
  // An instance of its own, since WebAssembly memory is given back only with its instance.
  const module = startModule<DiagramModule>(binary);
  return module ? inWebAssembly(module, work) : inTypeScript(work);
}
