/**
 * Lists the lower-case words of some spelling dictionaries that the pack's common words lack. One that they
 * also have as a name is written with a capital.
 * Usage, with Debian's wamerican and wbritish: rare-words.ts /usr/share/dict/{american,british}-english
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { commonWords, shippedPath } from '../src/shipped.ts';
import { keysOf } from '../src/text/morphology.ts';
import { fold } from '../src/text/words.ts';

const linesOf = (path: string): string[] => readFileSync(path, 'utf8').split('\n');
const common = new Set(commonWords());
const listed = process.argv.slice(2).flatMap(linesOf);
const words = new Set(listed.filter((word) => /^\p{Ll}{2,}$/u.test(word)).map(fold));
// A plural is found through its singular.
const isPlural = (word: string): boolean => keysOf(word).some((key) => key !== word && words.has(key));
const proper = new Set(listed);
const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);
const rare = [...words]
  .filter((word) => !common.has(word) && !isPlural(word))
  .sort()
  .map((word) => (proper.has(capitalised(word)) ? capitalised(word) : word));
writeFileSync(shippedPath('rules/en/rare-words.txt'), `${rare.join('\n')}\n`);
