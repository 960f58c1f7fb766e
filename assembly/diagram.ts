// The decision diagram that counts positions, on linear memory. It is a module of its own, so that a bundle that only
// validates leaves it out. It imports nothing: it traps when it runs out of room, and `refusedWords` says why.
// biome-ignore lint/style/useImportType: AssemblyScript has no `import type`
import { DiagramNodes } from '../src/kernel/diagram-nodes';

/** The fields of `nodes` lie below this address, and its words from it up. */
const WORDS: usize = 64;

let refused: i32 = 0;

class LinearMemory {
  read(address: i32): i32 {
    return load<i32>((address as usize) << 2, WORDS);
  }

  write(address: i32, word: i32): void {
    store<i32>((address as usize) << 2, word, WORDS);
  }

  clear(start: i32, end: i32): void {
    memory.fill(WORDS + ((start as usize) << 2), 0, ((end - start) as usize) << 2);
  }

  grow(words: i32, _kept: i32): void {
    const missingPages = (words >> 14) + 2 - memory.size();
    if (missingPages <= 0 || memory.grow(missingPages) >= 0) return;
    refused = words;
    unreachable();
  }

  overflow(): void {
    unreachable();
  }

  multiply(a: i32, b: i32): i32 {
    return a * b;
  }
}

// Every field starts as 0, so no constructor or allocator is needed.
const nodes = changetype<DiagramNodes<LinearMemory>>(0);

/** After a trap: the memory that the runtime refused, or 0 if the diagram has all the nodes that it can number. */
export function refusedWords(): i32 {
  return refused;
}

// A module cannot export methods, so each function below passes one on. `DiagramNodes` documents them.

export function start(): void {
  nodes.start();
}

export function size(): i32 {
  return nodes.size();
}

export function child(node: i32, branch: i32): i32 {
  return nodes.child(node, branch);
}

export function headroom(node: i32): i32 {
  return nodes.headroom(node);
}

export function node(headroom: i32, end: i32, x: i32, o: i32): i32 {
  return nodes.node(headroom, end, x, o);
}

export function clearNotes(): void {
  nodes.clearNotes();
}

export function keep(root: i32): void {
  nodes.keep(root);
}

export function compact(): void {
  nodes.compact();
}

export function movedTo(root: i32): i32 {
  return nodes.movedTo(root);
}

export function union(a: i32, b: i32): i32 {
  return nodes.union(a, b);
}

export function difference(a: i32, b: i32): i32 {
  return nodes.difference(a, b);
}

export function drop(set: i32, mark: i32): i32 {
  return nodes.drop(set, mark);
}

export function countLimb(set: i32, isLowest: boolean): i32 {
  return nodes.countLimb(set, isLowest);
}
