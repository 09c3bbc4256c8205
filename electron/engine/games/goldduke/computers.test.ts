import { expect, test } from 'vitest';
import { Deck } from '#engine/cards/deck.ts';
import { Coach } from '#engine/coach.ts';
import { ENGINES } from '#engine/games/registry.ts';
import { SetDeal } from '#engine/random.ts';
import { goldDukePosition, seeded } from '#engine/testing/positions.ts';
import { GOLDDUKE_CHARTS, GOLDDUKE_RETURNS } from '#engine/testing/reference.ts';
import { playRound } from '#engine/testing/rounds.ts';
import { goldDukeSetup } from '#engine/testing/setups.ts';
import { GOLDDUKE_COMPUTERS, TIE_RULES } from '#shared/games/goldduke/types.ts';
import { createGoldDukeComputer } from './computers.ts';
import { Table } from './dealer.ts';
import { GoldDukeDealer } from './goldduke-dealer.ts';
import { GoldDukeSolver } from './solver/solver.ts';

const solver = new GoldDukeSolver();

test('chart follows the chart for the rule in force, and dealer draws on 19 or less', () => {
  const chart = createGoldDukeComputer('chart', 'Ada', solver);
  const dealer = createGoldDukeComputer('dealer', 'Bea', solver);
  for (let up = 2; up <= 11; up++) {
    for (let total = 4; total < 24; total++) {
      for (const ties of TIE_RULES) {
        const position = goldDukePosition([], up, { total, ties });
        const drawsTo = GOLDDUKE_CHARTS[ties][up - 2];
        expect(chart.howManyCardsDoYouWant(position)).toBe(total <= drawsTo ? 1 : 0);
        expect(dealer.howManyCardsDoYouWant(position)).toBe(total <= 19 ? 1 : 0);
      }
    }
  }
});

test.each(GOLDDUKE_COMPUTERS)('%s, at a real table, earns its exact return', (kind) => {
  const rounds = 200_000;
  const player = createGoldDukeComputer(kind, 'Ada', solver);
  const { dealer } = new Table(new GoldDukeDealer(new Deck(seeded(kind))), [player]);
  let gain = 0;
  for (let round = 0; round < rounds; round++) {
    player.cash = 1000;
    const [{ net, bet }] = dealer.dealHand();
    gain += net / bet;
  }
  expect(Math.abs(gain / rounds - GOLDDUKE_RETURNS.push[kind])).toBeLessThan(4 / Math.sqrt(rounds));
});

test('neither the hidden card nor the seed changes advice or a computer’s move', () => {
  const coach = new Coach(ENGINES);
  const setup = goldDukeSetup(2);
  const dealerTotals = new Set();
  const opinions = ['2', '5', '9', 'K', 'A'].map((hidden) => {
    const play = (answers) => {
      const deal = new SetDeal(['10H', '4H', '8H', '9H', hidden, '10S']);
      return playRound(setup, seeded(hidden), answers, deal);
    };
    dealerTotals.add(play([0, 0]).progress.events.find(({ type }) => type === 'reveal').total);
    return [[], [0]].map((answers) => {
      const { position } = play(answers).progress.question;
      const moves = GOLDDUKE_COMPUTERS.map((kind) => coach.move(kind, position));
      return { advice: coach.advise(position), moves };
    });
  });
  expect(dealerTotals.size).toBe(5);
  for (const opinion of opinions) expect(opinion).toEqual(opinions[0]);
});
