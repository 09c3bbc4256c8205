import { describe, expect, test } from 'vitest';
import { describeHint } from '#shared/games/advice-text.ts';
import { narrate } from '#shared/games/narration.ts';
import { GAMES } from '#shared/games/registry.ts';
import { resultsOf } from '#shared/round.ts';
import { ENGLISH } from '#shared/words/english.ts';
import { say } from '#shared/words/say.ts';
import { Coach } from '../../engine/coach.ts';
import { engineOf, ENGINES } from '../../engine/games/registry.ts';
import { lastHandRace } from '../../engine/lessons/last-hand.ts';
import { playExamples, playLesson } from './lesson-hands.ts';

const coach = new Coach(ENGINES);
const LESSONS = GAMES.flatMap((game) =>
  engineOf(game).course.lessons.map((lesson) => [lesson.id, game, lesson]),
);
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);

/** A number up to an ace's names a card. These are the games' targets and limits. */
const IN_THE_RULES = { goldduke: [20, 24], 'twenty-one': [21], blackjack: [17, 21] };

test('there are fifteen lessons, each with an id of its own', () => {
  expect(new Set(LESSONS.map(([id]) => id)).size).toBe(15);
});

describe.each(LESSONS)('%s', (_, game, lesson) => {
  test('teaches the coach’s moves, and says only what is on the table', async () => {
    const all = await playLesson(ENGINES[game], lesson, { name: 'Ada', playerId: null }, coach);
    const seen = [...IN_THE_RULES[game]];
    let cash = all[0].step.round.setup.seats[0].cash;
    for (const [index, hand] of lesson.hands.entries()) {
      const steps = all.filter(({ step }) => step.hand === index);
      const { round } = steps[0].step;
      const result = resultsOf(round).at(hand.stacks ? -1 : 0);
      expect.soft(result.outcome, hand.cards).toBe(hand.outcome);
      cash = (hand.stacks?.at(-1).cash ?? cash) + result.net;
      expect.soft(result.cash, 'the chips carry on').toBe(cash);
      if (hand.stacks) expect.soft(cash, 'first place').toBeGreaterThan(resultsOf(round)[0].cash);
      expect
        .soft(steps.at(-1))
        .toMatchObject({ step: { shown: round.events.length, endsHand: true }, right: null });

      for (const { step, right, correction } of steps) {
        const { question, shown } = step;
        const said = say(step.say);
        if (hand.stacks) {
          const race = lastHandRace({ ...round, events: round.events.slice(0, shown) });
          const { bet } = hand.stacks.at(-1);
          if (question) expect.soft(coach.adviseMove(race, question).best.answer, said).toBe(right);
          if (step.choices) {
            const costs = step.choices.map(({ values }) => coach.adviseBet(race, values.bet).given);
            const free = costs.filter(({ cost }) => cost === 0).map((each) => each.bet);
            expect.soft([free, step.choices[right].values.bet], said).toEqual([[bet], bet]);
          }
        } else if (question) {
          const { position, stake } = question;
          const { choices } = coach.advise(position);
          const free = choices.filter(({ cost }) => cost === 0).map(({ answer }) => answer);
          expect.soft(free, said).toContainEqual(right);
          // The coach at the table must not scold what a lesson taught.
          const standard = lesson.id.endsWith('true-count') ? 'count' : 'chart';
          expect.soft(coach.hint({ position, standard }).advised.answer, said).toEqual(right);
          const { verdict, reason } = describeHint(position, correction.hint, stake);
          expect
            .soft(
              `${say(verdict)} ${say(correction.reason ?? reason)}`,
              'the move, and then a reason',
            )
            .toMatch(/^[^.]+\. .+\.$/);
          // Nobody is left to guess between equally good moves.
          if (free.length > 1) expect.soft(said).toContain('Press');
        }
        if (step.choices) expect.soft(step.choices[right], said).toBeDefined();

        seen.push(...narrate(round).slice(0, shown).flatMap(numbersIn));
        const typed = `${ENGLISH[step.say.code]} ${ENGLISH[correction?.reason?.code]}`.replace(
          /{.*?}/g,
          '',
        );
        expect.soft(typed, 'a chance or a sum is typed').not.toMatch(/[%$]/);
        const strangers = numbersIn(typed).filter(
          (number) => number > 11 && !seen.includes(number),
        );
        expect.soft(strangers, said).toEqual([]);
      }
    }
    const messages = all.flatMap(({ step, correction }) => [
      ...[step.say, correction?.reason ?? []].flat(),
      ...step.notes.flat(),
    ]);
    expect(messages.map(say).join()).not.toMatch(/NaN|undefined/);

    // Three minutes, at 160 words a minute and three seconds a step.
    const words = all.flatMap(({ step }) => say(step.say).split(' ')).length;
    expect((words / 160) * 60 + all.length * 3).toBeLessThan(180);
  });
});

test('the chart lesson’s three lines are the whole chart', () => {
  const { chart } = coach.strategy({ game: 'goldduke', topic: { ties: 'push' } });
  const changes = chart.filter(({ drawsTo }, index) => drawsTo !== chart[index - 1]?.drawsTo);
  expect(changes.map(({ up }) => up)).toEqual([2, 4, 10]);
});

test.each([
  ['goldduke', {}, [10, -10, 0]],
  ['goldduke', { ties: 'lose' }, [10, -10, -10]],
  ['twenty-one', {}, [10, 10, -10]],
  ['twenty-one', { mode: 'hd', lead: 'first' }, [10, 10, -10]],
  ['blackjack', { surrender: true }, [10, -10, 15]],
  ['blackjack', { decks: 1, pays: '6:5', peek: false, soft17: 'hit' }, [10, -10, 12]],
])('the examples of %s follow the house rules %o', (game, changes, nets) => {
  const examples = playExamples(ENGINES[game], { ...engineOf(game).rulebook.defaults, ...changes });
  expect(examples.map(({ round }) => resultsOf(round)[0].net)).toEqual(nets);
});
