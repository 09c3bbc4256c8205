import { expect, test } from 'vitest';
import { Coach } from '#engine/coach.ts';
import { explainAdvice, explainChoice, formatChance, wordsFor } from './advice-text.ts';
import { sameAnswer } from './game.ts';
import { dealtPositions, duelPosition, goldDukePosition } from '#engine/testing/positions.ts';

const coach = new Coach();
const eighteen = goldDukePosition([10, 8], 10);
const twenty = goldDukePosition([10, 10], 11);

test.each([
  [eighteen, 1, 'Hit'],
  [eighteen, 0, 'Stand'],
  [duelPosition({ step: 'attack' }), 1, 'Take an attack card'],
  [duelPosition({ step: 'dependent' }), 1, 'Take a dependent card'],
  [duelPosition({ step: 'attack' }), 0, 'No card'],
  [duelPosition(), { dependent: 0, attack: 2 }, '0 dependent, 2 attack'],
])('answer %# has its label', (position, answer, label) => {
  expect(wordsFor(position, answer).label).toBe(label);
});

test.each([
  [
    eighteen,
    'Hit on 18 against the dealer’s 10: hitting loses 66% of the time and standing 71%, so hitting is worth $1.14 more on average on a bet of $25, even though its chance of going over is 59%.',
  ],
  [
    twenty,
    'Stand on 20 against the dealer’s ace: standing loses 60% of the time and hitting 77% (its chance of going over is 76%), so standing is worth $6.02 more on average on a bet of $25.',
  ],
  [
    duelPosition(),
    'Ask for 0 dependent and 2 attack cards: played well from there, that wins 42% of the time and loses 50%, so it is worth −$2.08 on average on a bet of $25.',
  ],
  [
    duelPosition({ step: 'dependent', total: 23_000 }),
    'Take a dependent card on 23: taking the card loses 34% of the time and declining 100%, so taking the card is worth $30.54 more on average on a bet of $25.',
  ],
  [
    duelPosition({ step: 'attack', total: 23_000, against: 18_000 }),
    'Take no attack card on 23 against 18: a card makes no difference, as either choice is worth −$25.00 on average on a bet of $25.',
  ],
])('advice %# is explained', (position, sentence) => {
  expect(explainAdvice(position, coach.advise(position), 25)).toBe(sentence);
});

test.each([
  [eighteen, 1, 'Hitting is best: it is worth −$37.35 on average on a bet of $100.'],
  [
    eighteen,
    0,
    'Standing is an inaccuracy: compared with hitting, it gives up $4.56 on average on a bet of $100.',
  ],
  [
    twenty,
    1,
    'Hitting is a blunder: compared with standing, it gives up $24.08 on average on a bet of $100.',
  ],
  [
    duelPosition({ against: 25_000 }),
    { dependent: 0, attack: 1 },
    'Asking for 0 dependent and 1 attack card is as good as any choice: it is worth +$100.00 on average on a bet of $100.',
  ],
])('choice %# is graded, with what it gives up', (position, given, sentence) => {
  const advice = coach.advise(position);
  const choice = advice.choices.find(({ answer }) => sameAnswer(answer, given));
  expect(explainChoice(position, advice, choice, 100)).toBe(sentence);
});

test('the reason is one sentence, whose figures favour the choice that it names', () => {
  for (const position of dealtPositions('sentences', 140)) {
    const sentence = explainAdvice(position, coach.advise(position), 10);
    expect(sentence).toMatch(/^(Hit|Stand) on \d+ ([^.]|\.\d)+\.$/);
    expect(sentence).not.toMatch(/NaN|undefined|\$0\.00 more/);
    const [, verb, own, other] = /(win|lose)s ([\d.]+)% [a-z ]+ing ([\d.]+)%/.exec(sentence) ?? [];
    if (verb) expect(Math.sign(own - other), sentence).toBe(verb === 'win' ? 1 : -1);
  }
});

test.each([
  [0, 0, '0%'],
  [1e-15, 0, '0%'],
  [0.004, 0, 'under 1%'],
  [0.625, 1, '62.5%'],
  [0.996, 0, 'over 99%'],
  [0.9996, 1, 'over 99.9%'],
  [1 - 1e-15, 0, '100%'],
])('a chance of %f, to %i decimals, reads %s', (chance, decimals, text) => {
  expect(formatChance(chance, decimals)).toBe(text);
});
