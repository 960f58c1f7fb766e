// kinarow check
import { Examiner } from './examiner.js';
import { type FileFlags, readOptionsFrom } from './flags.js';
import { NO_LINE, readInput } from './input.js';
import { type Appraiser, Report } from './report.js';
import { grouped, print, showProgress } from './terminal.js';

export async function check(inputs: string[], flags: FileFlags, appraise?: Appraiser): Promise<number> {
  const report = new Report(flags.json, appraise);
  const examiner = new Examiner(flags, report);
  for (const argument of inputs) {
    const before = report.records;
    for await (const { name, items, fraction } of readInput(argument, readOptionsFrom(flags))) {
      report.beginFile(name);
      examiner.judge(name, items);
      await report.flush();
      showProgress(fraction, `${grouped(report.records)} records`);
    }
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
