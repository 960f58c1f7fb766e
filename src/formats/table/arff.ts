// Weka's ARFF: a header of attributes, then comma-separated rows.
import { type Context, FileError, type LineReader } from '../reader.js';
import { sampling } from '../sample.js';
import { tableReader } from './reader.js';

const MOST_ATTRIBUTES = 2 ** 20;

export function arffReader(context: Context): LineReader {
  const names: string[] = [];
  let data: LineReader | undefined;
  return {
    line(text, number) {
      const start = text.trimStart();
      if (start[0] === '%') return;
      if (data && start[0] === '{')
        throw new FileError('sparse ARFF rows are not supported; save the file in full', number);
      if (data) return data.line(text, number);
      const attribute = /^@attribute\s+(?:'([^']*)'|"([^"]*)"|([^\s{]+))/i.exec(start);
      if (attribute && names.push(attribute[1] ?? attribute[2] ?? attribute[3]) > MOST_ATTRIBUTES)
        throw new FileError(`the file has more than ${MOST_ATTRIBUTES} attributes`, number);
      if (/^@data\b/i.test(start)) data = sampling((sample) => tableReader(sample, ',', context, names));
      else if (names.length > 0 && !attribute && start !== '')
        context.emit({ line: number, error: 'this line is above @data, but is no @attribute' });
    },
    end() {
      if (!data) throw new FileError('the ARFF file has no @data line', 1);
      data.end();
    },
  };
}
