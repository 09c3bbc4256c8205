import { describe, expect, it } from 'vitest';
import { endingIn } from '#host/testing/deals.ts';
import { duelSeating, editProfile, goldDukeSeating, readProfile } from '#host/testing/profiles.ts';
import { all, bet, betField, choose, click, draw, fill } from '#renderer/testing/page.ts';
import { isDisabled, nameOf, open, playTurn, seat } from '#renderer/testing/page.ts';
import { textOf, texts, the, wait } from '#renderer/testing/page.ts';

const WINNING = endingIn('22 beats 21', [1, 0]);

describe('a bet', () => {
  it('is explained if it is bad, and moves nothing', async () => {
    const folder = await open({ seating: goldDukeSeating, bankrolls: [200] });
    const before = await readProfile(folder);
    for (const [typed, message] of [
      ['9', 'The smallest bet is $10.'],
      ['301', 'The largest bet is $300.'],
      ['12.5', 'A bet is a whole number of dollars.'],
      ['', 'Enter a bet.'],
      ['lots', 'A bet is a whole number of dollars, such as 20.'],
      ['201', 'Noah cannot bet $201 with a bankroll of $200.'],
    ]) {
      await bet(typed);
      expect(texts('alert')).toEqual([message]);
      expect(betField().value).toBe(typed);
    }
    expect(await readProfile(folder)).toEqual(before);
    await fill('Bet', 20);
    expect(texts('alert')).toEqual([]);
  });

  it('is built from chips, and undone step by step', async () => {
    await open({ seating: goldDukeSeating });
    expect(isDisabled(the('button', 'Undo'))).toBe(true);
    for (const [name, amount] of [
      ['Clear', ''],
      ['Add $100', '100'],
      ['Add $25', '125'],
      ['Undo', '100'],
      ['Undo', ''],
      ['Undo', '25'],
    ]) {
      await click(name);
      expect(betField().value).toBe(amount);
    }
    expect(isDisabled(the('button', 'Undo'))).toBe(true);
  });

  it('outlasts a new setting and a new name', async () => {
    await open({ seating: goldDukeSeating });
    await fill('Bet', 77);
    await click('Settings');
    await click('Four-colour deck', 'switch');
    await click('Close');
    await click('Players');
    await click('Rename Noah');
    await fill('New name', 'Ada');
    await click('Save');
    await click('Close');
    expect(seat('Ada')).toContain('Bet $77');
  });
});

describe('an answer', () => {
  const answersIn = async (folder) => (await readProfile(folder)).openRound.answers;

  it('counts once, though it is given again before the host has replied', async () => {
    const folder = await open({ seating: goldDukeSeating, nextSeed: WINNING });
    await bet(25);
    const hit = the('button', 'Hit');
    hit.click();
    hit.click();
    await wait();
    expect(await answersIn(folder)).toEqual([1]);
    expect(texts('alert')).toEqual([]);
  });

  it('is dropped if the room has moved on, which is then shown', async () => {
    const folder = await open({ seating: goldDukeSeating, nextSeed: WINNING });
    await bet(25);
    const { revision } = (await window.goldduke.room()).value;
    await window.goldduke.answer({ revision, seat: 0, answer: 1 });
    await click('Hit');
    expect(await answersIn(folder)).toEqual([1]);
    expect(seat('Noah')).toContain('Total 22');
    expect(texts('alert')).toEqual([]);
  });

  it('is explained if it is a bad count', async () => {
    await open({ seating: duelSeating });
    await click('Deal');
    for (const [typed, message] of [
      ['-1', 'from 0 to 10'],
      ['2.5', 'A count is a whole number'],
      ['11', 'from 0 to 10'],
      ['', 'A count is a whole number'],
    ]) {
      await draw(0, typed);
      expect(textOf(the('alert'))).toContain(message);
    }
    expect(textOf(the('log'))).not.toContain('asks for');
  });
});

it('has the Duke notice a streak, until reactions are turned off', async () => {
  const folder = await open({ seating: goldDukeSeating });
  for (const bankroll of ['1,025', '1,050', '1,075']) {
    expect(textOf()).not.toContain('in a row');
    await editProfile(folder, (profile) => (profile.nextSeed = WINNING));
    await bet(25);
    await click('Hit');
    await click('Stand');
    expect(seat('Noah')).toContain(`Bankroll $${bankroll}`);
  }
  expect(textOf().match(/Noah has won 3 in a row\. The Duke says/g)).toHaveLength(1);
  expect(document.querySelectorAll('.bubble')).toHaveLength(1);
  await click('Settings');
  await click('Reactions', 'switch');
  await click('Close');
  expect(document.querySelectorAll('.bubble')).toHaveLength(0);
  expect(textOf()).not.toContain('The Duke says');
  expect(seat('Noah')).toContain('3 in a row');
});

describe('a match', () => {
  const RECKLESS = { attack: 10, extras: true };
  const CAUTIOUS = { attack: 0 };

  it.each([
    ['Regular', '14.10', /^Attack card, plus \d+$/],
    ['Decimal cards (HD)', '15.97', /^Attack card, plus \d+(\.\d{1,3})?$/],
  ])('of two people in %s mode is played out, and another begun', async (mode, edge, card) => {
    await open({ players: ['Noah', 'Mei'], seating: duelSeating });
    await click('Seats');
    expect(textOf(the('status', 'The odds'))).toContain('An even match');
    await choose(mode);
    await choose('Youth', the('group', 'Age of seat 2'));
    expect(textOf(the('status', 'The odds'))).toContain(`Seat 2’s edge is ${edge}%`);
    await click('Sit down');

    for (const round of [1, 2, 3, 4]) {
      await fill('Bet', 300);
      expect(texts('alert')).toEqual(round === 4 ? ['Noah would end on −$200 by losing.'] : []);
      await click('Deal');
      for (const name of round % 2 ? ['Noah', 'Mei'] : ['Mei', 'Noah']) {
        await playTurn(name, name === 'Noah' ? RECKLESS : CAUTIOUS);
      }
      expect(textOf()).toContain(`Score 0 – ${round}`);
    }

    const row = the('group', 'attack cards', the('group', 'Noah'));
    const names = all('img', undefined, row).map(nameOf);
    expect(names).toEqual(Array(11).fill(expect.stringMatching(card)));
    expect(names.some((name) => name.includes('.'))).toBe(mode !== 'Regular');
    expect(textOf(the('alert'))).toMatch(/Mei wins the match\s*Noah −\$200\s*Mei \$2,200/);

    await click('Rebuy and rematch');
    expect(textOf()).toContain('Score 0 – 0');
    expect(seat('Noah')).toContain('Bankroll $1,000');
    expect(seat('Mei')).toMatch(/Youth.*Bankroll \$2,200/);
  });
});
