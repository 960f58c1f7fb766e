// kinarow lines
import { cellName, type Shape, shapeName } from '../geometry/shape.js';
import { type Cell, countLines, type LineOptions, linesToSvg, winningLines } from '../index.js';
import { lineLength, readRules } from '../rules/rules.js';
import { type RuleFlags, shapedRulesFrom } from './flags.js';
import { grouped, print, printLines, table, toJson } from './terminal.js';

export interface LinesFlags extends RuleFlags, LineOptions {
  list?: boolean;
  svg?: boolean;
}

function* listed(all: Iterable<Cell[]>, { json }: LinesFlags): Generator<string> {
  for (const line of all) yield json ? JSON.stringify(line) : line.map(cellName).join(' ');
}

export async function lines(flags: LinesFlags): Promise<void> {
  const rules = shapedRulesFrom(flags);
  const { faces = false, upToSymmetry = false } = flags;
  const shape = rules.shape as Shape;
  const k = lineLength(readRules(rules), shape);
  if (flags.svg) return print(linesToSvg(rules, { faces, upToSymmetry }));
  if (flags.list) return printLines(listed(winningLines(rules, { faces, upToSymmetry }), flags));
  if (flags.json)
    return print(
      `${toJson({ shape, k, faces, upToSymmetry, count: countLines(rules, { faces, upToSymmetry }) })}\n`,
    );
  const row = (name: string, onFaces: boolean): string[] => [
    name,
    ...[false, true].map((reduced) => grouped(countLines(rules, { faces: onFaces, upToSymmetry: reduced }))),
  ];
  const rows =
    shape.length === 3 || faces
      ? [row('in the box', false), row('on its faces', true)]
      : [row('on the board', false)];
  return print(
    table([[`${shapeName(shape)}, ${k} in a row`, 'lines', 'up to symmetry'], ...rows.slice(Number(faces))]),
  );
}
