import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { shippedPath } from '../../src/shipped.ts';
import { COMMAND, useFolder } from '../support/index.ts';

const file = useFolder();

// The sheets come with the results that they were drawn from, so this holds whatever the network now says.
// It also fails if a change to the draw would make stored sheets unreadable.
it('goes from a folder to a corrected table by the commands of the manual', () => {
  cpSync(shippedPath('examples'), file('examples'), { recursive: true });
  const page = readFileSync(shippedPath('docs/validation.md'), 'utf8');
  const commands = page.replace(/ \\\n +/g, ' ').match(/(?<=^npx hustings ).*/gm);
  const outputs = commands.map((command) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...command.split(' ')], {
      cwd: file('.'),
      encoding: 'utf8',
    });
    expect(status, `${command}\n${stderr}`).toBe(0);
    return stdout;
  });
  expect(commands.map((command) => command.split(' ')[0])).toEqual([
    'analyze',
    'sample',
    'agreement',
    'report',
  ]);
  expect(JSON.parse(readFileSync(file('sheet.xlsx.key.json'), 'utf8')).rows).toHaveLength(150);
  expect(outputs[2]).toMatch(/"cohen_kappa".*"between":"model","group":"New Shore"/);

  const table = parse(readFileSync(file('corrected.csv')), { columns: true, bom: true });
  const nets = table.filter(({ party, aspect, measure }) => party && !aspect && measure === 'net');
  expect(nets).toHaveLength(3);
  for (const row of nets) {
    const figures = ['raw', 'coders', 'corrected', 'corrected_low', 'corrected_high'].map((column) =>
      Number(row[column]).toFixed(2).replace('-', '−'),
    );
    expect(page).toMatch(new RegExp(`${row.party}.*${figures.join('.*')}`));
  }
});
