/** Cards are dealt in this order: two to the learner, the dealer's hidden one, the dealer's other. */
import type { Lesson } from '#engine/lessons/lesson.ts';

const FOR_LATER = { 'Double and Split': 'Each adds a second bet. Later lessons teach them.' };

const firstHand: Lesson<'blackjack'> = {
  id: 'blackjack-first-hand',
  title: 'A first hand',
  about: 'Hit, stand, and the best hand of all.',
  notes: {
    'The aim': 'Get closer to 21 than the dealer, without going over.',
    Cards: 'A number counts as itself. J, Q and K count 10. A, the ace, counts 11 or 1.',
    Hit: 'Take one more card.',
    Stand: 'Take no more.',
    Bust: 'Go over 21, and lose.',
    ...FOR_LATER,
  },
  hands: [
    {
      cards: '7H 5C KD 9S 8D',
      outcome: 'win',
      before: [
        {
          say: 'I am the dealer: I hand out the cards, and you play against me. We each add up our cards, and whoever is closer to 21 wins. Go over 21, and you lose.',
        },
      ],
      steps: [
        {
          say: 'Your 7 and 5 make 12. I show a 9, and keep one card hidden. 12 will seldom beat me, so take another card: press Hit. Double and Split raise your bet, and can wait for their own lessons.',
          move: 'hit',
        },
        {
          say: '20 is nearly perfect, and another card would take you over {bust} of the time. Stop here: press Stand.',
          move: 'stand',
        },
        {
          say: 'My hidden king counts 10, so I have 19. Your 20 is closer. The chips in your circle were your bet, and a win pays as much again: {net}.',
        },
      ],
    },
    {
      cards: 'QS 4D 10C 6H JD',
      outcome: 'win',
      steps: [
        {
          say: 'I have no choices: I must take cards until I have 17 or more. Showing a 6, I go over, or bust, {dealerBusts} of the time. So leave the risk to me.',
          move: 'stand',
          otherwise: 'If you bust first you lose, whatever I do next.',
        },
        { say: 'I bust, and your 14 wins. Always look at my card before you decide.' },
      ],
    },
    {
      cards: 'AS KH 9D 8C',
      outcome: 'win',
      steps: [
        {
          say: 'An ace counts 11, so with a king it makes 21 in two cards. That is a blackjack, the best hand there is. It pays 3 to 2: {net} for your {bet}.',
        },
      ],
    },
  ],
};

const softHands: Lesson<'blackjack'> = {
  id: 'blackjack-soft-hands',
  title: 'Soft hands',
  about: 'An ace gives you a free try.',
  notes: {
    Soft: 'An ace is counting 11. It drops to 1 if need be, so one card cannot bust you.',
    Hard: 'No ace is counting 11.',
    'Soft 17 or less': 'Never stand.',
    'Soft 18': 'Hit against a 9, a 10 or an ace.',
    ...FOR_LATER,
  },
  hands: [
    {
      cards: 'AH 5C 10D 8S 9C 5D',
      outcome: 'win',
      steps: [
        {
          say: 'An ace counts 11, or 1 if 11 would bust you. While it counts 11 your hand is called soft. This is soft 16, and no card can bust it.',
          move: 'hit',
          otherwise: 'A card cannot bust you, and 16 is weak.',
        },
        {
          say: 'The 9 would have taken you over, so the ace dropped to 1. You have 15, and it is hard: there is no cushion now. But my 8 is strong, so go on.',
          move: 'hit',
          otherwise: 'Showing an 8, I bust only {dealerBusts} of the time.',
        },
        { say: '20. And now?', move: 'stand' },
        { say: '20 beats 18. The ace gave you a free try.' },
      ],
    },
    {
      cards: 'AD 7S QH 9C 2H',
      outcome: 'win',
      steps: [
        {
          say: 'Soft 18 looks good, but my 9 often becomes more. On average, standing is worth {worth stand} here, and hitting {worth hit}. Choose the smaller loss.',
          move: 'hit',
        },
        { say: 'Soft 20. Is that enough?', move: 'stand', otherwise: '20 is hard to improve.' },
        { say: 'I had 19, so the free card turned a loss into a win.' },
      ],
    },
  ],
};

