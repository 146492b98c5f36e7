import express, { type RequestHandler, type Response, type Router } from 'express';
import { shippedPath } from '../shipped.ts';

/** The browser itself then sees to it that the page loads nothing from outside, and runs no text as a script. */
const POLICY =
  "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

function setHeaders(response: Response): void {
  response.set({ 'Content-Security-Policy': POLICY, 'X-Content-Type-Options': 'nosniff' });
}

export const sendPage: RequestHandler = (_, response) => {
  setHeaders(response);
  response.sendFile('index.html', { root: shippedPath('web') });
};

/** The page's style and scripts. Like the page, they hold nothing private, and need no key. */
export function pageAssets(): Router {
  const options = { index: false, redirect: false, setHeaders };
  return express
    .Router()
    .use(['web', 'dist/web'].map((folder) => express.static(shippedPath(folder), options)));
}
