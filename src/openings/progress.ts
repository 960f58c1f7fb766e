// The machine that follows an opening rule. The solver bundles its own copy, so it uses only a Game's public members.
import type { Coordinates, Player } from '../board/board.js';
import { badBoard } from '../board/input.js';
import { cellName, sameNumbers } from '../geometry/shape.js';
import { conflict, isObject, oneOf } from '../options.js';
import type { Game } from '../play/game.js';
import type { Refused, ReplayProblem } from '../play/move.js';
import type { Move } from '../play/target.js';
import type { Rules } from '../rules/rules.js';
import { type Ruleset, rulesetFromRules } from '../rules/ruleset.js';
import { plural, quote } from '../text.js';
import { type Action, type ActionKind, kindOf, readAction } from './action.js';
import { mirrorKeys, mostOffers } from './mirrors.js';
import {
  OPENING_NAMES,
  OPENING_RULES,
  type OpeningName,
  type OpeningRule,
  pathsThrough,
  type Square,
  type Step,
} from './opening-rules.js';
import { checkSuits, describeSquare, fitsSquare } from './squares.js';

/** One of the two people at the board, whichever colour they hold. A opens. */
export type Actor = 'A' | 'B';

/** Why an action is refused. A stone may also be illegal as any move may. */
export type OpeningProblem =
  | 'opening-over'
  | 'out-of-turn'
  | 'wrong-square'
  | 'wrong-count'
  | 'mirror-image'
  | 'not-offered'
  | ReplayProblem;

/** What the actor may do. Where there are two keys, the actor chooses between them. */
export interface NextActions {
  /** The cells that the next stone may take. */
  place?: Coordinates[];
  take?: true;
  /** The least and the most that may be declared. */
  declare?: [number, number];
  /** How many stones must be offered. */
  offer?: number;
  /** The stones on offer. */
  keep?: Coordinates[];
}

type Refusal = Refused<OpeningProblem>;
/** The action with cells for its moves, or why it is refused. */
type Ruling = Action<Coordinates> | Refusal;

const DEEDS: Record<ActionKind, string> = {
  place: 'place a stone',
  take: 'take a colour',
  declare: 'declare a number',
  offer: 'offer stones',
  keep: 'keep an offered stone',
};

function refusedAs(problem: Exclude<OpeningProblem, 'forbidden'>, message: string): Refusal {
  return { ok: false, problem, message };
}

function otherThan(actor: Actor): Actor {
  return actor === 'A' ? 'B' : 'A';
}

function nameOfStone(move: Move | string, cell: Coordinates): string {
  return typeof move === 'string' ? move : cellName(cell);
}

export class Progress {
  readonly actions: Action<Coordinates>[] = [];
  /** Who holds X. */
  black: Actor = 'A';
  private readonly rule: OpeningRule;
  private readonly ruleset: Ruleset;
  /** The steps that are left, for each way of going on. */
  private remaining: Step[][];
  /** Whether the last action changed who holds X. */
  private hasSwapped = false;
  private declared = 0;
  private offered: Coordinates[] = [];

  /** Takes over `game`, which is at the empty board. */
  constructor(
    readonly name: OpeningName,
    readonly game: Game,
  ) {
    this.rule = OPENING_RULES[name];
    this.ruleset = rulesetFromRules(game.rules, 'an opening');
    this.remaining = pathsThrough(this.rule.steps);
    if (game.toMove !== 'X') throw conflict('first', `${this.rule.title} begins with a stone of X's`);
    checkSuits(this.rule, this.ruleset);
  }

  /** Each way of going on, as all of its steps. There is none once the opening, or the game, is over. */
  get paths(): Step[][] {
    if (this.game.toMove === null) return [];
    return this.remaining.filter(([step]) => step && !(step.unlessSwapped && this.hasSwapped));
  }

  get actor(): Actor | null {
    const [path] = this.paths;
    if (!path) return null;
    return path[0].by === 'X' ? this.black : otherThan(this.black);
  }

  get next(): NextActions {
    return Object.fromEntries(this.paths.map(([step]) => [step.kind, this.optionsAt(step)]));
  }

  /** Acts, or says why not and changes nothing. It throws if the value is no action at all. */
  act(value: unknown): Refusal | undefined {
    const action = readAction(this.ruleset, value);
    const { paths, black } = this;
    if (paths.length === 0) return refusedAs('opening-over', 'the opening is over');
    const kind = kindOf(action);
    const chosen = paths.filter(([step]) => step.kind === kind);
    if (chosen.length === 0) return this.outOfTurn(kind);
    const ruling = this.perform(action, chosen[0][0]);
    if ('problem' in ruling) return ruling;
    this.actions.push(ruling);
    this.remaining = chosen.map((path) => path.slice(1));
    this.hasSwapped = this.black !== black;
    return undefined;
  }

