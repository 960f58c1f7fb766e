// npm run bench [-- section… | all] [--runs n] [--positions connect-four-file]… [--peer solver]…
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { app } from './app.js';
import { large, spellings, variants } from './cliffs.js';
import { batch, connectFour, single, tensors } from './compare.js';
import { openings, peers, perfection } from './connect-four.js';
import { counts } from './count.js';
import { careless, matches } from './matches.js';
import { medianTable } from './measure.js';
import { playouts, renju } from './play.js';
import { census, cold, files, searches } from './processes.js';
import { camera, repairs } from './repair.js';
import { reviews } from './review.js';
import { crowds, fallback, slowRuntimes } from './runtimes.js';
import { punctuality, solving, thinking } from './solve.js';
import { sweep } from './sweep.js';

const USUAL = { app, batch, single, 'connect-four': connectFour, solve: solving, playouts, cold };
const SECTIONS = {
  ...USUAL,
  opponent: thinking,
  punctuality,
  crowds,
  runtimes: slowRuntimes,
  fallback,
  reviews,
  matches,
  careless,
  peers,
  openings,
  perfection,
  tensors,
  renju,
  repairs,
  camera,
  spellings,
  variants,
  large,
  searches,
  census,
  counts,
  files,
  sweep,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '1' },
    positions: { type: 'string', multiple: true, default: [] },
    peer: { type: 'string', multiple: true, default: [] },
    here: { type: 'boolean' },
  },
});
const names =
  positionals.length === 0
    ? Object.keys(USUAL)
    : positionals[0] === 'all'
      ? Object.keys(SECTIONS)
      : positionals;
if (!names.every((name) => name in SECTIONS))
  throw new Error(`the sections are all, ${Object.keys(SECTIONS).join(', ')}`);

if (values.here) await SECTIONS[names[0]](values);
else {
  console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}`);
  // A process for each section, so that its figures do not depend on which ran before it.
  const flags = ['positions', 'peer'].flatMap((name) => values[name].map((value) => `--${name}=${value}`));
  for (const name of names) {
    const run = () =>
      execFileSync(process.execPath, [process.argv[1], name, '--here', ...flags], { encoding: 'utf8' });
    process.stdout.write(medianTable(Array.from({ length: Number(values.runs) }, run)));
  }
}
