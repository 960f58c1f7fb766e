import ts from 'typescript';
import { expect, test } from 'vitest';

const SOURCE = `
import { type Cell, formatCell, playMove, startGame, toArrays, undoMove } from './dist/types/index.js';
import { checkMove, Game, type Inspection, inspect, isReachable, parseBoard, presets, readTensor, repair, replay, validateBatch } from './dist/types/index.js';
type Legal = 'ongoing' | 'x-won' | 'o-won' | 'draw';

const seen = inspect('X../.../...');
if (seen.verdict === 'x-won') seen.winner satisfies 'X';
if (seen.verdict === 'ongoing') seen.toMove satisfies 'X' | 'O' | 'either';
if (seen.reachable) seen.verdict satisfies Legal;
else seen.winner satisfies null;
// @ts-expect-error
seen.verdict satisfies Legal;
export interface Extended extends Inspection { note: string }

const game = new Game(presets.renju);
game.verdict satisfies Legal;
[game.play(0).verdict, game.play(0).problem, replay([], presets.gomoku).problem];
for (const result of [game.play(4), checkMove('X', 'X'), replay(Uint8Array.of(1), presets.gomoku)]) {
  if (result.ok) result.verdict satisfies Legal;
  else if (result.problem === 'forbidden') result.foul satisfies 'overline' | 'double-four' | 'double-three';
}

const squares: ('X' | 'O' | null)[] = [];
for (const board of [squares, new Float32Array(9), [new Int16Array(3)], { shape: [3, 3], cells: [0] }, { shape: [1], cells: { 0: 1 } }]) isReachable(board);
parseBoard([true, false], { symbols: { X: true, O: false } });
validateBatch(readTensor(new BigInt64Array(9), { shape: [3, 3], planes: ['X', null, 'O'] }), presets.ticTacToe);
validateBatch(new Float64Array(9), presets.ticTacToe);
repair('X?', {}, { confidence: new Float32Array(2) });

const move = playMove(startGame(presets.gomoku), JSON.parse('0') as unknown);
const { ok, message, cell } = move;
if (ok) cell satisfies number[];
else message satisfies string;
if (move.ok) {
  const [row, column] = move.cell;
  [row, column] satisfies number[];
}
const anyCell: Cell = [0, 1].map(Number);
[game.play(anyCell), formatCell(anyCell, [3, 3]), replay([anyCell, 'h8'], presets.gomoku), undoMove(game.toJSON())];
toArrays('X') satisfies ('X' | 'O' | null)[][];
toArrays('X', { symbols: { X: 1, O: -1, empty: 0 } }) satisfies (1 | -1 | 0)[][];
declare const schema: { length: number; [Symbol.iterator](): Iterator<string> };
inspect(schema);
// @ts-expect-error
isReachable(4);
`;

test('results narrow, and what works at run time compiles', () => {
  const options = {
    strict: true,
    noUncheckedIndexedAccess: true,
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es2022.d.ts'],
    types: [],
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name.endsWith('user.mts') ? SOURCE : readFile(name));
  const program = ts.createProgram(['user.mts'], options, host);
  const file = program.getSourceFile('user.mts');
  const faults = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
  expect(file.text).toBe(SOURCE);
  expect(faults.map((fault) => ts.flattenDiagnosticMessageText(fault.messageText, '\n'))).toEqual([]);
});
