// Stands in for an inference process: it answers with each task's text, and dies on the text "poison".
// Given a lock, only the first process can start.
import { writeFileSync } from 'node:fs';

process.on('uncaughtException', () => process.exit(1));
process.on('message', ({ setup, batch, tasks }) => {
  if (setup?.lock) writeFileSync(setup.lock, '', { flag: 'wx' });
  if (setup) return process.send({ loaded: { model: {}, rules: {} } });
  if (tasks.some(({ text }) => text === 'poison')) return process.kill(process.pid, 'SIGKILL');
  setTimeout(
    () => process.send({ batch, outcomes: tasks.map(({ text }) => ({ text, size: tasks.length })) }),
    2,
  );
});
