/** What every game must do, whatever its rules. */
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { explainAdvice, wordsFor } from '#shared/games/advice-text.ts';
import { narrate, narrateQuestion } from '#shared/games/narration.ts';
import { frameOf, GAMES, schemasOf } from '#shared/games/registry.ts';
import { Refusal } from '#shared/refusal.ts';
import { resultsOf } from '#shared/round.ts';
import { breakDown } from './breakdown.ts';
import { Coach } from './coach.ts';
import { engineOf, ENGINES, RULEBOOK } from './games/registry.ts';
import { playRound, playThrough, randomFrom } from './testing/rounds.ts';
import { ANY_SETUP } from './testing/setups.ts';

const coach = new Coach(ENGINES);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** As `randomFrom`, but for one draw. */
function nudged(seed, at) {
  const random = randomFrom(seed);
  let draws = 0;
  return { below: (bound) => (random.below(bound) + (draws++ === at ? bound >> 1 : 0)) % bound };
}

describe.each(GAMES)('%s', (game) => {
  const engine = engineOf(game);
  const forAll = (check, numRuns = 300) =>
    fc.assert(
      fc.property(ANY_SETUP[game], fc.integer(), (setup, seed) => {
        check({ setup, seed, ...playThrough(setup, seed) });
      }),
      { seed: 24, numRuns },
    );
  const questionsOf = (stages) => stages.flatMap(({ question }) => question ?? []);

  it('replays a round the same, and leaves its setup alone', () => {
    forAll(({ setup, seed, answers, played }) => {
      const copy = structuredClone(setup);
      expect(playRound(copy, randomFrom(seed), answers)).toEqual(played);
      expect(copy).toEqual(setup);
    });
  });

  it('only adds events as the answers come', () => {
    forAll(({ stages, last }) => {
      for (const { events } of stages) expect(last.events.slice(0, events.length)).toEqual(events);
    });
  });

  it('refuses an answer that is not legal, and one too many', () => {
    forAll(({ setup, seed, answers, stages }) => {
      const play = (given) => () => playRound(setup, randomFrom(seed), given);
      expect(play([...answers, 0])).toThrow('left over');
      questionsOf(stages).forEach(({ legal }, index) => {
        const others = [...answers, 2, null, 'fold', {}].filter(
          (other) =>
            !JSON.stringify(legal.map((answer) => [answer])).includes(JSON.stringify([other])),
        );
        for (const other of others) {
          expect(play([...answers.slice(0, index), other])).toThrow(Refusal);
        }
      });
    }, 40);
  });

  it('shows nothing that the face-up cards and the answers do not tell', () => {
    const cardsOf = ({ events }) => events.map((event) => engine.cardOf(event)).join();
    let compared = 0;
    forAll(({ setup, seed, answers, stages, last }) => {
      const draws = last.events.filter(({ type }) => type === 'card').length;
      for (let at = 0; at < draws; at++) {
        for (const [given, stage] of stages.entries()) {
          const other = playRound(setup, nudged(seed, at), answers.slice(0, given)).progress;
          if (cardsOf(other) !== cardsOf(stage)) break;
          expect(other).toEqual(stage);
          compared++;
        }
      }
    }, 25);
    expect(compared).toBeGreaterThan(100);
  });

  it('moves each seat’s cash by its net, and only between the seats when they play each other', () => {
    forAll(({ setup, last }) => {
      const results = resultsOf(last);
      expect(results.map(({ bet, cash, net }) => [bet, cash - net])).toEqual(
        setup.seats.map(({ bet, cash }) => [bet, cash]),
      );
      const nets = results.map(({ net }) => net);
      expect(nets.every(Number.isInteger)).toBe(true);
      if (engine.rulebook.against === 'seat') expect(sum(nets)).toBe(0);
    });
  });

  it('checks bets by the limits that it is given', () => {
    const limits = { lowest: 20, highest: 500 };
    const check = (bet) => () => engine.checkBet(bet, { name: 'Ada', cash: 1000 }, limits);
    for (const bet of [20, 500]) expect(check(bet)).not.toThrow();
    expect(check(10)).toThrow('The smallest bet is $20.');
    expect(check(510)).toThrow('The largest bet is $500.');
    expect(engine.largestBet(1000, limits)).toBe(500);
  });

  it('plays by its setup’s limits, whatever the house’s are now', () => {
    const wide = { lowest: 5, highest: 500 };
    forAll(({ setup, seed }) => {
      const betting = (bet, limits) => ({
        ...setup,
        limits,
        seats: setup.seats.map((seat) => ({ ...seat, cash: 5000, bet })),
      });
      for (const bet of [5, 500]) {
        const { last } = playThrough(betting(bet, wide), seed);
        expect(resultsOf(last).map((result) => result.bet)).toEqual(setup.seats.map(() => bet));
      }
      const narrow = (bet) => () => playThrough(betting(bet, { lowest: 20, highest: 50 }), seed);
      expect(narrow(10)).toThrow('The smallest bet is $20.');
      expect(narrow(60)).toThrow('The largest bet is $50.');
    }, 20);
  });

  it('asks what the coach can value, with words for it all', () => {
    forAll(({ setup, stages, last }) => {
      for (const { seat, stake, position, legal } of questionsOf(stages)) {
        const advice = coach.advise(position);
        expect(stake).toBe(setup.seats[seat].bet);
        expect(advice.choices.map(({ answer }) => answer)).toEqual(legal);
        const labels = legal.map((answer) => wordsFor(position, answer).label);
        expect(new Set(labels).size).toBe(legal.length);
        expect(
          explainAdvice(position, coach.hint({ position, standard: 'count' }), stake),
        ).not.toMatch(/undefined|NaN/);
        for (const computer of engine.rulebook.computers) {
          expect(legal).toContainEqual(coach.move(computer, position));
        }
      }
      const sentences = [...narrate(last), ...stages.slice(0, -1).map(narrateQuestion)];
      expect(sentences.join(' ')).not.toMatch(/undefined|NaN|null/);
    }, 30);
  });

  it('folds to the seat that is asked, and at last to the results', () => {
    forAll(({ stages, last }) => {
      for (const { events, question } of stages.slice(0, -1)) {
        expect(frameOf(last, events.length)).toMatchObject({ turn: question.seat, results: null });
      }
      const results = resultsOf(last);
      expect(frameOf(last)).toMatchObject({ results, cash: results.map(({ cash }) => cash) });
    }, 60);
  });

  it('makes only what its schemas let through whole', () => {
    const schemas = schemasOf(game);
    const expectWhole = (kind, value) => expect(schemas[kind].parse(value)).toEqual(value);
    expectWhole('rules', engine.rulebook.defaults);
    forAll(({ setup, answers, stages, played }) => {
      for (const carry of [engine.open(setup.rules), played.carry]) expectWhole('carry', carry);
      for (const answer of answers) expectWhole('answer', answer);
      for (const { position } of questionsOf(stages)) expectWhole('position', position);
    }, 60);
  });

  it.each(['perfect', 'guessing'])('gives a %s player luck that averages zero', (player) => {
    const ROUNDS = 1500;
    const { defaults: rules, seats, roles } = engine.rulebook;
    const seat = { name: '', playerId: null, computer: null, role: roles[0], cash: 1000, bet: 10 };
    const setup = {
      game,
      rules,
      stakes: 'dollars',
      limits: RULEBOOK.bet,
      carry: engine.open(rules),
      seats: Array(seats.lowest).fill(seat),
    };
    const choose =
      player === 'perfect' ? ({ position }) => coach.move(player, position) : undefined;
    const parts = Array.from(
      { length: ROUNDS },
      (_, seed) => breakDown(coach, playThrough(setup, seed * 7919, choose).played, 0).breakdown,
    );
    const mean = (part) => sum(parts.map((each) => each[part])) / ROUNDS;
    const margin = (3.5 * Math.sqrt(sum(parts.map(({ luck }) => luck ** 2)))) / ROUNDS;
    expect(Math.abs(mean('luck'))).toBeLessThan(margin);
    if (player === 'perfect') expect(mean('errors')).toBe(0);
    else expect(mean('errors')).toBeLessThan(-2 * margin);
  });
});
