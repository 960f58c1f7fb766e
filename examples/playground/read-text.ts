// From typed or pasted text to a position, by the readers that `kinarow check` uses.
import { Game } from 'kinarow';
import { type FileRecord, type GameRecord, type ReadOptions, readRecords } from 'kinarow/formats';
import { positionIn } from './play.js';
import { emptyBoard, type PageRules, type Position, positionOf, Refusal } from './position.js';
import { sentence } from './words.js';

export interface TextReading {
  position: Position;
  /** What the visitor should know of how the text was read. */
  remarks: string[];
}

const EXAMPLE = 'A board looks like XO./.X./..O';

async function recordsIn(text: string, options?: ReadOptions): Promise<FileRecord[]> {
  const records: FileRecord[] = [];
  for await (const record of readRecords(text, options)) records.push(record);
  return records;
}

function isUsable(record: FileRecord): boolean {
  return 'board' in record || 'moves' in record;
}

function playedOut({ moves, players, rules: given }: GameRecord): Position {
  const { rules } = positionOf(emptyBoard(given.shape ?? []), given);
  const game = new Game({
    ...rules,
    first: (rules.first === 'either' && !rules.toMove && players?.[0]) || rules.first,
  });
  for (const [index, move] of moves.entries()) {
    const isOutOfTurn = players && game.toMove && players[index] !== game.toMove;
    const result = isOutOfTurn
      ? { ok: false as const, message: `it is ${game.toMove}'s turn` }
      : game.play(move);
    if (!result.ok) throw new Refusal(`Move ${index + 1} is illegal: ${result.message}.`);
  }
  return positionIn(game, rules);
}

/** Text that states rules brings them along. Any other is judged by those in force. */
export async function readText(text: string, rules: PageRules): Promise<TextReading> {
  let records = await recordsIn(text);
  const remarks: string[] = [];
  if (!records.some(isUsable) && records.some((record) => 'error' in record && record.option === 'shape')) {
    const shaped = await recordsIn(text, { shape: rules.shape });
    if (shaped.some(isUsable)) {
      records = shaped;
      remarks.push(`Read as ${rules.shape.join('×')}, the shape in force.`);
    }
  }
  const [first, ...others] = records.filter((record) => !('warning' in record));
  if (others.length > 0) remarks.push(`This is the first of ${others.length + 1} records.`);
  for (const record of records) if ('warning' in record) remarks.push(sentence(record.warning));
  if (first && 'moves' in first) return { position: playedOut(first), remarks };
  if (first && 'board' in first) return { position: positionOf(first.board, first.rules ?? rules), remarks };
  throw new Refusal(
    `${first && 'error' in first ? sentence(first.summary ?? first.error) : 'There is no board here.'} ${EXAMPLE}`,
  );
}
