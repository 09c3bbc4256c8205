import { expect, test } from 'vitest';
import { reactive } from 'vue';
import { duelSeating, goldDukeSeating } from '#host/testing/profiles.ts';
import { draftOf, nextOccupant, seatingOf } from './draft.ts';

test.each([goldDukeSeating(['a', 'b'], 'lose'), duelSeating(['a'], 'hd', 'first')])(
  'a $game seating comes back from its draft unchanged, and can cross the bridge',
  (seating) => {
    expect(structuredClone(seatingOf(reactive(draftOf(seating))))).toEqual(seating);
  },
);

test('new seats go to people who are standing, then to computers with names of their own', () => {
  const names = ['baron', 'Contessa', 'Marquis', 'Duchess', 'Viscount', 'Regent'];
  const players = names.map((name) => ({ id: name, name }));
  const draft = draftOf(goldDukeSeating(names.slice(1)));
  for (let added = 0; added < 3; added++)
    draft.seats.push({ occupant: nextOccupant(draft, players) });
  expect(draft.seats.slice(-3).map(({ occupant }) => occupant)).toEqual([
    { playerId: 'baron' },
    { computer: 'chart', name: 'Earl' },
    { computer: 'chart', name: 'Baron 2' },
  ]);
});
