// One game a line: column digits such as 4453, or points such as h8 i9.
import { type Move, type Preset, presets } from '../../index.js';
import { quote } from '../../text.js';
import { type Context, FileError, isComment, type Line, type LineReader, skipTitle } from '../reader.js';
import { countOf, mostly } from '../sample.js';
import { moveTableOf } from './move-table.js';
import { pointsIn } from './points.js';

interface Notation {
  rules: Preset;
  /** What a game looks like, for a message. */
  name: string;
  read(text: string): Move[] | undefined;
}

function rulesFor(preset: Preset, { options }: Context): Preset {
  if (options.shape && options.shape.length !== 2)
    throw new FileError('a list of moves needs a flat board; check --shape', 1);
  return { ...preset, shape: options.shape ?? preset.shape };
}

function points(games: readonly string[], context: Context): Notation {
  const rules = rulesFor(presets.gomoku, context);
  if (games.length > 2 && games.every((game) => pointsIn(game)?.length === 1))
    throw new FileError('every line has one move; write each game on one line', 1);
  const read = (text: string): Move[] | undefined =>
    pointsIn(text)?.map(([column, row]) => [rules.shape[0] - row, column]);
  return { rules, name: 'points such as h8 i9', read };
}

function digitsIn(text: string): number[] | undefined {
  if (!/^[\d\s,;"]+$/.test(text)) return undefined;
  const groups = text.match(/\d+/g) ?? [''];
  // Apart, a column may have two digits.
  if (groups.length > 1) return groups.every(({ length }) => length <= 2) ? groups.map(Number) : undefined;
  return Array.from(groups[0], Number);
}

function drops(games: readonly string[], context: Context): Notation {
  const rules = rulesFor(presets.connectFour, context);
  const columns = rules.shape[1];
  const [zeros, lasts] = [0, columns].map((digit) =>
    countOf(games, (game) => digitsIn(game)?.includes(digit)),
  );
  let base = context.options.columnBase;
  if (base === undefined && zeros > 0 && lasts > 0 && Math.max(zeros, lasts) < 3 * Math.min(zeros, lasts))
    throw new FileError(
      `both 0 and ${columns} occur as columns; give --column-base 0 or 1, or a wider --shape`,
      1,
    );
  if (zeros !== lasts) base ??= zeros > lasts ? 0 : 1;
  function read(text: string): Move[] | undefined {
    const digits = digitsIn(text);
    // Until a game touches the first or the last column, both countings give it the same verdict.
    base ??= digits?.includes(0) ? 0 : digits?.includes(columns) ? 1 : undefined;
    return digits?.map((digit) => digit - (base ?? 1));
  }
  return { rules, name: 'column digits', read };
}

/** `sample` is the lines at the start of the file that are not blank or comments. */
export function moveListReader(sample: readonly Line[], context: Context): LineReader {
  const { titles, header, games, movesIn, width } = moveTableOf(sample, context);
  const { rules, name, read } = (mostly(games, (game) => /[a-z]\d/i.test(game)) ? points : drops)(
    games,
    context,
  );
  return {
    line(text, line) {
      if (titles.some(({ number }) => number === line)) return skipTitle(context, text, line);
      if (!/[^\s,;]/.test(text) || isComment(text) || text === header?.text) return;
      const game = movesIn(text);
      const moves = game === undefined ? undefined : read(game);
      if (moves) context.emit({ line, moves, rules });
      else if (game === undefined)
        context.emit({ line, error: `the line does not have the ${width} fields that the others have` });
      else context.emit({ line, error: `${quote(game.trim())} is not a list of ${name}` });
    },
    end() {},
  };
}
