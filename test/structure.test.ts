import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import * as main from 'kinarow';
import * as formats from 'kinarow/formats';
import * as solver from 'kinarow/solve';
import * as light from 'kinarow/solve/light';
import ts from 'typescript';
import { expect, test } from 'vitest';

const sources = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
const isInMainEntry = (file) => !['element', 'solve', 'formats', 'cli'].includes(file.split(sep)[0]);

const importsOf = (file) =>
  ts.preProcessFile(readFileSync(join('src', file), 'utf8')).importedFiles.map(({ fileName }) => fileName);

test('the exports are these', () => {
  expect(Object.keys(main).sort().join(' ')).toBe(
    'Game KinarowError canonical census checkMove countLines countMoveOrders countPositions findLines findMoves forbiddenMoves formatBoard formatCell formatMoves getBackend inspect isReachable linesToSvg parseBoard parseMoves playMove playOpening positions presets randomBoards readTensor renjuOpening repair replay setBackend startGame startOpening threats toArrays toSvg undoMove validTicTacToe validateBatch verdicts winningLines',
  );
  expect(Object.keys(solver).sort().join(' ')).toBe(
    'analyze analyzeAsync chooseMove chooseMoveAsync chooseOpeningAction chooseOpeningActionAsync rateMoves reviewGame reviewGameAsync solve',
  );
  expect(Object.keys(light)).toEqual(Object.keys(solver));
  expect(Object.keys(formats).sort()).toEqual(['formatGame', 'formats', 'playRecord', 'readRecords']);
});

test('imports follow the flow of data', () => {
  const flow = [
    'helpers',
    'geometry',
    'board',
    'rules',
    'kernel',
    'search',
    'judge',
    'play',
    'openings',
    'repair',
    'generate',
    'count',
    'render',
    'index.ts',
    'element',
    'solve',
    'formats',
    'cli',
  ];
  const rankOf = (file) => Math.max(0, flow.indexOf(file.split(sep)[0].replace(/\.js$/, '.ts')));
  const faults = sources.flatMap((file) =>
    importsOf(file)
      .filter((fileName) => {
        if (fileName.startsWith('node:')) return flow[rankOf(file)] !== 'cli';
        return fileName.startsWith('.') && rankOf(join(dirname(file), fileName)) > rankOf(file);
      })
      .map((fileName) => `${file} imports ${fileName}`),
  );
  expect(faults).toEqual([]);
});

test("the solver's folders import only from those below them", () => {
  const layers = [
    'tasks',
    'moves',
    'roles',
    'proof',
    'book',
    'judgement',
    'gomoku',
    '',
    'analysis',
    'opponent',
    'opener',
    'review',
  ];
  const folderOf = (file) => (file.split(sep).length > 2 ? file.split(sep)[1] : '');
  const inSolver = (file) => file.startsWith(`solve${sep}`);
  const files = sources.filter((file) => inSolver(file) && file !== join('solve', 'index.ts'));
  const faults = files.flatMap((file) =>
    importsOf(file)
      .filter((name) => name.startsWith('.'))
      .map((name) => join(dirname(file), name))
      .filter((other) => inSolver(other) && layers.indexOf(folderOf(other)) > layers.indexOf(folderOf(file)))
      .map((other) => `${file} imports ${other}`),
  );
  expect(files.filter((file) => !layers.includes(folderOf(file)))).toEqual([]);
  expect(faults).toEqual([]);
});

test('a class or a function of the main entry shares its name with no other export', () => {
  const declared = sources.flatMap((file) =>
    Array.from(
      readFileSync(join('src', file), 'utf8').matchAll(/^export (?:async )?(?:class|function\*?) (\w+)/gm),
      ([, name]) => ({ name, file }),
    ),
  );
  const clashes = declared
    .filter(({ file }) => isInMainEntry(file))
    .flatMap((one) =>
      declared
        .filter(({ name, file }) => name === one.name && file !== one.file)
        .map(({ file }) => `${one.name} is in ${one.file} and ${file}`),
    );
  expect(declared.length).toBeGreaterThan(100);
  expect(clashes).toEqual([]);
});

test('no two files of the main entry have one name, but for those of a kind', () => {
  const names = sources.filter(isInMainEntry).map((file) => basename(file));
  expect(names.filter((name, place) => names.indexOf(name) < place).sort()).toEqual(['codes.ts', 'index.ts']);
});
