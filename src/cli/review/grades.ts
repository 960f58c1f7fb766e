// How often each player kept the result, over all the games.
import type { GameInfo } from '../../formats/record.js';
import { printable } from '../../text.js';
import { grouped, table } from '../typeset.js';
import { nameOfPlayer } from './as-text.js';
import type { RecordReview } from './record-review.js';

interface Grade {
  moves: number;
  mistakes: number;
  blunders: number;
}

const HEADING = ['Player', 'Moves', 'Mistakes', 'Blunders', 'Kept the result'];

function shareKept({ moves, blunders }: Grade): number {
  return 1 - blunders / moves;
}

export class Grades {
  /** By name, or by mark where a game has no names. */
  private readonly byPlayer = new Map<string, Grade>();

  add({ moves }: RecordReview, info: GameInfo | undefined): void {
    for (const { player, kind } of moves) {
      if (kind === 'pass') continue;
      const name = nameOfPlayer(player, info) ?? player;
      const grade = this.byPlayer.get(name) ?? { moves: 0, mistakes: 0, blunders: 0 };
      this.byPlayer.set(name, grade);
      grade.moves++;
      if (kind === 'mistake') grade.mistakes++;
      if (kind === 'blunder') grade.blunders++;
    }
  }

  /** A table with the best player first, or nothing if no move was reviewed. */
  lines(): string[] {
    const ranked = [...this.byPlayer].sort(([, a], [, b]) => shareKept(b) - shareKept(a));
    const rows = ranked.map(([name, grade]) => [
      printable(name),
      ...[grade.moves, grade.mistakes, grade.blunders].map(grouped),
      // Rounded down, so that only a player with no blunder has 100%.
      `${(Math.floor(1000 * shareKept(grade) + 1e-9) / 10).toFixed(1)}%`,
    ]);
    return rows.length > 0 ? [table(HEADING, rows)] : [];
  }
}
