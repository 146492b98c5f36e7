// Runs after `npm install` in a checkout, and before `npm pack` and an install from git.
import { execSync } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';

// The runtime's own install script only downloads CUDA libraries, and fails where that is blocked.
// So the runtime is bundled without it, and installing Hustings needs nothing but the npm registry.
const manifest = 'node_modules/onnxruntime-node/package.json';
const runtime = JSON.parse(readFileSync(manifest, 'utf8'));
delete runtime.scripts.postinstall;
writeFileSync(manifest, `${JSON.stringify(runtime, null, 2)}\n`);

execSync('npm run --silent build', { stdio: ['ignore', 2, 2] });
chmodSync('dist/cli/main.js', 0o755);
