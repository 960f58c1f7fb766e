// Exact wins by threats: continuous fours first, then proof-number search over the moves that threaten such a win.
// The network only says what to try first. Every defence is either searched, or outside the threat's relevance zone.
import { type Mark, opponent } from '../../board/board.js';
import type { Position } from '../../play/position.js';
import type { SureWin, ThreatProver } from '../roles/threat-prover.js';
import type { Task } from '../tasks/task.js';
import { CELL_BITS, FIVE, FOUR, MARKS, NO_CELL, STEPS, WINNING_LINE } from './core/layout.js';
import type { Kernel } from './kernel.js';

interface Node {
  /** The proof number: a guess at the work that is left. It is 0 once the win is proved, and Infinity if it fails. */
  proof: number;
  /** Once it is proved, the most plies to the five. */
  plies: number;
  /** The attacker's win by fours. At the defender's turn, it is what follows any move that has no edge. */
  readonly line: readonly number[];
  /** Whether another search proved it, and left no play to follow. */
  readonly isTrusted?: true;
  readonly edges: readonly Edge[];
}

interface Edge {
  readonly cell: number;
  /** The proof number that its node is taken to have until it is searched. */
  readonly guess: number;
  node: Node | undefined;
}

const FAILED: Node = { proof: Infinity, plies: 0, line: [], edges: [] };
const MOST_FOURS = 60;
const DEEPEST_PLY = 100;
/** About 60 MB. */
const MOST_EDGES = 1_000_000;
const STEPS_A_SLICE = 32;
/** Continuous fours get up to this many steps to themselves. */
const MOST_STEPS_FOR_FOURS = 120_000;
/** That search cannot pause, and starts from the root on each try. So a try grows, up to this many steps. */
const LONGEST_TRY = 3000;
/** After that, each search for them gets this many steps. */
const STEPS_FOR_FOURS = 200;
const STEPS_A_NODE = 8;
/** An attack with more doubt is not tried. */
const MOST_DOUBT = 24 * 256;
/** The guess for an attack that won in a like position. */
const KILLER_GUESS = 0.2;
/** Keeps rounding from handing a node a limit just below its number. */
const SLACK = 0.01;
/** A key has two bits for each cell. */
const CELLS_A_CHARACTER = 8;

function addToKey(key: number[], index: number, mark: number): void {
  key[Math.floor(index / CELLS_A_CHARACTER)] |= mark << (2 * (index % CELLS_A_CHARACTER));
}

function keyOf({ cells, words }: Kernel): number[] {
  const key = new Array<number>(Math.ceil(cells.length / CELLS_A_CHARACTER)).fill(0);
  for (const [index, cell] of cells.entries()) addToKey(key, index, words[MARKS + cell]);
  return key;
}

function proofOf({ node, guess }: Edge): number {
  return node?.proof ?? guess;
}

export class ProofSearch implements ThreatProver {
  isFinished = true;
  win: SureWin | undefined;
  private attacker = 0;
  private task: Task | undefined;
  /** The key of the root. */
  private rootKey: number[];
  private edgeCount = 0;
  /** By the attacker and the marks, in full, so that no two positions share a key. */
  private readonly table = new Map<string, Node>();
  /** The attack that won last, by its context: the threat before it, and the defence to that. */
  private readonly killers = new Map<number, number>();

  constructor(private kernel: Kernel) {
    this.rootKey = keyOf(this.kernel);
  }

  moveTo(position: Position): void {
    this.isFinished = true;
    this.kernel.setUp(position);
    this.rootKey = keyOf(this.kernel);
  }

  trust(attacker: Mark, plies: number): void {
    this.kernel.rewind();
    this.attacker = attacker;
    // Edges may lead to a node that is there already, so that one is changed in place.
    const key = this.keyHere();
    const node = this.table.get(key);
    if (node?.proof === 0) return;
    const proved: Node = { proof: 0, plies, line: [], edges: [], isTrusted: true };
    this.table.set(key, node ? Object.assign(node, proved) : proved);
  }

  begin(attacker: Mark, firstMove?: number): void {
    const { kernel } = this;
    kernel.rewind();
    this.attacker = attacker;
    this.task = this.prove();
    this.win = undefined;
    this.isFinished = false;
    if (this.edgeCount > MOST_EDGES / 2) {
      this.table.clear();
      this.edgeCount = 0;
    }
    if (firstMove === undefined) return;
    const cell = kernel.cells[firstMove];
    this.isFinished = kernel.threatAt(cell) === FIVE;
    if (!this.isFinished) kernel.core.play(cell);
    else if (this.isAttacking) this.win = { plies: 1, variation: [firstMove] };
  }

