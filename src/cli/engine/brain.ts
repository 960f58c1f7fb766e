// Answers a manager's requests. One that is refused leaves the field as it was.
import { EMPTY } from '../../board/board.js';
import { declaredRules } from '../../formats/games/declared.js';
import { cellAt } from '../../geometry/shape.js';
import type { Cell, Game, Rules } from '../../index.js';
import { quote } from '../../text.js';
import { VERSION } from '../manifest.js';
import { Refusal } from '../refusal.js';
import type { Solver } from '../solver.js';
import { Clock } from './clock.js';
import { Field, type FieldPoint, type Owner, pointName } from './field.js';
import { budgetWithin } from './memory.js';
import { type ManagerRequest, numbersOf, splitWord } from './requests.js';
import { type Limits, swap2Turn } from './swap2.js';

const OK = 'OK';
const WARM_UP_MILLISECONDS = 20;

/** By the third number in a line of `BOARD`. A 3 belongs to the continuous game, which is not played. */
const OWNERS: Readonly<Record<number, Owner | undefined>> = { 1: 'engine', 2: 'opponent' };

function pointOf(text: string): FieldPoint {
  const [x, y] = numbersOf(text, 'x,y');
  return { x, y };
}

/** Renju can leave Black only fouls, and the manager must still be given a move. */
function firstEmptyCell({ board }: Game): Cell {
  return cellAt(board.shape, board.cells.indexOf(EMPTY));
}

/** The stones are black and white in turn. */
function fieldOfOpening(empty: Field, stones: readonly FieldPoint[], black: Owner): Field {
  const field = empty.copy();
  const white = black === 'engine' ? 'opponent' : 'engine';
  for (const [ply, stone] of stones.entries()) field.place(stone, ply % 2 === 0 ? black : white);
  return field;
}

export class Brain {
  private field: Field | undefined;
  private ruleCode = '0';
  private readonly clock = new Clock();
  /** A manager reads no reply to `INFO`, so a complaint waits for the next request for a move. */
  private badInfo: Refusal | undefined;
  /** In bytes, or 0 for no limit. */
  private memoryLimit = 0;
  /** A manager may send `START` as it launches the process. Undefined once the first match has begun. */
  private launchTime: number | undefined = performance.now();

  constructor(private readonly solver: Solver) {}

  /** The line to send back, if the request has one. */
  answer({ command, argument, body, receivedAt }: ManagerRequest): string | undefined {
    switch (command) {
      case 'START': {
        const [size] = numbersOf(argument, 'size');
        return this.start(new Field(size, size));
      }
      case 'RECTSTART': {
        const [width, height] = numbersOf(argument, 'width,height');
        return this.start(new Field(width, height));
      }
      case 'RESTART':
        return this.start(this.currentField().cleared());
      case 'BEGIN':
        return this.move(this.emptyField(), receivedAt);
      case 'TURN':
        return this.move(this.fieldAfter(pointOf(argument)), receivedAt);
      case 'BOARD':
        return this.move(this.fieldWith(body), receivedAt);
      case 'SWAP2BOARD':
        return this.swap2(body.map(pointOf), receivedAt);
      case 'TAKEBACK':
        this.currentField().remove(pointOf(argument));
        return OK;
      case 'INFO':
        this.takeInfo(argument);
        return undefined;
      case 'ABOUT':
        return `name="kinarow", version="${VERSION}"`;
      default:
        return `UNKNOWN the command ${quote(command)} is not supported`;
    }
  }

  private start(field: Field): string {
    const start = performance.now();
    if (this.launchTime !== undefined) this.warmUp(field);
    this.field = field;
    this.clock.startMatch((this.launchTime ?? 0) + performance.now() - start);
    this.launchTime = undefined;
    return OK;
  }

  /** The first search compiles the engine. Most managers run no clock during `START`, so that is the time for it. */
  private warmUp(field: Field): void {
    const opening = field.copy();
    const middle = { x: field.width >> 1, y: field.height >> 1 };
    opening.place(middle, 'engine');
    opening.place({ x: middle.x + 1, y: middle.y + 1 }, 'opponent');
    this.solver.chooseMove(opening.toGame({}), { timeMs: WARM_UP_MILLISECONDS });
  }

