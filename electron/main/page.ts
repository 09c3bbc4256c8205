/** Where the page comes from: `app://goldduke/`, which serves the built renderer and no more. */
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol } from 'electron';

const APP_URL = 'app://goldduke/';
const RENDERER_FOLDER = join(import.meta.dirname, '../renderer');

/** `npm run dev` serves the page from Vite. A built app never reads this variable. */
const DEV_SERVER = import.meta.env.DEV ? process.env['ELECTRON_RENDERER_URL'] : undefined;

export const PAGE_URL = DEV_SERVER ?? APP_URL;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

/** `app://` has no origin that `URL` knows of, so this compares the parts. */
export function isOwnAddress(address: string): boolean {
  const own = new URL(PAGE_URL);
  const other = URL.parse(address);
  return other?.protocol === own.protocol && other.host === own.host;
}

/** The parser has resolved each `..`, and nothing is decoded afterwards, so no path leads out. */
async function respond({ url }: Request): Promise<Response> {
  const { pathname } = new URL(url);
  const file = join(RENDERER_FOLDER, pathname === '/' ? 'index.html' : pathname);
  const type = CONTENT_TYPES[extname(file)];
  const data = type && isOwnAddress(url) && (await readFile(file).catch(() => null));
  if (!data) return new Response(null, { status: 404 });
  return new Response(data, {
    headers: {
      'Content-Type': type,
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      'X-Content-Type-Options': 'nosniff',
    },
  });
}

/** Must be called before the app is ready. */
export function servePage(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  app.once('ready', () => protocol.handle('app', respond));
}