  think(): number {
    if (this.isFinished) return 0;
    this.isFinished = this.task?.next().done || this.edgeCount > MOST_EDGES;
    return this.kernel.takeSteps();
  }

  release(): void {
    this.isFinished = true;
    this.table.clear();
    this.kernel?.release();
    // Another search may have it from now on.
    this.kernel = undefined as never;
  }

  private get isAttacking(): boolean {
    return this.kernel.mover === this.attacker;
  }

  private *prove(): Task {
    const { kernel } = this;
    const root = (this.isAttacking && (yield* this.searchFours())) || this.nodeHere(NO_CELL);
    // Trust in the position itself names no move.
    if (root.isTrusted && kernel.ply === 0) return;
    // A child that made it fail may have been taken on trust since.
    if (root !== FAILED && root.proof === Infinity) root.proof = 1;
    yield* this.search(root, Infinity, NO_CELL);
    if (root.proof === 0) this.win = { plies: kernel.ply + root.plies, variation: this.variationOf(root) };
  }

  private *searchFours(): Task<Node | undefined> {
    let steps = STEPS_FOR_FOURS;
    for (let spent = 0; spent < MOST_STEPS_FOR_FOURS; spent += steps) {
      const [node] = this.winByFours(steps);
      // With steps to spare, there is no such win.
      if (node || this.kernel.words[STEPS] < steps) return node;
      yield;
      steps = Math.min(LONGEST_TRY, steps + (steps >> 3));
    }
    return undefined;
  }

  /** A win by fours for the mover, and its zone. It asks again for a shorter one, which has a smaller zone too. */
  private winByFours(steps: number): [Node?, number[]?] {
    const { kernel } = this;
    let found: [Node?, number[]?] = [];
    for (let fours = MOST_FOURS; ; ) {
      const plies = kernel.core.winByFours(fours, FOUR, steps);
      if (plies === 0) return found;
      const rest = kernel.words.subarray(WINNING_LINE + kernel.ply);
      found = [
        { proof: 0, plies, line: [...rest.subarray(0, rest.indexOf(NO_CELL))], edges: [] },
        kernel.zone(),
      ];
      if (plies <= 3) return found;
      fours = (plies >> 1) - 1;
    }
  }

  private keyHere(): string {
    const { kernel } = this;
    const key = this.rootKey.slice();
    let mark = kernel.mover;
    for (const cell of kernel.played().reverse()) {
      mark = opponent(mark as Mark);
      addToKey(key, kernel.indexOf(cell), mark);
    }
    return String.fromCharCode(this.attacker, ...key);
  }

  private nodeHere(context: number): Node {
    const { kernel, table } = this;
    const key = this.keyHere();
    kernel.words[STEPS] += STEPS_A_NODE;
    let node = kernel.ply > DEEPEST_PLY ? FAILED : table.get(key);
    if (node) return node;
    node = this.isAttacking ? this.attackNode(context) : this.defenceNode();
    if (node !== FAILED) table.set(key, node);
    this.edgeCount += node.edges.length + 1;
    kernel.words[STEPS] += node.edges.length;
    return node;
  }

  /** An attack seems the harder to prove, the less the network likes the move and the position. */
  private attackNode(context: number): Node {
    const { kernel } = this;
    const [won] = this.winByFours(STEPS_FOR_FOURS);
    if (won) return won;
    const killer = this.killers.get(context);
    const value = Math.max(-512, Math.min(kernel.core.evaluate(), 1024));
    const edges: Edge[] = [];
    for (const [cell, doubt] of kernel.doubts()) {
      if (!kernel.isLegal(cell) || (doubt > MOST_DOUBT && cell !== killer)) continue;
      edges.push({
        cell,
        guess: cell === killer ? KILLER_GUESS : 8 * Math.exp(doubt / 768 - value / 512),
        node: undefined,
      });
    }
    return { proof: 1, plies: 0, line: [], edges };
  }

  /** The attacker must threaten a five, or a win by fours if the defender passed. */
  private defenceNode(): Node {
    const { kernel } = this;
    const { core } = kernel;
    if (kernel.fiveOf(kernel.mover) !== NO_CELL) return FAILED;
    const isForced = kernel.fiveOf(this.attacker) !== NO_CELL;
    core.play(NO_CELL);
    const [threat, zone] = this.winByFours(STEPS_FOR_FOURS);
    core.undo();
    const isLegal = (cell: number): boolean => kernel.isLegal(cell);
    // A player with no legal move has drawn.
    if (!threat || !kernel.cells.some(isLegal)) return FAILED;
    if (!isForced && core.winByFours(MOST_FOURS, FOUR, STEPS_FOR_FOURS) !== 0) return FAILED;
    const doubts = kernel.doubts();
    const edges = (isForced ? [...doubts.keys()] : (zone as number[])).filter(isLegal).map((cell) => ({
      cell,
      guess: 0.3 + 20 * Math.exp((doubts.get(cell) ?? Infinity) / -384),
      node: undefined,
    }));
    return { proof: 1, plies: threat.plies + 1, line: threat.line, edges };
  }

