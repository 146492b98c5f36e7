/** Saves a chart, and shows a cell without leaving the chart. The page reads well without it. */
export const SCRIPT = `
document.documentElement.className = 'scripted';
const dialog = document.querySelector('dialog');
document.addEventListener('click', (event) => {
  if (event.target.matches('dialog, .close')) return dialog.close();
  if (event.target.matches('.save')) return save(event.target.parentNode.querySelector('svg').cloneNode(true));
  const cell = document.getElementById(event.target.closest('svg a')?.getAttribute('href').slice(1));
  if (!cell) return;
  event.preventDefault();
  const [name, sentences, documents] = cell.previousSibling.children;
  const head = cell.closest('.group').querySelector('.head').children;
  dialog.querySelector('h3').textContent = cell.closest('.group').querySelector('b').textContent + ': ' + name.textContent;
  dialog.querySelector('.aside').textContent =
    head[1].textContent + ': ' + sentences.textContent + ' · ' + head[2].textContent + ': ' + documents.textContent;
  dialog.querySelector('.cell').replaceChildren(...cell.cloneNode(true).childNodes);
  dialog.showModal();
  dialog.scrollTop = 0;
});
function save(svg) {
  for (const link of svg.querySelectorAll('a')) link.removeAttribute('href');
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' }));
  link.download = svg.firstChild.textContent.toLowerCase().replace(/[^\\p{L}\\p{N}]+/gu, '-') + '.svg';
  link.click();
}
`;
