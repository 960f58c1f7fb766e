// The position behind a line of states, held so that a move need not replay the game. A state can be changed in place,
// so nothing is taken on trust: its rules, start, moves and board are compared with the position each time.
import { EMPTY } from '../board/board.js';
import { isCellAt, sameNumbers } from '../geometry/shape.js';
import { type GameJson, type SpelledRules, spelledRulesOf } from './game-json.js';
import type { Position } from './position.js';
import { playSaved } from './start.js';
import { isBoardOf } from './state-board.js';

/**
 * By a part that the later states of a game share: its rules, or one of its moves. A copy, or a proxy such as Vue's or
 * Immer's, has another, so it is not found here and lends no part to the next state.
 */
const heldGames = /* @__PURE__ */ new WeakMap<object, HeldGame>();

/** Games from one start take turns on its position. One that had to replay more moves than this gets a copy of its own. */
const MOST_REPLAYED = 9;

/** What all the states of a game have in common. */
interface Origin {
  version: number;
  /** As a state spells them. */
  rules: SpelledRules;
  start: string | null;
  /** The cells of the marks on the starting board, once they are needed. */
  startMarks: number[] | undefined;
}

/** A key that is not enumerable, or is inherited, would count as a rule too. */
function areSameRules(rules: object, { keys, values }: SpelledRules): boolean {
  let place = 0;
  for (const key in rules) {
    const value: unknown = rules[key as keyof object];
    const known = values[place];
    if (key !== keys[place++]) return false;
    if (value !== known && !(Array.isArray(value) && Array.isArray(known) && sameNumbers(value, known)))
      return false;
  }
  return (
    place === keys.length &&
    Object.getPrototypeOf(rules) === Object.prototype &&
    Object.getOwnPropertyNames(rules).length === place
  );
}

function startMarksOf(position: Position): number[] {
  const cells = position.startingCells();
  const marks: number[] = [];
  for (let index = 0; index < cells.length; index++) if (cells[index] !== EMPTY) marks.push(index);
  return marks;
}

export class HeldGame {
  /** A getter on a state may call back into the library. After an error this stays set, and the next state starts anew. */
  private isInUse = false;
  /** The moves that the last claim had to play. */
  private replayed = 0;

  private constructor(
    readonly position: Position,
    private readonly origin: Origin,
  ) {}

  /** Takes over the position of a state that has just been made. */
  static hold({ version, rules, start }: GameJson, position: Position): void {
    const origin = {
      version,
      rules: spelledRulesOf(position),
      start,
      startMarks: start === null ? [] : undefined,
    };
    heldGames.set(rules, new HeldGame(position, origin));
  }

  /** The game at exactly this state, if one is held and the board is true. The caller releases it. */
  static claim(saved: GameJson, board: unknown): HeldGame | undefined {
    const held = heldGames.get(saved.moves[MOST_REPLAYED]) ?? heldGames.get(saved.rules);
    if (held === undefined || held.isInUse) return undefined;
    held.isInUse = true;
    if (held.isBroughtTo(saved, board)) return held;
    held.isInUse = false;
    return undefined;
  }

  /** `saved` is the state of the position. */
  release(saved: GameJson): void {
    this.isInUse = false;
    const key = this.replayed > MOST_REPLAYED && saved.moves[MOST_REPLAYED];
    if (key && !heldGames.has(key)) heldGames.set(key, new HeldGame(this.position.clone(), this.origin));
  }

  private isBroughtTo({ version, rules, start, moves }: GameJson, board: unknown): boolean {
    const { position, origin } = this;
    if (origin.version !== version || origin.start !== start || !areSameRules(rules, origin.rules))
      return false;
    origin.startMarks ??= startMarksOf(position);
    return this.follow(moves) && isBoardOf(position, origin.startMarks, board);
  }

  /** Takes back the moves that the state lacks, and plays those that it adds. False unless all are written as cells. */
  private follow(moves: readonly unknown[]): boolean {
    const { position } = this;
    const shared = this.countShared(moves, 0);
    while (position.trail.length > shared) position.lift();
    this.replayed = moves.length - shared;
    if (this.replayed === 0) return true;
    playSaved(position, moves);
    return this.countShared(moves, shared) === position.trail.length;
  }

  private countShared(moves: readonly unknown[], known: number): number {
    const { trail, ruleset } = this.position;
    const { shape } = ruleset;
    const most = Math.min(trail.length, moves.length);
    let count = known;
    while (count < most && isCellAt(shape, trail[count], moves[count])) count++;
    return count;
  }
}
