/**
 * Times the commands, endpoints and library calls that `npm run bench` leaves out, on a small and a large input.
 * Usage, after a build: npx tsx scripts/bench/commands.ts [NAME...]
 * A name picks the rows that begin with it, such as `lexicon` or "reviews train".
 */
import { renderTable } from '../../src/cli/table.ts';
import { messageOf } from '../../src/errors.ts';
import { ENDPOINTS } from './commands/endpoints.ts';
import { LEARNING } from './commands/learning.ts';
import { READING } from './commands/reading.ts';
import { SUMMING } from './commands/summing.ts';

const all = [...READING, ...SUMMING, ...LEARNING, ...ENDPOINTS];
const picked = process.argv.slice(2);
const unknown = picked.find((start) => !all.some(({ name }) => name.startsWith(start)));
if (unknown) throw new Error(`No row begins with "${unknown}": ${all.map(({ name }) => name).join('; ')}.`);

const lines = [];
for (const { name, sizes, unit, time } of all) {
  if (picked.length > 0 && !picked.some((start) => name.startsWith(start))) continue;
  console.error(name);
  const [few, many] = sizes.map((size) => size.toLocaleString('en'));
  const figures = await time().then(
    (times) => times.map((figure) => figure?.toFixed(figure < 0.1 ? 3 : 2) ?? ''),
    (error) => {
      console.error(messageOf(error));
      process.exitCode = 1;
      return ['failed', '', ''];
    },
  );
  lines.push([name, `${few} and ${many} ${unit}`, ...figures]);
}
console.log(renderTable(['work', 'inputs', 'small, s', 'large, s', 'library on the large, s'], lines));
