import { expect, it } from 'vitest';
import { choiceOf } from '#shared/advice.ts';
import { explainChoice } from '#shared/games/advice-text.ts';
import { resultsOf } from '#shared/round.ts';
import { say } from '#shared/words/say.ts';
import { breakDown } from '#engine/breakdown.ts';
import { Coach } from '#engine/coach.ts';
import { ENGINES, NIGHT } from '#engine/games/registry.ts';
import { SetDeal } from '#engine/random.ts';
import { playRound, randomFrom } from '#engine/testing/rounds.ts';
import { blackjackSetup } from '#engine/testing/setups.ts';

const coach = new Coach(ENGINES);

/** A last round with a bet of 10. The dealer's hidden card is left to chance. */
function lastRound(favours, cards, need) {
  const setup = { ...blackjackSetup(NIGHT.rulesWith(favours.split(' '))), night: { need } };
  const [first, second, up] = cards.split(' ');
  return (answers, seed = 1) =>
    playRound(setup, randomFrom(seed), answers, new SetDeal([first, second, null, up]));
}

const hintAt = ({ progress }) =>
  coach.hint({ position: progress.question.position, standard: 'chart' });

it('never advises a move that cannot reach the goal, nor marks down leaving it', () => {
  const play = lastRound('luckySeven', 'K 9 6', 20);
  const hint = hintAt(play([]));
  const { position } = play([]).progress.question;
  expect(hint.advised).toMatchObject({ answer: 'double', grade: 'best' });
  expect(say(explainChoice(position, hint, choiceOf(hint, 'stand'), 10))).toMatch(
    /^That move cannot reach the goal\. Doubling is better\./,
  );
  const gradeOf = (answer) =>
    breakDown(coach, play([answer]), 0).moments.find(({ type }) => type === 'decision').grade;
  expect([gradeOf('double'), gradeOf('stand')]).toEqual(['best', 'blunder']);
});

it('goes by the chips where no move can reach it, and does not double for nothing', () => {
  expect(hintAt(lastRound('luckySeven', 'K 9 6', 90)([])).advised.answer).toBe('stand');
  expect(hintAt(lastRound('luckySeven', '6 5 9', 10)([])).advised.answer).toBe('hit');
});

it.each([
  ['twentyOne fiveCards', 'K 2 6', 20],
  ['luckySeven lateDouble', '7 2 9', 40],
  ['splitWins softLanding', '9 9 7', 30],
])('with %s, %s wins %i as often as the hint says', (favours, cards, need) => {
  const play = lastRound(favours, cards, need);
  const advised = new Map();
  const ROUNDS = 1000;
  let reached = 0;
  for (let seed = 0; seed < ROUNDS; seed++) {
    const answers = [];
    let played = play(answers, seed);
    for (; played.progress.question; played = play(answers, seed)) {
      const { hand, goal } = played.progress.question.position;
      const key = JSON.stringify([hand, goal]);
      if (!advised.has(key)) advised.set(key, hintAt(played).advised.answer);
      answers.push(advised.get(key));
    }
    reached += Number(resultsOf(played.progress)[0].net >= need);
  }
  const { reach } = hintAt(play([])).advised;
  expect(reach).toBeGreaterThan(0.1);
  expect(Math.abs(reached / ROUNDS - reach)).toBeLessThan(
    3 * Math.sqrt((reach * (1 - reach)) / ROUNDS),
  );
});
