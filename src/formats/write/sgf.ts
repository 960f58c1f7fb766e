// Writes a game as SGF, version 4.
import { O, X } from '../../board/board.js';
import { cellAt } from '../../geometry/shape.js';
import type { Board, Cell, Player } from '../../index.js';
import { conflict } from '../../options.js';
import { INFO_PROPERTIES, KIND_OF_START } from '../games/sgf-game.js';
import { SGF_LETTERS } from '../games/sgf-points.js';
import type { GameInfo } from '../record.js';
import { LEAGUES, nameOfRules, type Transcript } from './transcript.js';

const NAMES_IN_SGF = [...LEAGUES, 'Connect6', 'Connect Four', 'Tic-tac-toe'];
const COLOURS: Record<Player, string> = { X: 'B', O: 'W' };

function sgfProperty(name: string, text: string | null | undefined): string {
  return typeof text === 'string' ? `${name}[${text.replace(/[\\\]]/g, '\\$&')}]` : '';
}

function lettersOfCell([row, column]: Cell): string {
  return SGF_LETTERS[column] + SGF_LETTERS[row];
}

function placedStones(name: string, mark: number, { shape, cells }: Board): string {
  const indexes = [...cells.keys()].filter((index) => cells[index] === mark);
  const values = indexes.map((index) => `[${lettersOfCell(cellAt(shape, index))}]`);
  return values.length > 0 ? name + values.join('') : '';
}

function startProperties({ rules, start }: Transcript): string {
  if (!start) return rules.first === 'O' ? 'PL[W]' : '';
  const { board, kind, toMove } = start;
  return [
    kind === 'position' ? '' : sgfProperty(KIND_OF_START, `${kind}:${COLOURS[rules.first]}`),
    placedStones('AB', X, board),
    placedStones('AW', O, board),
    sgfProperty('PL', toMove && COLOURS[toMove]),
  ].join('');
}

/** @throws KinarowError if SGF cannot express the game. */
export function sgfText(transcript: Transcript): string {
  const { rules, plies, info, comments } = transcript;
  const [rows, columns] = rules.shape;
  if (rules.shape.length !== 2 || Math.max(rows, columns) > SGF_LETTERS.length)
    throw conflict('format', `SGF holds only flat boards of up to ${SGF_LETTERS.length} rows and columns`);
  const name = nameOfRules(transcript, NAMES_IN_SGF);
  if (!name) throw conflict('format', 'SGF has no name for these rules');
  if (rules.renju && rules.first === 'O')
    throw conflict('format', 'in SGF, Black is X, so X must start at Renju');

  const root = [
    'FF[4]GM[4]CA[UTF-8]',
    `SZ[${rows === columns ? rows : `${columns}:${rows}`}]`,
    sgfProperty('RU', name),
    ...Object.entries(INFO_PROPERTIES).map(([key, property]) =>
      sgfProperty(property, info[key as keyof GameInfo]),
    ),
    startProperties(transcript),
  ];
  const nodes = plies.map(({ player, cell }, n) => {
    const comment = sgfProperty('C', comments[n]);
    return `;${COLOURS[player]}[${cell ? lettersOfCell(cell) : ''}]${comment && `${comment}\n`}`;
  });
  return `(;${root.join('')}\n${nodes.join('')})\n`;
}
