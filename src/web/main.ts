/// <reference lib="dom" />
/** The entry point of the page that the server shows at `/`. */
import { byId } from './dom.ts';
import { watchJobs } from './jobs.ts';
import { drawReading, startReading } from './reading.ts';
import { startUploads } from './upload.ts';
import { type Words, words } from './words.ts';

function draw(): void {
  document.documentElement.lang = picker.value;
  for (const element of document.querySelectorAll<HTMLElement>('[data-say]'))
    element.textContent = String(words()[element.dataset.say as keyof Words]);
  drawReading();
  watchJobs();
}

const picker = byId<HTMLSelectElement>('language');
picker.value = localStorage.getItem('language') ?? (navigator.language.startsWith('ru') ? 'ru' : 'en');
picker.onchange = () => {
  localStorage.setItem('language', picker.value);
  draw();
};
byId('unlock').onsubmit = (event) => {
  event.preventDefault();
  byId('unlock').hidden = true;
  draw();
};
startReading();
startUploads();
draw();