const doubling: Lesson<'blackjack'> = {
  id: 'blackjack-doubling',
  title: 'Doubling',
  about: 'Bet more when the cards are on your side.',
  notes: {
    Double: 'On your first two cards: double the bet, take exactly one card, and stop.',
    'With 11': 'Double, except against an ace.',
    'With 10': 'Double against 2 to 9.',
    'Soft 13 to 18': 'Double against 5 or 6.',
  },
  hands: [
    {
      cards: '6H 5S 10C 6D 9H 2C',
      outcome: 'win',
      steps: [
        {
          say: 'You may double your bet after seeing your first two cards. The price is that you get exactly one more. With 11 against my 6, that is a fine bargain.',
        },
        {
          say: 'On average, hitting is worth {worth hit} here, and doubling {worth double}. Press Double.',
          move: 'double',
        },
        { say: '20 beats 18, and wins {net} instead of {bet}.' },
      ],
    },
    {
      cards: '6C 4D 7H KS 9S',
      outcome: 'win',
      steps: [
        {
          say: '10 is a good start too, but so is my king. Double only when you are well ahead. What will you do?',
          move: 'hit',
          otherwise: 'Here hitting is worth {worth hit}, and doubling {worth double}.',
        },
        { say: '19. And now?', move: 'stand' },
        { say: 'A win, with no more at risk than the hand deserved.' },
      ],
    },
    {
      cards: 'AC 6S 10H 5D 2D 5H',
      outcome: 'lose',
      steps: [
        {
          say: 'Soft 17 cannot bust, and showing a 5 I bust {dealerBusts} of the time. Your move.',
          move: 'double',
          otherwise: 'Hitting is worth {worth hit}, and doubling {worth double}.',
        },
        {
          say: 'I made 20, and you lose {net}. It was still right: a good double wins more often than it loses, but not every time.',
        },
      ],
    },
  ],
};

const splitting: Lesson<'blackjack'> = {
  id: 'blackjack-splitting',
  title: 'Splitting',
  about: 'Turn one pair into two hands.',
  notes: {
    Split: 'Two cards of the same value may become two hands, each with its own bet.',
    'Always split': 'Aces and 8s.',
    'Never split': '10s and 5s.',
  },
  hands: [
    {
      cards: '8H 8C 10D 7S 10S JH',
      outcome: 'win',
      steps: [
        {
          say: 'Two 8s make 16, a miserable total. But a pair may be split into two hands, for a second bet. Hitting is worth {worth hit} on average, and splitting {worth split}. Press Split.',
          move: 'split',
        },
        { say: 'You play them one at a time. The first has 18.', move: 'stand' },
        { say: 'And so has the second.', move: 'stand' },
        { say: 'Both beat my 17. One bad hand became two good ones, and won {net}.' },
      ],
    },
    {
      cards: 'AS AD 9C 6H KC 8D 3S',
      outcome: 'win',
      steps: [
        {
          say: 'Together, two aces make only 12. Apart, each starts a hand from 11.',
          move: 'split',
          otherwise: 'Splitting is worth {worth split}, and hitting {worth hit}.',
        },
        {
          say: 'Split aces get just one card each, and 21 made this way is not a blackjack. They are worth it all the same.',
        },
      ],
    },
    {
      cards: 'KD QC 10H 6S 3C',
      outcome: 'win',
      steps: [
        {
          say: 'A king and a queen both count 10, so you may split these too. Should you?',
          move: 'stand',
          otherwise: 'Standing on 20 is worth {worth stand}, and splitting only {worth split}.',
        },
        { say: 'Just so. Never break up a winner.' },
      ],
    },
  ],
};

const insurance: Lesson<'blackjack'> = {
  id: 'blackjack-insurance',
  title: 'Insurance and surrender',
  about: 'One offer to refuse, and one to take now and then.',
  rules: { surrender: true },
  notes: {
    Insurance: 'A side bet that the dealer has blackjack. Refuse it, unless you are counting.',
    Surrender: 'Give up your first two cards, for half the bet. Only some tables allow it.',
    'Surrender with': 'Hard 16 against 9, 10 or ace, but split 8s. Hard 15 against 10.',
  },
  hands: [
    {
      cards: '10S 9H 7C AD',
      outcome: 'win',
      steps: [
        {
          say: 'When I show an ace, I offer insurance. It is a second bet, half the size of yours, that my hidden card counts 10. If it does, you are paid 2 to 1.',
        },
        {
          say: 'That would be fair if one card in three were a ten, but only {tens} are. On average, insuring is worth {worth insure}. Your answer?',
          move: 'decline',
          otherwise: 'It sounds safe, but it is just a poor bet.',
        },
        { say: 'I have looked, and have no blackjack. Play your 19.', move: 'stand' },
        { say: 'You win, and paid nothing for insurance.' },
      ],
    },
    {
      cards: '10C 6D QS KH',
      outcome: 'lose',
      steps: [
        {
          say: '16 against a king is so bad that hitting is worth {worth hit}, and standing {worth stand}. This table lets you surrender: give up, for {worth surrender}.',
          move: 'surrender',
        },
        { say: 'You lose {net}, and keep the rest. I had 20.' },
      ],
    },
    {
      cards: '10D 4S JC 9H 6C',
      outcome: 'win',
      steps: [
        {
          say: '14 against my 9 is poor as well. Is it poor enough? Check the notes.',
          move: 'hit',
          otherwise: 'Hitting is worth {worth hit}, which beats giving up half.',
        },
        { say: '20.', move: 'stand' },
        { say: 'Surrender is for the very worst hands only. The rest are worth playing.' },
      ],
    },
  ],
};

export const PLAYING = [firstHand, softHands, doubling, splitting, insurance];
