import { expect, test } from 'vitest';
import { BLACKJACK_RULES } from '#shared/games/blackjack/rules.ts';
import { NEW_DECK } from '#engine/cards/deck.ts';
import { sizeOf } from '#engine/cards/shoe.ts';
import { randomFrom } from '#engine/testing/rounds.ts';
import { randomlyTwisted } from '#engine/testing/setups.ts';
import { BlackjackTable } from '../table.ts';
import { roundValue } from './round-value.ts';

const BET = 10;

/** It makes every kind of move, and hits low hands often enough to reach a Charlie. */
function plan({ total, soft }, up, legal) {
  const wishes = [
    'split',
    (total === 12 || total === 13) && up >= 10 && 'surrender',
    (total === 5 || total === 12 || total === 14) && 'double',
    total < (soft ? 19 : 15) && 'hit',
    'stand',
  ];
  return wishes.find((move) => legal.includes(move));
}

/** The real table's mean result over every order of the cards, by dealing each in turn. */
function meanAtTable(rules, full) {
  const order = [];
  let [left, chance, dealt] = [full, 1, 0];
  const shoe = {
    left: 52 * rules.decks,
    leftByPoints: () => [...left],
    nextCard() {
      const card = (order[dealt++] ??= left.findIndex((copies) => copies > 0));
      chance *= left[card] / sizeOf(left);
      left[card]--;
      return NEW_DECK.find(({ points }) => points === card + 2);
    },
  };
  const table = new BlackjackTable(rules, shoe, (_, position) =>
    position.step === 'play' ? plan(position, position.up, position.legal) : 'decline',
  );
  let mean = 0;
  do {
    [left, chance, dealt] = [[...full], 1, 0];
    const [{ net }] = table.playRound([{ bet: BET, cash: 1000 }]);
    mean += (chance * net) / BET;
    for (let next = -1; next < 0 && order.length > 0;) {
      const last = order.pop();
      left[last]++;
      next = left.findIndex((copies, card) => card > last && copies > 0);
      if (next >= 0) order.push(next);
    }
  } while (order.length > 0);
  return mean;
}

test.each(['ordinary', 'twisted'])(
  'a round is worth just what the real table pays, on random %s rules and small shoes',
  (kind) => {
    const random = randomFrom(23);
    const pick = (items) => items[random.below(items.length)];
    for (let game = 0; game < (kind === 'twisted' ? 12 : 24); game++) {
      const house = Object.fromEntries(
        Object.entries(BLACKJACK_RULES.domains).map(([name, { values }]) => [name, pick(values)]),
      );
      const rules = kind === 'twisted' ? randomlyTwisted(house, random) : house;
      const left = [0, 0, 0, 0, 0, 0, 0, 0, 16, 3].with(pick([0, 0, 1, 1, 2, 4, 6]), 4);
      expect(roundValue(rules, left, plan), JSON.stringify({ rules, left })).toBeCloseTo(
        meanAtTable(rules, left),
        10,
      );
    }
  },
);
