// Follows one layout through a text.
import { sizeOf } from '../geometry/shape.js';
import { PIECE } from './bytes/source.js';
import { psqReader } from './games/psq.js';
import { sgfReader } from './games/sgf.js';
import { jsonReader } from './json/reader.js';
import type { TextLayout } from './layout.js';
import type { Context, Given, Item } from './reader.js';
import { rowReader } from './row-reader.js';
import { type ByteReader, LineSplitter } from './text/line-splitter.js';

/** Short rows are padded, so with a large shape a few bytes make many cells. */
const MOST_CELLS_A_BATCH = 2 ** 24;

function readerFor(layout: TextLayout, context: Context): ByteReader {
  if ('isList' in layout) return jsonReader(layout, context);
  if (layout.format === 'psq') return new LineSplitter(psqReader(context));
  if (layout.format === 'sgf') return new LineSplitter(sgfReader(layout, context));
  return new LineSplitter(rowReader(layout, context));
}

export class TextReading {
  readonly reader: ByteReader;
  private readonly items: Item[];
  private readonly step: number;

  constructor(
    readonly layout: TextLayout,
    given: Given,
  ) {
    this.items = [{ layout }];
    this.reader = readerFor(layout, { ...given, emit: (item) => this.items.push(item) });
    const size = sizeOf(given.options.shape ?? []);
    this.step = Math.max(16, Math.min(PIECE, Math.floor(MOST_CELLS_A_BATCH / size)));
  }

  /** The items that a piece completes, in batches of bounded size. */
  *read(piece: Uint8Array): Generator<Item[]> {
    for (let at = 0; at < piece.length; at += this.step) {
      this.reader.push(piece.subarray(at, at + this.step));
      if (this.items.length > 0) yield this.takeItems();
    }
  }

  takeItems(): Item[] {
    return this.items.splice(0);
  }
}
