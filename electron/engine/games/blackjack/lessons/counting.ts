import { NEW_DECK } from '#engine/cards/deck.ts';
import { fullShoe } from '#engine/cards/shoe.ts';
import type { Lesson } from '#engine/lessons/lesson.ts';
import type { BlackjackCarry } from '#shared/games/blackjack/types.ts';
import { hiLoOf } from '../solver/count.ts';

/** The usual shoe with whole decks left, in which high cards have taken the place of low ones. */
function shoeWith({ decks, running }: { decks: number; running: number }): BlackjackCarry {
  const left = [...fullShoe(decks)];
  for (const tag of [1, -1]) {
    const places = [...NEW_DECK.entries()].filter(([, { points }]) => hiLoOf(points) === tag);
    for (const [place] of places.slice(0, Math.abs(running) / 2)) {
      (left[place] as number) -= tag * Math.sign(running);
    }
  }
  return { left };
}

const TAGS = {
  '2 to 6': 'Count {tag 2}.',
  '7 to 9': 'Count {tag 7}.',
  '10 to ace': 'Count {tag 10}.',
};

const runningCount: Lesson<'blackjack'> = {
  id: 'blackjack-running-count',
  title: 'The running count',
  about: 'Keep track of a whole shoe with one number.',
  notes: { ...TAGS, 'After a shuffle': 'Start again from 0.' },
  hands: [
    {
      cards: '5H 4C 8D 9S 6D 4S',
      outcome: 'win',
      before: [
        {
          say: 'I deal from a box of 6 decks, called the shoe, and used cards stay out until I shuffle. Tens and aces help you, so it pays to know when many are left.',
        },
        {
          say: 'You need only one number. Start at 0. Add 1 for each small card you see, and take away 1 for each ten or ace. This is the running count.',
        },
      ],
      steps: [
        {
          say: 'Count the three cards that you can see. What is the running count?',
          choices: ['0', '+1', '+2', '+3'],
          right: '{running}',
          otherwise: 'The 5 and the 4 add 1 each, and the 9 adds nothing.',
        },
        { say: 'Good. Play your 9, and keep counting.', move: 'hit' },
        { say: 'The 6 makes the count {running}. You have 15.', move: 'hit' },
        { say: '19.', move: 'stand' },
        {
          say: 'Count my hidden card too, now that you see it. Where are we?',
          choices: ['+2', '+3', '+4', '+5'],
          right: '{running}',
          otherwise: 'Four small cards have gone, and no big ones.',
        },
        { say: 'Yes. The count carries on from hand to hand, so hold on to {running}.' },
      ],
    },
    {
      cards: 'KS QD AC 7H',
      outcome: 'win',
      steps: [
        { say: 'Count these, and play your 20.', move: 'stand' },
        {
          say: 'And the running count now?',
          choices: ['−3', '0', '+1', '+2'],
          right: '{running}',
          otherwise: 'You were at +4. Now take away 1 each for the king, the queen and the ace.',
        },
        { say: '{running} it is. Big cards leaving the shoe bring the count down.' },
      ],
    },
    {
      cards: '10H 3S 6C 5D 2H 4D',
      outcome: 'lose',
      steps: [
        {
          say: 'A tip: a big card and a small one cancel, so skip them both. Play your 13 against my 5.',
          move: 'stand',
        },
        {
          say: 'The count?',
          choices: ['+3', '+4', '+5', '+6'],
          right: '{running}',
          otherwise: 'You were at +1. Your cards cancel, and all four of mine are small.',
        },
        {
          say: '{running} means that more small cards have gone than big ones, so what is left is a little richer for you. The counting drills will make you quick at this.',
        },
      ],
    },
  ],
};

