import { type Board, type BoardInput, type Coordinates, type Player, playerOf } from '../board/board.js';
import { cellAt, type Names } from '../geometry/shape.js';
import type { Line } from '../judge/find-lines.js';
import { scanCells } from '../judge/scan.js';
import { FOUL_BITS } from '../kernel/codes.js';
import { ONGOING } from '../rules/codes.js';
import type { Rules } from '../rules/rules.js';
import { has } from '../rules/ruleset.js';
import { type ReachableVerdict, reachableVerdict, winnerOf } from '../rules/verdict.js';
import { linesIn } from './ending.js';
import { checkSaved, frozenRulesOf, type GameJson, type GameRules, savedFormOf } from './game-json.js';
import { makeMove, type PlayResult } from './move.js';
import type { Position } from './position.js';
import { asksForSetUp, type GameOptions, playSaved, startingPosition } from './start.js';

/**
 * A game in progress, under any rules. A move and its undo cost the same however far the game has come.
 * @example
 * const game = new Game(presets.connectFour);
 * game.play(3); // → { ok: true, cell: [5, 3], player: 'X', verdict: 'ongoing' }
 * game.play(7).problem; // → 'off-board'
 * game.undo(); // → [5, 3]
 */
export class Game {
  /** Replaced on every change. A reactive proxy, such as Vue's, sees that, where it cannot see into typed arrays. */
  private current: { readonly position: Position };
  private isSetUp: boolean;

  /**
   * Starts from the empty board, which needs `rules.shape`, or from one that is reachable or set up.
   * Where `first: 'either'` leaves the mover open, X moves unless `rules.toMove` says otherwise.
   * @throws KinarowError `bad-board` if no legal game reaches the board, or if it cannot be set up.
   */
  constructor(rules: Rules, board?: BoardInput, options?: GameOptions) {
    this.isSetUp = asksForSetUp(options);
    this.current = { position: startingPosition(rules, board, this.isSetUp) };
  }

  private get position(): Position {
    return this.current.position;
  }

  /** Frozen, and equal to the rules in `toJSON`. In a set-up game, `toMove` is the mover on the starting board. */
  get rules(): GameRules {
    return frozenRulesOf(this.position);
  }

  get verdict(): ReachableVerdict {
    return reachableVerdict(this.position.code);
  }

  /** Null once the game is over. */
  get toMove(): Player | null {
    return this.position.code === ONGOING ? playerOf(this.position.mover) : null;
  }

  get winner(): Player | null {
    return winnerOf(this.position.code);
  }

  /** The lines that ended the game. */
  get lines(): Line[] {
    return linesIn(this.position);
  }

  /** A copy. */
  get board(): Board {
    return { shape: [...this.position.ruleset.shape], cells: this.position.cells.slice() };
  }

  /** A copy of the moves played on this object. */
  get moves(): Coordinates[] {
    return this.position.playedCells();
  }

  /** The cells that the player to move may take: from left to right under gravity, and else row by row. */
  legalMoves(): Coordinates[] {
    const { position } = this;
    if (position.code !== ONGOING) return [];
    const { ruleset, cells, mover } = position;
    if (!has(ruleset, 'renju')) return position.legalMoves();
    const fouls = mover === ruleset.starter ? scanCells(ruleset, cells).fouls?.(mover) : [];
    return position.legalMoves(fouls?.map((foul) => foul >> FOUL_BITS));
  }

  /**
   * Plays a `Move` or a point. An illegal one changes nothing. The value is checked, so it may come straight from a client.
   * @param names Words a refusal with the caller's own names for cells.
   * @throws KinarowError `bad-board` for a value that is no move at all, such as null.
   */
  play(move: unknown, names?: Names): PlayResult {
    const { position } = this;
    const result = makeMove(position, move, names);
    if (result.ok) this.current = { position };
    return result;
  }

  /** Takes back the last move played on this object, and returns its cell; null if there is none. */
  undo(): Coordinates | null {
    const { position } = this;
    const index = position.lift();
    if (index === undefined) return null;
    this.current = { position };
    return cellAt(position.ruleset.shape, index);
  }

  /** A game of its own with the same moves. */
  clone(): Game {
    const copy: Game = Object.create(Game.prototype);
    copy.current = { position: this.position.clone() };
    copy.isSetUp = this.isSetUp;
    return copy;
  }

  /** Plain data that is safe to store. `JSON.stringify` calls this. */
  toJSON(): GameJson {
    return savedFormOf(this.position, this.isSetUp);
  }

  /**
   * A game from what `toJSON` gave. Every move is played again, and so checked.
   * @throws KinarowError `bad-board` or `bad-rules`.
   */
  static fromJSON(value: unknown): Game {
    const { version, rules, start, moves } = checkSaved(value);
    const game = new Game(rules, start ?? undefined, { setUp: version === 2 });
    playSaved(game.position, moves);
    return game;
  }
}