  private currentField(): Field {
    if (!this.field) throw new Refusal('there is no board yet; send START first');
    return this.field;
  }

  private emptyField(): Field {
    const field = this.currentField();
    if (!field.isEmpty) throw new Refusal('BEGIN needs an empty board; send RESTART first');
    return field.copy();
  }

  private fieldAfter(opponentsMove: FieldPoint): Field {
    const field = this.currentField().copy();
    field.place(opponentsMove, 'opponent');
    return field;
  }

  private fieldWith(stones: readonly string[]): Field {
    const field = this.currentField().cleared();
    for (const stone of stones) {
      const [x, y, code] = numbersOf(stone, 'x,y,owner');
      const owner = OWNERS[code];
      if (!owner) throw new Refusal(`the owner of ${x},${y} must be 1 or 2, not ${code}`);
      field.place({ x, y }, owner);
    }
    return field;
  }

  /** Keys that are not known are ignored, as the protocol asks. */
  private takeInfo(argument: string): void {
    const { word, rest: value } = splitWord(argument);
    const key = word.toLowerCase();
    if (key === 'rule') this.ruleCode = value;
    else if (key === 'timeout_turn') this.takeTime(key, value, (time) => this.clock.setTurnLimit(time));
    else if (key === 'timeout_match') this.takeTime(key, value, (time) => this.clock.setMatchLimit(time));
    else if (key === 'max_memory') this.takeMemory(value);
    else if (key === 'time_left') this.takeTime(key, value, (time) => this.clock.setTimeLeft(time));
  }

  /** A time is negative once the match's has run out. */
  private takeTime(key: string, value: string, set: (time: number) => void): void {
    if (/^-?\d{1,20}(?:\.\d+)?$/.test(value)) set(Number(value));
    else this.badInfo = new Refusal(`INFO ${key} must be a number of milliseconds, not ${quote(value)}`);
  }

  private takeMemory(value: string): void {
    if (/^\d{1,20}$/.test(value)) this.memoryLimit = Number(value);
    else this.badInfo = new Refusal(`INFO max_memory must be a number of bytes, not ${quote(value)}`);
  }

  /** The rule to play by. Any complaint about `INFO` is made now. */
  private variant(): Rules {
    const { badInfo } = this;
    this.badInfo = undefined;
    if (badInfo) throw badInfo;
    const { rules, warning } = declaredRules(this.ruleCode);
    if (rules && !warning) return rules;
    const known = '0 (freestyle), 1 (exact five), 4 (Renju), 8 (Caro) or 9 (Caro with exact five)';
    throw new Refusal(`INFO rule ${quote(this.ruleCode)} is not supported; give ${known}`);
  }

  /** Plays on this field, which then becomes the current one. */
  private move(field: Field, receivedAt: number): string {
    const game = field.toGame(this.variant());
    if (game.toMove === null) throw new Refusal('the game is over');

    const { timeLeft, budget } = this.limitsOn(field, receivedAt);
    const [y, x] = this.solver.chooseMove(game, { timeMs: timeLeft(), budget }) ?? firstEmptyCell(game);
    this.clock.charge(performance.now() - receivedAt);

    field.place({ x, y }, 'engine');
    this.field = field;
    return pointName({ x, y });
  }

  private swap2(given: readonly FieldPoint[], receivedAt: number): string {
    const empty = this.currentField().cleared();
    // This refuses a stone that is off the board or given twice.
    fieldOfOpening(empty, given, 'opponent');
    const rules = empty.rulesWith(this.variant());
    const added = swap2Turn(this.solver, rules, given, this.limitsOn(empty, receivedAt));
    this.clock.charge(performance.now() - receivedAt);

    // Where the colours are still open, the manager's next `BOARD` settles them.
    this.field = fieldOfOpening(empty, [...given, ...added], added.length === 1 ? 'opponent' : 'engine');
    return added.map(pointName).join(' ') || 'SWAP';
  }

  private limitsOn(field: Field, receivedAt: number): Limits {
    const longestSide = Math.max(field.width, field.height);
    return {
      timeLeft: () => this.clock.timeToSearch(field.emptyCells, performance.now() - receivedAt),
      budget: budgetWithin(this.memoryLimit, process.memoryUsage.rss(), longestSide),
    };
  }
}
