// Lets `npm start` and `npm test` run in a fresh clone: installs and builds whatever is missing or stale.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
// Standard output is kept for the command's results.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

if (!changed('node_modules/.package-lock.json')) run('npm ci --include=dev');
const built = changed('dist/cli/main.js');
if (readdirSync('src', { recursive: true }).some((name) => changed(`src/${name}`) > built))
  run('npm run --silent build');
