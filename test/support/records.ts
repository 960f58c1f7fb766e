import { formatBoard } from 'kinarow';
import { readRecords } from 'kinarow/formats';

export async function recordsOf(source, options?) {
  const records = [];
  for await (const record of readRecords(source, options)) records.push(record);
  return records;
}

/** Each record as `line: board`, `line: moves` or `line: error …`. Warnings are left out. */
export async function read(source, options?) {
  return (await recordsOf(source, options))
    .filter((record) => !record.warning)
    .map(
      ({ line, board, moves, error }) =>
        `${line}: ${board ? formatBoard(board) : moves ? moves.join(' ') : `error ${error}`}`,
    );
}

export async function readBoards(source, options?) {
  return (await read(source, options)).map((text) => text.replace(/^\d+: /, ''));
}
