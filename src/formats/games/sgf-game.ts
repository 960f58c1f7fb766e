// What the properties of an SGF tree mean. Black is X.
import type { Shape } from '../../geometry/shape.js';
import type { Player, Rules } from '../../index.js';
import { quote } from '../../text.js';
import { checkFields, FileError } from '../fault.js';
import type { SourcedRecord } from '../reader.js';
import { type GameInfo, type GameRecord, PASS } from '../record.js';
import { type DeclaredRules, declaredRules, keysOfRules, NAME_OF_CONNECT6 } from './declared.js';
import { cellsOfStone, isMove, isPass, type Property, SGF_LETTERS } from './sgf-points.js';

export const INFO_PROPERTIES = { black: 'PB', white: 'PW', result: 'RE', event: 'EV', date: 'DT' };
/** Our own property. It says that the set-up stones are the start of a game, how they came there, and who was first. */
export const KIND_OF_START = 'KS';

/** Values of GM. SGF gives the numbers up to 40 to games that it knows. Gomoku is often saved as Go, or as 5. */
const GO = '1';
const GOMOKU = '4';
const SAVED_AS_GOMOKU = [GOMOKU, GO, '5'];
const LAST_STANDARD_GAME = 40;
const CONNECT6 = '511';

const LONGEST_SIDE = SGF_LETTERS.length;
/** The cell that each property leaves, as in `Board.cells`. */
const MARKS: Record<string, number> = { B: 1, AB: 1, W: 2, AW: 2, AE: 0 };

function shapeOfSize({ value, line }: Property): Shape {
  const match = /^(\d+)(?:\s*:\s*(\d+))?$/.exec(value);
  const shape = [Number(match?.[2] ?? match?.[1]), Number(match?.[1])];
  if (shape.every((side) => side >= 1 && side <= LONGEST_SIDE)) return shape;
  throw new FileError(`SZ is ${quote(value)}, not a size from 1 to ${LONGEST_SIDE}`, line);
}

function playerOf(colour: string): Player {
  return /^[w2]/i.test(colour) ? 'O' : 'X';
}

/** Set-up stones have no order, so the result is a position and not a game. */
function finalCells(stones: readonly Property[], shape: Shape): Uint8Array {
  const cells = new Uint8Array(shape[0] * shape[1]);
  let placed = 0;
  for (const stone of stones) {
    const { name, value, line } = stone;
    for (const cell of cellsOfStone(stone, shape)) {
      checkFields(++placed, line);
      if (cell.some((place, axis) => place < 0 || place >= shape[axis]))
        throw new FileError(`${name} at ${quote(value)} is off the board`, line);
      const index = cell[0] * shape[1] + cell[1];
      if (isMove(stone) && cells[index] !== 0)
        throw new FileError(`${name} plays ${quote(value)}, which is occupied`, line);
      cells[index] = MARKS[name];
    }
  }
  return cells;
}

function propertyNamed(name: string, properties: readonly Property[]): Property | undefined {
  return properties.find((property) => property.name === name);
}

/** GM says so, or a turn has two points, as j9l11 has. So may the event, unless RU names rules that we know. */
function isConnect6(properties: readonly Property[], named: DeclaredRules): boolean {
  if (propertyNamed('GM', properties)?.value === CONNECT6) return true;
  if (!named.rules && NAME_OF_CONNECT6.test(propertyNamed('EV', properties)?.value ?? '')) return true;
  return properties.some((stone) => isMove(stone) && /^(?:[a-z]\d\d?){2}$/.test(stone.value));
}

interface TreeRules extends Pick<GameRecord, 'stated' | 'opening'> {
  rules: Rules & { shape: Shape };
  /** One for each rule that is not enforced. */
  warnings: string[];
}

function rulesOfTree(
  properties: readonly Property[],
  givenShape: Shape | undefined,
  line: number,
): TreeRules {
  const game = propertyNamed('GM', properties)?.value ?? GOMOKU;
  const isGomoku = SAVED_AS_GOMOKU.includes(game);
  if (!isGomoku && Number(game) <= LAST_STANDARD_GAME)
    throw new FileError(`GM is ${quote(game)}, which is another game than Gomoku`, line, 'no-records');
  const named = declaredRules(propertyNamed('RU', properties)?.value ?? '');
  const declared = isConnect6(properties, named) ? declaredRules('Connect6') : named;
  const hasLongTurns = declared.rules?.stones !== undefined;

  const warnings: string[] = [];
  if (!isGomoku && !hasLongTurns)
    warnings.push(
      `the record declares GM ${quote(game)}, which is not Gomoku; its own rules are not enforced`,
    );
  if (declared.warning) warnings.push(declared.warning);

  const size = propertyNamed('SZ', properties);
  const usualSide = game === GO || hasLongTurns ? 19 : 15;
  // A file that says Go and Renju is on Go's board.
  const ofRules = game === GO ? undefined : declared.usualShape;
  const unstated = [givenShape, ofRules].find((shape) => shape?.length === 2) ?? [usualSide, usualSide];
  const shape = size ? shapeOfSize(size) : unstated;
  const stated = keysOfRules({ ...(size && { shape }), ...declared.rules });
  return {
    rules: { shape, k: 5, exact: false, ...declared.rules },
    stated,
    opening: declared.opening,
    warnings,
  };
}

