/** Cards are dealt in this order: two to the learner, the dealer's hidden one, the dealer's other. */
import { formatChance } from '#shared/advice-text.ts';
import type { GoldDukeComputer } from '#shared/games/goldduke/types.ts';
import { formatDollars } from '#shared/numbers.ts';
import { NEW_DECK } from '#engine/cards/deck.ts';
import type { Course, Lesson } from '#engine/lessons/lesson.ts';
import { TARGET } from './rules.ts';

const [STAND, HIT] = [0, 1] as const;

const firstHand: Lesson<'goldduke'> = {
  id: 'goldduke-first-hand',
  title: 'A first hand',
  about: 'What the cards are worth, and how to win.',
  notes: {
    'The aim': 'Get closer to 24 than the dealer, without going over.',
    Cards: 'A number counts as itself. J, Q and K count 10. A, the ace, counts 11.',
    Hit: 'Take one more card.',
    Stand: 'Take no more.',
    Bust: 'Go over 24, and lose.',
  },
  hands: [
    {
      cards: '5H 7C 10D 6S 9D 4C',
      outcome: 'win',
      before: [
        {
          say: 'Welcome. I am the dealer: I hand out the cards, and you play against me. We each add up our cards, and whoever is closer to 24 wins. Go over 24, and you lose.',
        },
      ],
      steps: [
        {
          say: 'Your cards are at the bottom: 5 and 7 make 12. The hearts and clubs on them do not matter. Mine are at the top, and one stays hidden until you have finished.',
        },
        {
          say: '12 is a long way from 24. Asking for another card is called hitting. Press Hit.',
          move: HIT,
          otherwise: 'No card can take you over yet.',
        },
        {
          say: 'Now you have 21, and {bust} of the cards you cannot see would take you over. Stopping is called standing. Press Stand.',
          move: STAND,
          otherwise: 'Another card would probably take you over 24.',
        },
        {
          say: 'I have no choices: I must take cards until I have 20 or more. Your 21 beats my 20. The chips in your circle were your bet, and a win pays as much again: {net}.',
        },
      ],
    },
    {
      cards: 'KS AH 7D 9C QH',
      outcome: 'win',
      steps: [
        {
          say: 'The picture cards, J, Q and K, count 10. The A is an ace, and counts 11. So you have 21 again. What will you do?',
          move: STAND,
          otherwise: '21 is close to 24 already.',
        },
        {
          say: 'I had 16, so I had to take a card, and went over with 26. That is called busting, and you win. But you play first: if you bust, you lose, whatever I do next.',
        },
      ],
    },
  ],
};

const dealersCard: Lesson<'goldduke'> = {
  id: 'goldduke-dealers-card',
  title: 'Why the dealer’s card matters',
  about: 'The same hand twice, with two different answers.',
  notes: {
    'The dealer': 'Must take cards up to 19, and stop from 20.',
    'Showing 2 to 9': 'The dealer nearly always needs more cards, and often busts.',
    'Showing a 10 or an ace': 'The dealer may have enough already. J, Q and K are tens too.',
  },
  hands: [
    {
      cards: '10H 7S QD 6C 9H',
      outcome: 'win',
      steps: [
        {
          say: 'You have 17. I never stop below 20, so 17 can win only if I bust. Look at the card I am showing: it is your one clue.',
        },
        {
          say: 'With a 6 showing I must take more cards, and I bust {wins 0} of the time. Hitting wins only {wins 1}. Let me take the risk.',
          move: STAND,
          otherwise: 'The next card would bust you {bust} of the time.',
        },
        { say: 'I bust with 25. You won with a poor hand, by leaving the danger to me.' },
      ],
    },
    {
      cards: '10H 7S QD KC 5D',
      outcome: 'win',
      steps: [
        {
          say: 'The same 17, but now I show a king. I may have 20 already, and I bust only {wins 0} of the time. Hitting wins {wins 1}. Your move.',
          move: HIT,
          otherwise: 'Waiting for me to bust seldom works against a ten.',
        },
        { say: '22. And now?', move: STAND, otherwise: 'Only a 2 would fit.' },
        {
          say: 'I did have 20, so standing on 17 would have lost. Be patient against my small cards, and bold against a ten or an ace.',
        },
      ],
    },
  ],
};

const chart: Lesson<'goldduke'> = {
  id: 'goldduke-chart',
  title: 'The chart',
  about: 'Three lines that play every hand well.',
  notes: {
    'Dealer shows 2 or 3': 'Hit up to {hitsTo 2}, then stand.',
    'Dealer shows 4 to 9': 'Hit up to {hitsTo 4}, then stand.',
    'Dealer shows a 10 or an ace': 'Hit up to {hitsTo 10}, then stand.',
  },
  hands: [
    {
      cards: '9C 7H 9D 8S JC',
      outcome: 'win',
      before: [
        {
          say: 'You need not work out the chances at the table. A chart has done it for you, and the whole of it is in the notes. Find my card, then compare your total.',
        },
      ],
      steps: [
        {
          say: 'You have 16, and I show an 8. What does the chart say?',
          move: STAND,
          otherwise: 'Against 4 to 9, hit only up to {hitsTo 8}.',
        },
        { say: 'Right, and I bust. Here is another.' },
      ],
    },
    {
      cards: '8D 5C KH 2S 7H 8C',
      outcome: 'push',
      steps: [
        {
          say: '13 against my 2.',
          move: HIT,
          otherwise: 'Against 2 or 3, hit up to {hitsTo 2}.',
        },
        { say: 'Now 20.', move: STAND, otherwise: 'The chart never hits 20.' },
        {
          say: 'We both have 20. A tie is called a push, and at this table your bet comes back.',
        },
      ],
    },
    {
      cards: 'JS 7D QC AD 9S',
      outcome: 'lose',
      steps: [
        {
          say: '17 against my ace.',
          move: HIT,
          otherwise: 'Against a ten or an ace, hit up to {hitsTo 11}.',
        },
        {
          say: 'You bust, and it was still the right move: I had 21, so standing lost too. Judge the decision, and never the card that follows it.',
        },
        {
          say: 'Over many hands, the chart loses {loses chart} of every hundred dollars bet, where copying me loses {loses dealer}. Nothing wins in the long run: even perfect play loses {loses perfect}.',
        },
      ],
    },
  ],
};

export const goldDukeCourse: Course<'goldduke'> = {
  lessons: [firstHand, dealersCard, chart],

  figures: {
    bust({ position: { total, hand, up } }) {
      const seen = [...hand, up];
      const busts = (points: number): boolean => total + points > TARGET;
      const busting = NEW_DECK.filter(({ points }) => busts(points)).length;
      return formatChance((busting - seen.filter(busts).length) / (NEW_DECK.length - seen.length));
    },
    async hitsTo(scene, card) {
      const { chart } = await scene.strategy(scene.round.setup.rules);
      return String(chart.find(({ up }) => up === Number(card))?.drawsTo);
    },
    async loses(scene, player) {
      const { returns } = await scene.strategy(scene.round.setup.rules);
      return formatDollars(-100 * returns[player as GoldDukeComputer], 2);
    },
  },

  examples: [
    { title: 'Closer wins', cards: '5H 7C 10D JS AD', answers: [HIT, STAND] },
    { title: 'Going over loses', cards: '9C 8H KD QS 10H', answers: [HIT] },
    { title: 'A tie', cards: 'KS AH AC 10D', answers: [STAND] },
  ],
};
