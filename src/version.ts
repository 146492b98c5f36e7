import { readFileSync } from 'node:fs';
import { shippedPath } from './shipped.ts';

export const VERSION: string = JSON.parse(readFileSync(shippedPath('package.json'), 'utf8')).version;
