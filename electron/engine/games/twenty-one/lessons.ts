/** Cards are listed as they are drawn: the leader's, then the follower's, dependent before attack. */
import { formatChance } from '#shared/advice-text.ts';
import type { DuelSeatIndex, MatchScore, Opening } from '#shared/games/twenty-one/types.ts';
import { formatDollars } from '#shared/numbers.ts';
import type { Course, Lesson } from '#engine/lessons/lesson.ts';
import { attackRange, isOver, pairingOf, sizeOf } from './rules.ts';

const [NO_CARD, TAKE] = [0, 1] as const;
const TWO_ATTACK: Opening = { dependent: 0, attack: 2 };

const ledBy = (leader: DuelSeatIndex): MatchScore => ({
  leader,
  wins: [0, 0],
  draws: 0,
  winner: null,
});
const [LEADING, FOLLOWING] = [ledBy(0), ledBy(1)];

const firstDuel: Lesson<'twenty-one'> = {
  id: 'twenty-one-first-duel',
  title: 'A first duel',
  about: 'Two kinds of card, and the three steps of a turn.',
  notes: {
    'The aim': 'End closer to 21 than your opponent, without going over.',
    'Attack card': 'Adds 1 to 15, or 1 to 10 for a Youth.',
    'Dependent card': 'Takes away 1 to 5.',
    'Leads, follows': 'Goes first, goes second.',
    'A turn':
      'Ask for some of each. Then take one more dependent card, or not. Then one more attack card, or not.',
  },
  hands: [
    {
      carry: LEADING,
      cards: '3 5 11 9 8 9',
      outcome: 'win',
      before: [
        {
          say: 'This is a duel: you against me, one turn each. Attack cards add to your total, and dependent cards take away. Whoever ends closer to 21, without going over, wins the bet.',
        },
        {
          say: 'Whoever goes first leads, and the other follows. We both play as Adults. A player may be a Youth instead, whose attack cards are smaller.',
        },
      ],
      steps: [
        {
          say: 'First you ask for cards, without seeing them. Two attack cards make a good start. Set Attack cards to 2, and press Draw.',
          move: TWO_ATTACK,
        },
        {
          say: '3 and 5 make 8. Now you may take one dependent card, but it would only lower a low total. Press No card.',
          move: NO_CARD,
        },
        {
          say: 'Last, you may take one more attack card. 8 is far from 21, so press Take it.',
          move: TAKE,
          otherwise: '8 is easy to beat.',
        },
        {
          say: 'You ended on 19. I had 17, so I had to try another card, and went over. You win {net} of mine.',
        },
      ],
    },
    {
      carry: FOLLOWING,
      cards: '7 9 12 6',
      outcome: 'win',
      steps: [
        {
          say: 'We take turns to go first. I have ended on 16, and you need to beat it. Begin as you did before.',
          move: TWO_ATTACK,
        },
        {
          say: '18. A dependent card?',
          move: NO_CARD,
          otherwise: 'You are ahead, and it would take points away.',
        },
        {
          say: 'One more attack card?',
          move: NO_CARD,
          otherwise: '18 already beats 16.',
        },
        { say: '18 beats 16. That is the whole game: ask, adjust, and know when to stop.' },
      ],
    },
  ],
};

