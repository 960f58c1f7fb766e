// What a screen reader is told.
import type { Foul, Player, ReplayProblem, Rules } from '../index.js';
import { cellOf, layoutOf, pointName } from './layout.js';
import type { BoardMark } from './marks.js';
import { blackOf, lookOf, type Scene } from './scene.js';

/** A longer run of new moves is a game that was loaded, and only its end is told. */
const MOST_MOVES_TOLD = 4;

export function colourOf({ look, black }: Pick<Scene, 'look' | 'black'>, player: Player): string {
  if (look === 'discs') return player === 'X' ? 'red' : 'yellow';
  if (look === 'stones') return player === black ? 'black' : 'white';
  return player;
}

/** A player as the board names them under these rules: `red`, `yellow`, `black`, `white`, `X` or `O`. */
export function playerName(player: Player, rules: Rules & { shape: readonly number[] }): string {
  return colourOf({ look: lookOf(layoutOf(rules.shape), rules), black: blackOf(rules) }, player);
}

export function pointAt({ layout: { shape } }: Scene, index: number): string {
  return pointName(cellOf(shape, index), shape);
}

export function foulWords(foul: Foul): string {
  return `forbidden: ${foul.replace('-', ' ')}`;
}

export function markWords(scene: Scene, { label, tone, description }: BoardMark): string {
  const kind = tone === 'X' || tone === 'O' ? `${colourOf(scene, tone as Player)} ghost` : tone;
  // Those who control a page by voice say what they see, so the label is always in the name.
  return `${label ?? ''} ${description ?? kind ?? ''}`.trim() || 'marked';
}

function sentence(text: string): string {
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

function standing(scene: Scene): string {
  const { game } = scene;
  if (!game) return 'the board has changed';
  if (game.toMove) return `${colourOf(scene, game.toMove)} to move`;
  return game.winner ? `${colourOf(scene, game.winner)} wins` : 'the game is drawn';
}

/** The moves that were added to the game before, or none if this is another game. */
export function newMovesOf(before: Scene, { moves }: Scene): number[] {
  return before.moves.every((index, ply) => moves[ply] === index) ? moves.slice(before.moves.length) : [];
}

/** Undefined if the board is as it was. */
export function newsOf(before: Scene, scene: Scene): string | undefined {
  const { owners } = scene;
  if (
    owners.length === before.owners.length &&
    owners.every((owner, index) => owner === before.owners[index])
  )
    return undefined;
  const moves = newMovesOf(before, scene)
    .slice(-MOST_MOVES_TOLD)
    .map((index) => `${colourOf(scene, owners[index] as Player)} plays ${pointAt(scene, index)}`);
  return [...moves, standing(scene)].map(sentence).join(' ');
}

export function refusalWords(scene: Scene, index: number, problem: ReplayProblem): string {
  const foul = scene.fouls.get(index);
  if (problem === 'game-over') return 'The game is over.';
  if (problem === 'column-full') return 'That column is full.';
  return `${pointAt(scene, index)} is ${foul ? foulWords(foul) : 'taken'}.`;
}
