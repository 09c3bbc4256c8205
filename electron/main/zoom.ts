/** The menu's shortcuts go by a key's place on an American keyboard. These go by what it types. */
import type { Input, WebContents } from 'electron';

/** The same step as the menu's. */
const STEP = 0.5;

function levelAfter({ key, code }: Input, level: number): number | null {
  if (key === '+' || key === '=') return level + STEP;
  if (key === '-') return level - STEP;
  return key === '0' || code === 'Digit0' || code === 'Numpad0' ? 0 : null;
}

export function handleZoomKeys(page: WebContents): void {
  page.on('before-input-event', (event, input) => {
    const command = process.platform === 'darwin' ? input.meta : input.control;
    // Windows reports AltGr as Ctrl and Alt.
    if (input.type !== 'keyDown' || !command || input.alt) return;
    const level = levelAfter(input, page.getZoomLevel());
    if (level === null) return;
    // The menu would otherwise zoom a second time.
    event.preventDefault();
    page.setZoomLevel(level);
  });
}