const dependentCards: Lesson<'twenty-one'> = {
  id: 'twenty-one-dependent-cards',
  title: 'What dependent cards are for',
  about: 'Come back from over 21, or make room for more.',
  notes: {
    'A rescue': 'Only your last total counts. Just over 21, a dependent card can bring you back.',
    'Making room':
      'If you lead and must take another attack card, a dependent card first can make it safer.',
  },
  hands: [
    {
      carry: LEADING,
      cards: '13 10 4 10 8 7',
      outcome: 'win',
      steps: [
        {
          say: 'Why would anyone want a card that takes points away? Ask for two attack cards, and see.',
          move: TWO_ATTACK,
        },
        {
          say: '23 is over 21, but your turn is not finished. A dependent card takes away 1 to 5. With it you win {wins 1} of the time, and without it {wins 0}.',
          move: TAKE,
          otherwise: 'Ending on 23 cannot win.',
        },
        {
          say: 'Rescued: 19. One more attack card?',
          move: NO_CARD,
          otherwise: 'It would take you over {bust} of the time.',
        },
        { say: 'From over 21 to a win. That is the first use of a dependent card.' },
      ],
    },
    {
      carry: LEADING,
      cards: '8 4 3 10 6 8 2',
      outcome: 'win',
      steps: [
        { say: 'The second use is less plain. Open as usual.', move: TWO_ATTACK },
        {
          say: '12 is too low to stop on, and high enough for a big attack card to take you over. So step back first, to make room.',
          move: TAKE,
          otherwise: 'With a dependent card you win {wins 1} of the time, and without it {wins 0}.',
        },
        {
          say: 'From 9, an attack card takes you over only {bust} of the time.',
          move: TAKE,
        },
        {
          say: 'You ended on 19. Without that step back, the same card would have taken you over.',
        },
      ],
    },
  ],
};

const leading: Lesson<'twenty-one'> = {
  id: 'twenty-one-leading',
  title: 'Leading and following',
  about: 'Why it pays to go second.',
  notes: {
    'The leader': 'Goes first, and must guess what will be enough.',
    'The follower': 'Goes second, and knows the total to beat. Behind, draw. Ahead, stop.',
  },
  hands: [
    {
      carry: LEADING,
      cards: '7 8 9 8',
      outcome: 'lose',
      steps: [
        { say: 'You go first, which is called leading. Open as usual.', move: TWO_ATTACK },
        { say: '15. A dependent card?', move: NO_CARD, otherwise: '15 is worth keeping.' },
        {
          say: 'Is 15 enough? A leader cannot know. But another attack card would take you over {bust} of the time.',
          move: NO_CARD,
          otherwise: 'Stopping wins {wins 0} of the time, and drawing {wins 1}.',
        },
        {
          say: 'You played it well, but I knew that 17 was enough. Now we change places.',
        },
      ],
    },
    {
      carry: FOLLOWING,
      cards: '9 9 7 8 5',
      outcome: 'win',
      steps: [
        { say: 'You follow, and my total is 18. Open as usual.', move: TWO_ATTACK },
        {
          say: 'The same 15. A dependent card makes no difference here. Press No card.',
          move: NO_CARD,
        },
        {
          say: 'Last time you stopped here. What about now?',
          move: TAKE,
          otherwise: 'Stopping on 15 is sure to lose to 18.',
        },
        {
          say: '20 beats 18. Knowing the target is worth {following} of every hundred dollars bet, which is why the lead changes each round.',
        },
      ],
    },
  ],
};

export const duelCourse: Course<'twenty-one'> = {
  lessons: [firstDuel, dependentCards, leading],

  figures: {
    bust({ position: { me, mode, total } }) {
      const range = attackRange(me, mode);
      const cards = Array.from({ length: sizeOf(range) }, (_, n) => range.lowest + n * range.step);
      return formatChance(cards.filter((card) => isOver(total + card)).length / cards.length);
    },
    async following(scene) {
      const { rules, seats, carry } = scene.round.setup;
      const { value } = await scene.strategy(pairingOf(rules, seats, carry.leader));
      return formatDollars(-100 * value, 2);
    },
  },

  examples: [
    {
      title: 'Closer wins',
      cards: '9 10 7 9',
      answers: [TWO_ATTACK, NO_CARD, NO_CARD, TWO_ATTACK, NO_CARD, NO_CARD],
    },
    {
      title: 'Back from over 21',
      cards: '13 10 3 8 10',
      answers: [TWO_ATTACK, TAKE, NO_CARD, TWO_ATTACK, NO_CARD, NO_CARD],
    },
    {
      title: 'Ending over loses',
      cards: '7 8 9 4 6',
      answers: [TWO_ATTACK, NO_CARD, TAKE, TWO_ATTACK, NO_CARD, NO_CARD],
    },
  ],
};