/** PL says who starts a game, if it comes before the first move. */
function starterOfGame(properties: readonly Property[], stones: readonly Property[]): Rules {
  const turn = propertyNamed('PL', properties);
  if (!turn) return {};
  const isLate = stones.length > 0 && properties.indexOf(turn) > properties.indexOf(stones[0]);
  return isLate ? {} : { first: playerOf(turn.value) };
}

/** Set-up stones do not say who started. PL says who is next if no move follows them, and else the last move does. */
function moverOfPosition(properties: readonly Property[], stones: readonly Property[], rules: Rules): Rules {
  const turn = propertyNamed('PL', properties);
  if (turn && !stones.some(isMove)) return { toMove: playerOf(turn.value) };
  const last = stones[stones.length - 1];
  // In Connect6, the last move may be half a turn.
  if (!isMove(last) || rules.stones) return {};
  return { toMove: last.name === 'B' ? 'O' : 'X' };
}

/** The rules of turns for a tree whose set-up stones are the start of a game. */
function moverOfStart({ value }: Property, properties: readonly Property[]): Rules {
  const [kind, first = 'B'] = value.split(':');
  const turn = kind === 'set-up' ? propertyNamed('PL', properties) : undefined;
  return { first: playerOf(first), ...(turn && { toMove: playerOf(turn.value) }) };
}

function infoOfTree(properties: readonly Property[]): GameInfo {
  const entries = Object.entries(INFO_PROPERTIES).map(([key, name]) => [
    key,
    propertyNamed(name, properties)?.value,
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/** A comment belongs to the move of its node. */
function movesOfTree(
  turns: readonly Property[],
  properties: readonly Property[],
  shape: Shape,
): Pick<GameRecord, 'moves' | 'players' | 'comments'> {
  const commentsByNode = new Map(
    properties.filter(({ name }) => name === 'C').map(({ node, value }) => [node, value]),
  );
  const moves: GameRecord['moves'] = [];
  const players: Player[] = [];
  const comments: (string | null)[] = [];
  for (const turn of turns) {
    for (const move of isPass(turn, shape) ? [PASS as typeof PASS] : cellsOfStone(turn, shape)) {
      moves.push(move);
      players.push(playerOf(turn.name));
      comments.push(null);
    }
    comments[comments.length - 1] = commentsByNode.get(turn.node) ?? null;
    commentsByNode.delete(turn.node);
  }
  return { moves, players, ...(comments.some(Boolean) && { comments }) };
}

export function sgfRecords(
  line: number,
  properties: readonly Property[],
  givenShape: Shape | undefined,
): SourcedRecord[] {
  const { rules, stated, opening, warnings } = rulesOfTree(properties, givenShape, line);
  const { shape } = rules;
  const withPasses = properties.filter(({ name }) => Object.hasOwn(MARKS, name));
  const stones = withPasses.slice(0, withPasses.findLastIndex((stone) => !isPass(stone, shape)) + 1);
  const turns = stones.filter(isMove);
  const placed = stones.slice(0, stones.length - turns.length);
  const kindOfStart = placed.some(isMove) ? undefined : propertyNamed(KIND_OF_START, properties);
  const isPosition = placed.length > 0 && !kindOfStart;

  const moverOfStones = isPosition ? moverOfPosition : starterOfGame;
  const mover = kindOfStart
    ? moverOfStart(kindOfStart, properties)
    : moverOfStones(properties, stones, rules);
  Object.assign(rules, mover);
  stated.push(...keysOfRules(mover));
  // In Renju, Black starts whatever PL says.
  if (rules.renju && (rules.toMove || propertyNamed('PL', properties))) rules.first = 'X';
  if (isPosition && turns.length > 0)
    warnings.push('the record has set-up stones, so its last position is checked and not its moves');

  const remarks = warnings.map((warning) => ({ line, warning }));
  const facts = { line, rules, stated, info: infoOfTree(properties) };
  if (isPosition) return [...remarks, { ...facts, board: { shape, cells: finalCells(stones, shape) } }];
  const game: GameRecord = {
    ...facts,
    ...movesOfTree(turns, properties, shape),
    ...(opening && { opening }),
  };
  if (kindOfStart) game.start = { shape, cells: finalCells(placed, shape) };
  if (kindOfStart?.value.startsWith('set-up')) game.setUp = true;
  return [...remarks, { ...game, written: { form: 'sgf', base: 0 } }];
}
