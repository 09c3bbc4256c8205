import { expect, test } from 'vitest';
import { reactive } from 'vue';
import { RULEBOOK } from '#engine/games/registry.ts';
import { duelSeating, goldDukeSeating } from '#host/testing/profiles.ts';
import { nextOccupant, draftOf } from './draft.ts';

test.each([goldDukeSeating(['a', 'b'], 'lose'), duelSeating(['a'], 'hd', 'first')])(
  'a $game seating comes back from its draft unchanged',
  (seating) => {
    expect(structuredClone(draftOf(reactive(seating)))).toEqual(seating);
  },
);

test('new seats go to people who are standing, then to computers with names of their own', () => {
  const names = ['baron', 'Countess', 'Marquis', 'Duchess', 'Viscount', 'Regent'].map(
    (title) => `the ${title}`,
  );
  const players = names.map((name) => ({ id: name, name }));
  const draft = goldDukeSeating(names.slice(1));
  for (let added = 0; added < 3; added++)
    draft.seats.push(nextOccupant(draft, { players, rulebook: RULEBOOK }));
  expect(draft.seats.slice(-3)).toEqual([
    { playerId: 'the baron', role: null },
    { computer: 'chart', name: 'The Earl', role: null },
    { computer: 'chart', name: 'The Baron 2', role: null },
  ]);
});
