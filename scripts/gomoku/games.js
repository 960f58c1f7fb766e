// The games that the workshop plays, their openings, and a search of so many steps.
import { GomokuEngine, Kernel, layout, Position, rulesetFromRules, TUNING } from './source.js';

const FREESTYLE = { shape: [15, 15], k: 5 };

/** Each game's rules, and its share of self-play. */
export const GAMES = {
  freestyle: { rules: FREESTYLE, share: 0.46 },
  '20x20': { rules: { shape: [20, 20], k: 5 }, share: 0.07 },
  exact: { rules: { ...FREESTYLE, exact: true }, share: 0.13 },
  renju: { rules: { ...FREESTYLE, renju: true }, share: 0.26 },
  caro: { rules: { ...FREESTYLE, exact: true, caro: true }, share: 0.06 },
  'loose-caro': { rules: { ...FREESTYLE, caro: true }, share: 0.02 },
};

const rulesets = new Map();

/** How far below the best a move's logit may be, for it to be played by chance. */
const PLAUSIBLE = 4 * 256;
/** A network that finds no opening even must still be able to play. */
const MOST_TRIES = 200;

export function positionOf(name, moves = []) {
  if (!rulesets.has(name)) rulesets.set(name, rulesetFromRules(GAMES[name].rules, 'the workshop'));
  const position = new Position(rulesets.get(name));
  for (const index of moves) position.place(index);
  return position;
}

/** A move on the board takes this share of the time of an average step. The steps that run the network take the rest. */
const COST_OF_A_MOVE = 0.4;
const COST_OF_THE_NETWORK = 1.6;

/** An engine that keeps its table through one game. */
export class Player {
  constructor(position, weights, tuning) {
    this.kernel = Kernel.of(position, weights);
    for (const [name, value] of Object.entries({ ...TUNING, ...tuning }))
      this.kernel.core[name].value = value;
    this.engine = new GomokuEngine(this.kernel);
  }

  /** The best move and its score, or undefined if no move is legal. It spends little on a move that is forced, decided or plain. */
  search(position, steps) {
    const { kernel, engine } = this;
    engine.moveTo(position);
    const moves = kernel.cells.filter((cell) => kernel.isLegal(cell)).map((cell) => kernel.indexOf(cell));
    if (moves.length === 0) return undefined;
    const isForced = kernel.fiveOf(3 - kernel.mover) !== layout.NO_CELL;
    engine.assign({ moves, top: 1, depth: isForced ? 2 : Infinity });
    let spent = 0;
    for (let taken = 0; spent < steps * engine.shareWanted && !engine.isFinished; ) {
      const { depth } = engine;
      taken += engine.think();
      const played = kernel.words[layout.NODES];
      spent = COST_OF_A_MOVE * played + COST_OF_THE_NETWORK * (taken - played);
      if (engine.depth > depth && Math.abs(engine.moves[0].score) > layout.DECIDED) break;
    }
    kernel.rewind();
    const [{ cell, score }] = engine.moves;
    return { index: kernel.indexOf(cell), score, isForced, spent };
  }

  /** Any move that the policy does not scorn, in the position on the kernel's board. */
  plausibleMove(random) {
    const { kernel } = this;
    const plausible = [...kernel.doubts()].filter(
      ([cell, doubt]) => doubt < PLAUSIBLE && kernel.isLegal(cell),
    );
    return plausible.length > 0 ? kernel.indexOf(random.pick(plausible)[0]) : undefined;
  }

  release() {
    this.engine.release();
  }
}

/** A few marks near one another, anywhere on the board, and then a few plausible moves. They stay on the kernel. */
function playAnyOpening(player, { rows, columns }, random) {
  const { kernel } = player;
  const width = 3 + random.below(7);
  const [top, left] = [random.below(rows - width + 1), random.below(columns - width + 1)];
  for (const count = 1 + random.below(6); kernel.ply < count; ) {
    const cell = kernel.cells[(top + random.below(width)) * columns + left + random.below(width)];
    if (kernel.isLegal(cell)) kernel.core.play(cell);
  }
  for (let more = random.below(3); more > 0; more--) {
    const index = player.plausibleMove(random);
    if (index !== undefined) kernel.core.play(kernel.cells[index]);
  }
  return Array.from(kernel.played(), (cell) => kernel.indexOf(cell));
}

/** An opening whose score is within `margin`, by the network and by a search of so many steps. */
export function evenOpening(name, random, { weights, margin, steps = 0 }) {
  const start = positionOf(name);
  const player = new Player(start, weights);
  const isEven = (score) => Math.abs(score) < margin;
  let moves;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    player.kernel.rewind();
    moves = playAnyOpening(player, start.ruleset, random);
    if (!isEven(player.kernel.core.evaluate())) continue;
    if (steps === 0 || isEven(player.search(positionOf(name, moves), steps).score)) break;
    player.engine.moveTo(start);
  }
  player.release();
  return moves;
}
