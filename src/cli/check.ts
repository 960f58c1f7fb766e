// kinarow check

import { Examiner } from './examiner.js';
import { type FileFlags, readOptionsFrom } from './flags.js';
import { type Input, NO_LINE, nameOf, openInputs } from './input.js';
import { Report } from './report.js';
import { grouped, print, showProgress } from './terminal.js';

async function checkInput(input: Input, examiner: Examiner, report: Report): Promise<void> {
  for await (const batch of input.batches) {
    const name = nameOf(input, batch);
    report.beginFile(name);
    examiner.judge(name, batch.items);
    await report.flush();
    showProgress(input.fraction(), `${grouped(report.records)} records`);
  }
}

export async function check(inputs: readonly string[], flags: FileFlags): Promise<number> {
  const report = new Report(flags.json === true);
  const examiner = new Examiner(flags, report);
  for (const argument of inputs) {
    const before = report.records;
    for (const input of openInputs(argument, readOptionsFrom(flags)))
      await checkInput(input, examiner, report);
    if (report.records > before) continue;
    report.beginFile(argument);
    report.record({ line: NO_LINE }, { error: 'no records found' });
  }
  for (const line of examiner.readingLines()) report.warning(line);
  await report.flush();
  const totals = [...examiner.rulesLines(), report.summary()];
  await print(`${totals.join('\n')}\n`, flags.json ? process.stderr : process.stdout);
  for (const hint of examiner.hintLines()) report.warning(hint);
  await report.flush();
  return report.status;
}
