import { failure } from '../analyzer/failure.ts';
import type { Row } from '../documents/table.ts';
import { linesOf } from '../documents/text.ts';
import type { Bag } from '../learn/terms.ts';
import { round } from '../stats/vectors.ts';
import type { Side } from './options.ts';

const FEATURE = /^(\d+):(.+)$/;
/** How we name a number. Other programs read it as a comment. */
const LEGEND = /^# feature (\d+) (.+)$/;

/** Whether a line is an SVMlight example, or our legend. "1 10:30 train" is neither. */
export function isSvmlight(line: string): boolean {
  return LEGEND.test(line) || /^[-+]?\d+(?:\.0)?(?:\s+(?:qid|\d+):[-+\d.eE]+)+\s*(?:#|$)/.test(line);
}

/** A feature goes by its name in the legend, so that files which number it differently still agree. */
export async function* readSvmlight(chunks: AsyncIterable<string>): AsyncGenerator<Row & { bag: Bag }> {
  const names = new Map<number, string>();
  let line = 0;
  for await (const whole of linesOf(chunks)) {
    line++;
    const [, number, name] = LEGEND.exec(whole) ?? [];
    if (name) names.set(Number(number), name);
    const [data, ...comment] = whole.split('#');
    if (data.trim() === '') continue;
    const [label, ...cells] = data.trim().split(/\s+/);
    const values = { line, label, text: comment.join('#').trim() };
    const bag: Bag = new Map();
    const wrong = cells.find((cell) => {
      if (cell.startsWith('qid:')) return false;
      const [, column, value] = (FEATURE.exec(cell) ?? []).map(Number);
      const feature = names.get(column) ?? `svmlight:${column}`;
      if (!Number.isFinite(value) || bag.has(feature)) return true;
      bag.set(feature, value);
      return false;
    });
    const fault = Number.isFinite(Number(label)) ? wrong : label;
    const message = `Line ${line} has "${fault?.slice(0, 40)}": expected a class, and each feature once, as 7:0.5.`;
    yield { values, bag, ...(fault !== undefined && failure('invalid_input', message)) };
  }
}

/** The legend, and a line for each example. One with no label has the class 0. */
export function* writeSvmlight<Example extends { text: string; label?: Side }>(
  names: readonly string[],
  examples: readonly Example[],
  bagOf: (example: Example) => Bag,
): Generator<string> {
  const numbers = new Map(names.map((name, at) => [name, at + 1]));
  for (const [name, number] of numbers) yield `# feature ${number} ${name}\n`;
  for (const example of examples) {
    const { text, label } = example;
    const cells = [...bagOf(example)]
      .map(([name, value]) => [numbers.get(name) ?? 0, round(value, 5)])
      .filter(([number]) => number > 0)
      .sort(([a], [b]) => a - b)
      .map((cell) => cell.join(':'));
    const target = label === undefined ? '0' : label === 'positive' ? '+1' : '-1';
    yield `${[target, ...cells, '#', text.replace(/\s+/g, ' ')].join(' ')}\n`;
  }
}