const trueCount: Lesson<'blackjack'> = {
  id: 'blackjack-true-count',
  title: 'The true count',
  about: 'What the count means, and when it changes a move.',
  notes: {
    'True count': 'The running count, divided by the decks left.',
    'Decks left': 'The 6 in a full shoe, less those in the tray of used cards.',
    'Hard 16 against 10': 'Stand at a true count of 0 or more.',
    Insurance: 'Take it at +3 or more.',
  },
  hands: [
    {
      carry: shoeWith({ decks: 4, running: 8 }),
      cards: '9C 7D 5S KH 8H',
      outcome: 'win',
      before: [
        {
          say: 'A few extra tens mean little in a full shoe, and a lot near its end. So divide the running count by the decks left. That is the true count.',
        },
        {
          say: 'The running count is {running}. Judging by the tray of used cards, {decks} decks are still to come. What is the true count?',
          choices: ['+1', '+2', '+4', '+8'],
          right: '{true}',
          otherwise: 'Divide {running} by {decks}.',
        },
      ],
      steps: [
        {
          say: 'The chart hits 16 against a ten. But this shoe is rich in big cards, which would bust you. Now hitting is worth {worth hit}, and standing {worth stand}.',
          move: 'stand',
        },
        { say: 'The count changes only close calls like that one. Mostly, the chart still holds.' },
      ],
    },
    {
      carry: shoeWith({ decks: 2, running: 10 }),
      cards: '9D 8S KC AH',
      outcome: 'push',
      before: [
        {
          say: 'Later, the running count is {running}, and the tray is fuller: {decks} decks are left. The true count?',
          choices: ['+2', '+3', '+5', '+10'],
          right: '{true}',
          otherwise: 'Divide {running} by {decks}.',
        },
      ],
      steps: [
        {
          say: 'Insurance needs one card in three to be a ten. In this shoe, {tens} are. Your answer?',
          move: 'insure',
          otherwise: 'For once it is a good bet, worth {worth insure} on average.',
        },
        { say: 'I had blackjack. Your hand lost, but the insurance won it all back.' },
      ],
    },
  ],
};

const betting: Lesson<'blackjack'> = {
  id: 'blackjack-betting',
  title: 'Betting by the count',
  about: 'How small and slow the gain really is.',
  notes: {
    Edge: 'The share of each bet that one side gains, on average.',
    'True count +1 or less': 'Bet the least that you can.',
    'From +2': 'Bet more with each step.',
    'From +5': 'Bet eight times the least.',
  },
  hands: [
    {
      carry: shoeWith({ decks: 3, running: -6 }),
      cards: '10S 8H 7D QC',
      outcome: 'win',
      before: [
        {
          say: 'Counting pays mostly through the bet. The true count is {true}, so my edge is {edge}: that much of each bet is mine, on average. What do you bet?',
          choices: ['$10', '$50', '$80'],
          right: '{bet}',
          otherwise: 'While the edge is mine, risk as little as you can.',
        },
      ],
      steps: [
        { say: 'Play your 18.', move: 'stand' },
        { say: 'A win, but only by luck. Most hands are like this one: you bet small, and wait.' },
      ],
    },
    {
      carry: shoeWith({ decks: 2, running: 10 }),
      bet: 80,
      cards: 'JH 9C KD 10S',
      outcome: 'lose',
      before: [
        {
          say: 'Now the true count is {true}, and for once the edge is yours: {edge}. What do you bet?',
          choices: ['$10', '$50', '$80'],
          right: '{bet}',
          otherwise: 'Shoes this good are rare. See the notes.',
        },
      ],
      steps: [
        { say: 'Play your 19.', move: 'stand' },
        {
          say: 'The right bet and the right move, and you lose {net}. I get the big cards as often as you do. An edge is no promise.',
        },
        {
          say: 'Here is the truth of it. Counting without a slip, and betting like this, gains about {counter gain} in a hundred hands. In the same hands, luck moves you about {counter swing} either way.',
        },
        {
          say: 'It takes some {counterHands} hands for the gain just to match that luck, and you can still be behind. Count for the pleasure of it. It is no way to earn money.',
        },
      ],
    },
  ],
};

export const COUNTING = [runningCount, trueCount, betting];
