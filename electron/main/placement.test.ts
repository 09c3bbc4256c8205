import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fitOnScreen, readPlacement, writePlacement } from './placement.ts';

const box = (x, y, width, height) => ({ x, y, width, height });
const LAPTOP = box(0, 30, 1920, 1050);
const LEFT = box(-2560, 0, 2560, 1440);

test.each([
  ['the first launch is centred', undefined, [LAPTOP], box(320, 125, 1280, 860)],
  ['a place in sight is kept', box(9, 99, 1100, 800), [LAPTOP], box(9, 99, 1100, 800)],
  ['on any monitor', box(-2000, 9, 1100, 800), [LAPTOP, LEFT], box(-2000, 9, 1100, 800)],
  ['its monitor has gone', box(-2000, 9, 1100, 800), [LAPTOP], box(410, 155, 1100, 800)],
  ['its bigger monitor has gone', LEFT, [LAPTOP], LAPTOP],
  ['only a corner shows', box(1900, 1000, 1100, 800), [LAPTOP], box(820, 280, 1100, 800)],
  ['the title bar is out of reach', box(9, -99, 1100, 800), [LAPTOP], box(9, 30, 1100, 800)],
  ['it straddles two', box(-900, 50, 1100, 800), [LAPTOP, LEFT], box(-1100, 50, 1100, 800)],
])('%s', (_case, saved, screens, expected) => {
  expect(fitOnScreen(saved, LAPTOP, screens)).toEqual(expected);
});

function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'goldduke-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('a placement is read back as it was written', () => {
  const folder = emptyFolder();
  const placement = { bounds: LEFT, maximised: true, fullScreen: false };
  expect(readPlacement(folder)).toBeNull();
  writePlacement(folder, placement);
  expect(readPlacement(folder)).toEqual(placement);
});

test.each([
  '',
  '\0\0',
  'null',
  '{}',
  '{"bounds":{"x":"1","y":1,"width":1100,"height":800}}',
  '{"bounds":{"x":1,"y":1,"width":-5,"height":800}}',
])('the damaged placement %j is ignored', (text) => {
  const folder = emptyFolder();
  writeFileSync(join(folder, 'window.json'), text);
  expect(readPlacement(folder)).toBeNull();
});
