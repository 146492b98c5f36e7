// Stands in for an inference process: it answers with each task's text, and dies on the text "poison".
process.on('message', ({ setup, batch, tasks }) => {
  if (setup) return process.send({ loaded: { model: {}, rules: {} } });
  if (tasks.some(({ text }) => text === 'poison')) return process.kill(process.pid, 'SIGKILL');
  setTimeout(
    () => process.send({ batch, outcomes: tasks.map(({ text }) => ({ text, size: tasks.length })) }),
    2,
  );
});
