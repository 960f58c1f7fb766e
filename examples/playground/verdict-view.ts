// The verdict, with the rules that it was reached by.
import type { Rules } from 'kinarow';
import type { Analysis } from './analysis.js';
import { button, byId } from './dom.js';
import type { PageRules } from './position.js';
import { describeRules, GAMES, gameName } from './words.js';

function showWords(tone: string, words: Record<'title' | 'name' | 'rules' | 'message', string>): void {
  byId('verdict').dataset.tone = tone;
  for (const [part, text] of Object.entries(words)) byId(`verdict-${part}`).textContent = text;
  byId('offers').replaceChildren();
}

function headline({ inspection, game }: Analysis): string {
  if (!inspection) return 'Undecided';
  if (!inspection.reachable) return 'Impossible';
  if (inspection.winner) return `${inspection.winner} wins`;
  if (inspection.verdict === 'draw') return 'Draw';
  return game ? `Reachable: ${game.toMove} to move` : 'Reachable';
}

export function showVerdict(analysis: Analysis, rules: PageRules, useRules: (rules: Rules) => void): void {
  const { inspection } = analysis;
  showWords(inspection ? (inspection.reachable ? 'good' : 'bad') : '', {
    title: headline(analysis),
    name: inspection?.verdict ?? 'undecided',
    rules: describeRules(rules),
    message: inspection?.message ?? 'This board needs a longer search than the page allows.',
  });
  const fitting = gameName(rules) ? [] : GAMES.filter(([, { shape }]) => `${shape}` === `${rules.shape}`);
  if (fitting.length > 0)
    byId('offers').append('Judge as', ...fitting.map(([name, game]) => button(() => useRules(game), name)));
}

export function showDamage(reason: string): void {
  showWords('', {
    title: 'Damaged link',
    name: '',
    rules: 'Nothing was judged. Mend the address, or start on the empty board.',
    message: reason,
  });
}