  private optionsAt(step: Step): NextActions[ActionKind] {
    switch (step.kind) {
      case 'place':
        return this.game.legalMoves().filter((cell) => fitsSquare(this.ruleset.shape, cell, step.square));
      case 'take':
        return true;
      case 'declare':
        return [1, this.mostDeclared(step)];
      case 'offer':
        return step.count ?? this.declared;
      case 'keep':
        return this.offered.map((cell): Coordinates => [...cell]);
    }
  }

  private mostDeclared({ most }: Step): number {
    return most ?? mostOffers(this.ruleset.size);
  }

  private outOfTurn(kind: ActionKind): Refusal {
    const deeds = new Set(this.paths.map(([step]) => DEEDS[step.kind]));
    const isBarred = this.remaining.some(([step]) => step?.kind === kind);
    const reason = isBarred ? ', having got X by a swap' : '';
    const message = `${this.actor} must ${[...deeds].join(' or ')}, and may not ${DEEDS[kind]} now${reason}`;
    return refusedAs('out-of-turn', message);
  }

  private perform(action: Action, step: Step): Ruling {
    if ('place' in action) return this.place(action.place, step.square);
    if ('take' in action) return this.take(action.take);
    if ('declare' in action) return this.declare(action.declare, this.mostDeclared(step));
    if ('offer' in action) return this.offer(action.offer, step.count ?? this.declared);
    return this.keep(action.keep);
  }

  /** The cell of a legal move, which is not played. */
  private cellOf(move: Move | string): Coordinates | Refusal {
    const result = this.game.play(move);
    return result.ok ? (this.game.undo() as Coordinates) : result;
  }

  private place(move: Move | string, square: Square | undefined): Ruling {
    const cell = this.cellOf(move);
    if ('problem' in cell) return cell;
    if (square && !fitsSquare(this.ruleset.shape, cell, square)) {
      const words = describeSquare(this.rule, square, this.game.moves.length + 1);
      return refusedAs('wrong-square', `${nameOfStone(move, cell)} ${words}`);
    }
    this.game.play(cell);
    return { place: cell };
  }

  private take(colour: Player): Ruling {
    const actor = this.actor as Actor;
    this.black = colour === 'X' ? actor : otherThan(actor);
    return { take: colour };
  }

  private declare(count: number, most: number): Ruling {
    if (count < 1 || count > most)
      return refusedAs('wrong-count', `${this.actor} must declare from 1 to ${most}, not ${count}`);
    this.declared = count;
    return { declare: count };
  }

  private offer(moves: (Move | string)[], count: number): Ruling {
    if (moves.length !== count)
      return refusedAs(
        'wrong-count',
        `${this.actor} must offer ${plural(count, 'stone')}, not ${moves.length}`,
      );
    const keyOf = mirrorKeys(this.game.moves);
    const offers = new Map<string, { cell: Coordinates; name: string }>();
    for (const move of moves) {
      const cell = this.cellOf(move);
      if ('problem' in cell) return cell;
      const name = nameOfStone(move, cell);
      const twin = offers.get(keyOf(cell));
      if (twin && sameNumbers(twin.cell, cell)) return refusedAs('mirror-image', `${name} is offered twice`);
      if (twin) return refusedAs('mirror-image', `${twin.name} and ${name} are mirror images of each other`);
      offers.set(keyOf(cell), { cell, name });
    }
    this.offered = Array.from(offers.values(), ({ cell }) => cell);
    return { offer: this.offered };
  }

  private keep(move: Move | string): Ruling {
    const cell = this.cellOf(move);
    if ('problem' in cell) return cell;
    if (!this.offered.some((offered) => sameNumbers(offered, cell)))
      return refusedAs('not-offered', `${nameOfStone(move, cell)} is not one of the stones on offer`);
    this.game.play(cell);
    return { keep: cell };
  }
}

/**
 * Follows a stored opening from its start, and so checks it. Nothing but its four stored fields is read.
 * @param gameClass The main entry's `Game`. To import it here would put the whole library into the solver's bundle.
 */
export function progressFrom(value: unknown, gameClass: typeof Game): Progress {
  if (!isObject(value))
    throw badBoard(`an opening is an object, as startOpening returns it, not ${quote(value)}`);
  const { version, name, rules, actions } = value;
  if (version === undefined && 'opening' in value)
    throw badBoard('this is the result of an action, not an opening', { advice: 'pass its opening' });
  if (version !== 1)
    throw badBoard(`the opening has version ${quote(version)}, but this release reads version 1`);
  if (!isObject(rules) || !Array.isArray(actions))
    throw badBoard('an opening needs a name, rules and a list of actions');
  const progress = new Progress(oneOf(name, 'name', OPENING_NAMES), new gameClass(rules as Rules));
  for (let index = 0; index < actions.length; index++) {
    const refusal = progress.act(actions[index]);
    if (refusal)
      throw badBoard(`action ${index} of the opening is illegal: ${refusal.message}`, { reason: 'bad-move' });
  }
  return progress;
}
