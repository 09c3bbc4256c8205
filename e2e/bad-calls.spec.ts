/** What the window adds to `electron/host/bridge.test.ts`: the way in, and the export's dialog. */
import { CALLS } from '#shared/bridge.ts';
import { expect, test } from './support/app.ts';
import { call, moveBankroll, openRound, send } from './support/calls.ts';
import { answerDialogs } from './support/native.ts';

const JUNK = [undefined, null, NaN, 1n, true, 'x'.repeat(5000), [[]], {}, { extra: 1e308 }];

test('the page has each malformed call refused, and nothing changes', async ({ app }) => {
  const page = await app.launch();
  await answerDialogs(app, null);
  await moveBankroll(page);
  const before = await openRound(page, 'goldduke');
  for (const [name, { input }] of Object.entries(CALLS)) {
    const malformed = JUNK.filter((junk) => !input.safeParse(junk).success);
    const replies = await Promise.all(malformed.map((junk) => send(page, name, junk)));
    expect([...new Set(replies.map(({ code }) => code))], name).toEqual(['invalid']);
  }
  expect(await call(page, 'exportHistory')).toBeNull();
  expect(await call(page, 'room')).toEqual(before);
});
