import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import * as main from 'kinarow';
import * as formats from 'kinarow/formats';
import ts from 'typescript';
import { expect, test } from 'vitest';

const sources = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
const isInMainEntry = (file) => !['element', 'solve', 'formats', 'cli'].includes(file.split(sep)[0]);

test('the exports are these', () => {
  expect(Object.keys(main).sort().join(' ')).toBe(
    'Game KinarowError canonical census checkMove countLines countMoveOrders countPositions findLines findMoves forbiddenMoves formatBoard formatCell formatMoves getBackend inspect isReachable linesToSvg parseBoard parseMoves playMove positions presets randomBoards readTensor repair replay setBackend startGame threats toArrays toSvg undoMove validTicTacToe validateBatch verdicts winningLines',
  );
  expect(Object.keys(formats).sort()).toEqual(['formats', 'readRecords']);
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
    ts
      .preProcessFile(readFileSync(join('src', file), 'utf8'))
      .importedFiles.filter(({ fileName }) => {
        if (fileName.startsWith('node:')) return flow[rankOf(file)] !== 'cli';
        return fileName.startsWith('.') && rankOf(join(dirname(file), fileName)) > rankOf(file);
      })
      .map(({ fileName }) => `${file} imports ${fileName}`),
  );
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
