// npm run bench [-- section… | all] [--positions connect-four-file]
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { garbage, large, spellings } from './cliffs.js';
import { batch, connectFour, single } from './compare.js';
import { census, cold, files, searches } from './processes.js';

const USUAL = { batch, single, 'connect-four': connectFour, cold };
const SECTIONS = { ...USUAL, spellings, garbage, large, searches, census, files };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { positions: { type: 'string' }, here: { type: 'boolean' } },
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
  const flags = values.positions ? ['--positions', values.positions] : [];
  for (const name of names)
    execFileSync(process.execPath, [process.argv[1], name, '--here', ...flags], { stdio: 'inherit' });
}
