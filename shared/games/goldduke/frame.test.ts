import { expect, test } from 'vitest';
import { goldDukeSetup } from '#engine/testing/setups.ts';
import { resultsOf } from '#shared/round.ts';
import { goldDukeFrame } from './frame.ts';
import { playThrough } from '#engine/testing/rounds.ts';

const games = Array.from(
  { length: 60 },
  (_, index) => playThrough(goldDukeSetup(1 + (index % 7)), index).stages,
);
const rounds = games.map((stages) => stages.at(-1));
const totalsOf = ({ dealer, hands }) => [dealer, ...hands].map(({ total }) => total);

test('at each question the frame shows the position asked, though the round is known to its end', () => {
  for (const stages of games) {
    for (const { events, question } of stages.slice(0, -1)) {
      const { turn, hands, dealer } = goldDukeFrame(stages.at(-1), events.length);
      expect(turn).toBe(question.seat);
      expect(hands[turn].total).toBe(question.position.total);
      expect(hands[turn].cards).toHaveLength(question.position.hand.length);
      expect([dealer.total, dealer.cards[0].face]).toEqual([question.position.up, null]);
    }
  }
});

test('a total waits for its card to land, and money for the chips', () => {
  for (const round of rounds) {
    for (const shown of round.events.keys()) {
      const underWay = goldDukeFrame(round, shown, 1);
      expect(totalsOf(underWay)).toEqual(totalsOf(goldDukeFrame(round, shown)));
      expect(underWay.cash).toEqual(round.setup.seats.map(({ cash }) => cash));
      expect(underWay.results !== null).toBe(shown === round.events.length - 1);
    }
  }
});

test('the last frame is the settlement, with every card face up', () => {
  for (const round of rounds) {
    const { hands, cash, dealer, turn } = goldDukeFrame(round, round.events.length);
    expect(hands.map(({ total }) => total)).toEqual(resultsOf(round).map(({ total }) => total));
    expect(cash).toEqual(resultsOf(round).map((result) => result.cash));
    expect(dealer.cards.every(({ face }) => face)).toBe(true);
    expect(turn).toBeNull();
  }
});
