import { expect, test } from 'vitest';
import { createRandom } from '#host/seeds.ts';
import { ENGINES } from '../../games/registry.ts';
import { LIMITS } from '../../money.ts';
import { explainBet } from './bet-reasons.ts';

/** Every win that a bet can bring, with the exceptions that would name it. */
function winsOf(game, { pays, hands }, bet, chips) {
  const wins = [[bet, []]];
  if (game === 'goldduke') return wins;
  wins.push([bet * { '3:2': 1.5, '6:5': 1.2, '2:1': 2 }[pays], ['natural', 'either']]);
  for (let stakes = 2; stakes <= 2 * hands && stakes * bet <= chips; stakes++) {
    wins.push([stakes * bet, ['raise', 'either', ...(stakes > 2 ? ['split'] : [])]]);
  }
  return wins;
}

const partsOf = (message) =>
  message.code === 'common.sentences' ? Object.values(message.values).flatMap(partsOf) : [message];

test.each([
  ['goldduke', {}],
  ['blackjack', {}],
  ['blackjack', { pays: '6:5', hands: 2 }],
  ['blackjack', { pays: '2:1' }],
])('a bet’s reason is true in %s with %j, but for the exception that it names', (game, house) => {
  const [{ payouts, rulebook }, random] = [ENGINES[game], createRandom('reasons')];
  const rules = { ...rulebook.defaults, ...house };
  const stakes = Array.from({ length: 30 }, (_, at) => 10 + 10 * at);
  const kinds = new Set();
  for (let run = 0; run < 1500; run++) {
    const runners = Array.from({ length: 2 + random.below(2) }, (_, at) => {
      const bet = at > 0 && random.below(3) ? stakes[random.below(30)] : null;
      return { name: 'ABC'[at], chips: 300 + 10 * random.below(90), bet };
    });
    const race = { game, rules, limits: LIMITS, roundsLeft: 1 + random.below(2), runners };
    const [bet, { chips }] = [stakes[random.below(30)], runners[0]];
    const facts = { race, seat: 0, payouts, bet, largest: 300, chances: null };
    const [, { code, values }, exception] = partsOf(explainBet(facts));
    const [kind, barring] = [code, exception?.code].map((it) => it?.split('.').at(-1));
    const rival = runners.find(({ name }) => name === values?.name) ?? runners[1];
    const lead = chips - rival.chips;
    const most = Math.max(
      ...(rival.bet ? [rival.bet] : stakes)
        .flatMap((theirs) => winsOf(game, rules, theirs, rival.chips))
        .flatMap(([won, names]) => (names.includes(barring) ? [] : won)),
    );
    const truths = {
      safe: lead - bet > most,
      covers: lead > 0 && lead + bet > most,
      coversAny: lead > 0 && lead + bet > most,
      passes: lead <= 0 && lead + bet > most,
      matches: lead + bet === most,
      doubles: game === 'blackjack' && 2 * bet <= chips && lead + 2 * bet > most,
      holdsBack: lead - bet > -rival.bet,
      swings: lead + bet > -values?.placed && values?.placed === rival.bet,
      keeps: lead > bet,
      reaches: lead + bet > 0 && lead + bet <= 10 && rival.bet === null,
      builds: lead + bet === values?.margin,
      chases: bet === 300 && -lead === values?.gap,
      sits: runners.slice(1).every((other) => other.chips < chips),
      lost: runners.some((other) => other.chips - (other.bet ?? 300) > chips + 300),
      waits: bet === 10,
      best: true,
    };
    expect(truths[kind], JSON.stringify([kind, barring, bet, runners])).toBe(true);
    kinds.add(kind);
  }
  expect(kinds.size).toBeGreaterThan(12);
});