  /** Works below a node until it is settled, or its proof number passes `limit`. */
  private *search(node: Node, limit: number, context: number): Task {
    const { kernel, isAttacking } = this;
    while (node.proof !== 0 && node.proof !== Infinity) {
      const [edge, childLimit] = isAttacking
        ? this.chooseAttack(node, limit, context)
        : this.chooseDefence(node, limit);
      if (!edge || node.proof === Infinity || node.proof > limit) return;
      if (kernel.words[STEPS] >= STEPS_A_SLICE) yield;
      // A counter-four and its block leave the threat as it was.
      const threat = isAttacking && node.edges.length > 1 ? edge.cell : context >> CELL_BITS;
      const next = (threat << CELL_BITS) | edge.cell;
      kernel.core.play(edge.cell);
      edge.node ??= this.nodeHere(next);
      yield* this.search(edge.node, childLimit, next);
      kernel.core.undo();
    }
  }

  /**
   * Updates a node from its children. Gives the cheapest attack, and how dear it may get before the next is tried.
   * Each attack keeps half its guess as a toll, so that a long chain of forcing moves does not look free.
   */
  private chooseAttack(node: Node, limit: number, context: number): [Edge | undefined, number] {
    let best: Edge | undefined;
    let second = Infinity;
    node.proof = Infinity;
    for (const edge of node.edges) {
      if (edge.node?.proof === 0) {
        node.proof = 0;
        node.plies = edge.node.plies + 1;
        if (node.edges.length > 1) this.killers.set(context, edge.cell);
        return [undefined, 0];
      }
      const proof = edge.guess / 2 + proofOf(edge);
      second = Math.min(second, Math.max(proof, node.proof));
      if (proof < node.proof) [best, node.proof] = [edge, proof];
    }
    return [best, Math.min(limit, 1.25 * second) - (best?.guess ?? 0) / 2 + SLACK];
  }

  /** The same for the defender, whose hardest move comes first, as it is the likeliest to end the search. */
  private chooseDefence(node: Node, limit: number): [Edge | undefined, number] {
    let hardest: Edge | undefined;
    let most = 0;
    node.proof = 0;
    for (const edge of node.edges) {
      const proof = proofOf(edge);
      node.proof += proof;
      if (edge.node?.proof === 0) node.plies = Math.max(node.plies, edge.node.plies + 1);
      if (proof > most) [hardest, most] = [edge, proof];
    }
    return [hardest, limit - node.proof + most + SLACK];
  }

  /** The defence that holds out longest, leaving out the fours that only put the end off. */
  private defenceIn({ edges }: Node): Edge {
    const lengthOf = ({ cell, node, guess }: Edge): number =>
      this.kernel.threatAt(cell) >= FOUR ? 0 : (node as Node).plies + guess / 100;
    return edges.reduce((best, edge) => (lengthOf(edge) > lengthOf(best) ? edge : best));
  }

  private variationOf(root: Node): number[] {
    const { kernel, attacker } = this;
    let node = root;
    while (node.edges.length > 0) {
      const wins = (edge: Edge): boolean => edge.node?.proof === 0 && edge.node.plies < node.plies;
      const edge = this.isAttacking ? (node.edges.find(wins) as Edge) : this.defenceIn(node);
      kernel.core.play(edge.cell);
      node = edge.node as Node;
    }
    if (node.isTrusted) return [...kernel.played()].map((cell) => kernel.indexOf(cell));
    // Where the line has no move for the defender, or has one that has become a foul, any other will do.
    const line = this.isAttacking ? [...node.line] : [NO_CELL, ...node.line];
    while (!this.isAttacking || kernel.fiveOf(attacker) === NO_CELL) {
      const choices = [line.shift() ?? NO_CELL, ...kernel.doubts().keys(), ...kernel.cells];
      kernel.core.play(choices.find((cell) => kernel.isLegal(cell)) as number);
    }
    return [...kernel.played(), kernel.fiveOf(attacker)].map((cell) => kernel.indexOf(cell));
  }
}
