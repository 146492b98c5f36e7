import { writeFileSync } from 'node:fs';
import { ruleFileJsonSchema } from '../src/rules/schema.ts';
import { shippedPath } from '../src/shipped.ts';

writeFileSync(shippedPath('rules/rule.schema.json'), `${JSON.stringify(ruleFileJsonSchema(), null, 2)}\n`);
