import { engineOf, ENGINES } from '../games/registry.ts';
import { describe, expect, test } from 'vitest';
import { GAMES } from '#shared/games/registry.ts';
import { narrate } from '#shared/narration.ts';
import { resultsOf } from '#shared/round.ts';
import { Coach } from '../coach.ts';
import { playExamples, playLesson } from './play.ts';

const coach = new Coach(ENGINES);
const LESSONS = GAMES.flatMap((game) =>
  engineOf(game).course.lessons.map((lesson) => [lesson.id, game, lesson]),
);
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);

/** A number up to an ace's names a card. These are the games' targets and limits. */
const IN_THE_RULES = { goldduke: [20, 24], 'twenty-one': [21], blackjack: [17, 21] };

test('there are fourteen lessons, each with an id of its own', () => {
  expect(new Set(LESSONS.map(([id]) => id)).size).toBe(14);
});

describe.each(LESSONS)('%s', (_, game, lesson) => {
  test('teaches the coach’s moves, and says only what is on the table', async () => {
    const view = await playLesson(ENGINES[game], lesson, { name: 'Ada', playerId: null }, coach);
    const seen = [...IN_THE_RULES[game]];
    let cash = view.hands[0].round.setup.seats[0].cash;
    for (const [index, { round, steps }] of view.hands.entries()) {
      const hand = lesson.hands[index];
      const written = [...(hand.before ?? []), ...hand.steps];
      expect.soft(resultsOf(round)[0].outcome, hand.cards).toBe(hand.outcome);
      cash += resultsOf(round)[0].net;
      expect.soft(resultsOf(round)[0].cash, 'the chips carry on').toBe(cash);
      expect.soft(steps.at(-1)).toMatchObject({ shown: round.events.length, task: null });

      for (const [place, { shown, task, say }] of steps.entries()) {
        if (task?.type === 'move') {
          const { choices } = coach.advise(task.question.position);
          const free = choices.filter(({ cost }) => cost === 0).map(({ answer }) => answer);
          expect.soft(free, say).toContainEqual(task.right);
          // The coach at the table must not scold what a lesson taught.
          const standard = lesson.id.endsWith('true-count') ? 'count' : 'chart';
          const { advised } = coach.hint({ position: task.question.position, standard });
          expect.soft(advised.answer, say).toEqual(task.right);
          expect.soft(task.otherwise, 'the move, and then a reason').toMatch(/^[^.]+\. .+\.$/);
          // Nobody is left to guess between equally good moves.
          if (free.length > 1) expect.soft(say).toContain('Press');
        }
        if (task?.type === 'quiz') expect.soft(task.choices, say).toContain(task.right);

        seen.push(...narrate(round).slice(0, shown).flatMap(numbersIn));
        const typed = `${written[place].say} ${written[place].otherwise}`.replace(/{.*?}/g, '');
        expect.soft(typed, 'a chance or a sum is typed').not.toMatch(/[%$]/);
        const strangers = numbersIn(typed).filter(
          (number) => number > 11 && !seen.includes(number),
        );
        expect.soft(strangers, say).toEqual([]);
      }
    }
    expect(JSON.stringify(view)).not.toMatch(/NaN|undefined/);

    // Three minutes, at 160 words a minute and three seconds a step.
    const steps = view.hands.flatMap(({ steps }) => steps);
    const words = steps.flatMap(({ say }) => say.split(' ')).length;
    expect((words / 160) * 60 + steps.length * 3).toBeLessThan(180);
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
