import { expect, it } from 'vitest';
import { goldDukeSeating } from '#host/testing/profiles.ts';
import { all, click, launch, open, select, textOf, the } from '#renderer/testing/page.ts';

const isOpen = () => all('region', 'Notes').length > 0;

it('keeps a lesson open through a relaunch, for its own person, until it is left', async () => {
  const folder = await open({ players: ['Noah', 'Mei'], seating: goldDukeSeating });
  await click('Learn');
  await select('Player', 'Mei');
  await click(/Start here/);
  const notes = textOf(the('region', 'Notes'));
  await launch(folder);
  expect(textOf(the('region', 'Notes'))).toBe(notes);
  expect(all('group', 'Mei')).toHaveLength(1);

  await click('Table');
  await launch(folder);
  expect(isOpen()).toBe(false);
  await click('Learn');
  expect(isOpen()).toBe(true);

  await click('Leave');
  await launch(folder);
  await click('Learn');
  expect(isOpen()).toBe(false);
});
