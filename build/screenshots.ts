/** Takes the pictures in `docs/images` from the real window. The same seeds deal the same cards. */
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { App } from '../e2e/support/app.ts';
import { call } from '../e2e/support/calls.ts';
import { atRest, bet, button, draw, playTurn, turnOf } from '../e2e/support/table.ts';
import { hashOf } from '../electron/host/seeds.ts';
import type { Seating } from '../shared/table.ts';

const SIZE = { width: 1280, height: 800 };

/** Opens a table whose next round comes from this seed. */
async function sitDown(app: App, seating: Seating, seed: string): Promise<void> {
  const { revision } = await call(app.page, 'room');
  await call(app.page, 'openTable', { revision, seating });
  const file = join(app.folder, 'profile.json');
  const profile = JSON.parse(await readFile(file, 'utf8')) as object;
  await writeFile(file, JSON.stringify({ ...profile, nextSeed: hashOf(seed) }));
  await app.page.reload();
}

const SCENES: Record<string, (app: App, page: Page, playerId: string) => Promise<void>> = {
  async lobby(_app, page) {
    await page.reload();
    await button(page, 'GoldDuke').waitFor();
  },

  async goldduke(app, page, playerId) {
    const seats = [
      { computer: 'dealer', name: 'Baron' } as const,
      { playerId },
      { computer: 'chart', name: 'Contessa' } as const,
    ];
    await sitDown(app, { game: 'goldduke', ties: 'push', seats }, 'seed 6775');
    await bet(page, 135);
    await turnOf(page, 'Ada');
  },

  async coach(app, page, playerId) {
    await sitDown(app, { game: 'goldduke', ties: 'push', seats: [{ playerId }] }, 'seed 372');
    await bet(page, 100);
    await button(page, 'Hint').click();
    await page.getByRole('listitem').first().waitFor();
  },

  async 'twenty-one'(app, page, playerId) {
    const { revision } = await call(page, 'room');
    const { players } = await call(page, 'addPlayer', { revision, name: 'Noah' });
    const seating: Seating = {
      game: 'twenty-one',
      mode: 'hd',
      lead: 'alternate',
      seats: [
        { playerId, age: 'adult' },
        { playerId: players[1]?.id ?? '', age: 'adult' },
      ],
    };
    await sitDown(app, seating, 'seed 243');
    await bet(page, 150);
    await playTurn(page, 'Ada', { dependent: 1, attack: 3 });
    await turnOf(page, 'Noah');
    await draw(page, 2, 4);
    await button(page, 'Take it').click({ trial: true });
  },
};

for (const [name, play] of Object.entries(SCENES)) {
  const app = await App.create();
  try {
    const page = await app.launch({ size: SIZE });
    const { revision, players } = await call(page, 'room');
    const playerId = players[0]?.id ?? '';
    await call(page, 'renamePlayer', { revision, playerId, name: 'Ada' });
    await play(app, page, playerId);
    await page.mouse.move(0, 0);
    await atRest(page);
    // The felt's grain makes a PNG several times the size.
    const path = `docs/images/${name}.jpg`;
    await page.screenshot({ path, quality: 88 });
    console.log(path);
  } finally {
    await app.dispose();
  }
}
