/** Blackjack's climb of the ladder. `npm run bench -- ladder` measures any change. */
import { CHASING, SHADOWING, SHOWY, SHREWD, steady } from '#engine/tournament/betting.ts';
import { STAKES, type LadderEvent, type Rival } from '#engine/tournament/ladder.ts';
import { DEFAULT_RULES } from './rules.ts';

const JASPER: Rival<'blackjack'> = {
  name: 'Lucky Jasper',
  portrait: { rank: 'J', suit: 'clubs' },
  role: null,
  plays: 'Doubles any first two cards under 15, and always takes insurance.',
  habit({ total, legal }) {
    if (legal.includes('insure')) return 'insure';
    return total < 15 && legal.includes('double') ? 'double' : null;
  },
  computer: 'dealer',
  betting: SHOWY,
};

const AMBROSE: Rival<'blackjack'> = {
  name: 'Old Ambrose',
  portrait: { rank: 'K', suit: 'hearts' },
  role: null,
  plays: 'Is sure that the dealer has 20, and hits anything under 19.',
  habit: ({ total, legal }) => (total < 19 && legal.includes('hit') ? 'hit' : null),
  computer: 'dealer',
  betting: steady(150),
};

const ROSALIND: Rival<'blackjack'> = {
  name: 'Madame Rosalind',
  portrait: { rank: 'Q', suit: 'hearts' },
  role: null,
  plays: 'Follows the chart to the letter.',
  computer: 'chart',
  betting: CHASING,
};

const VESPER: Rival<'blackjack'> = {
  name: 'Lady Vesper',
  portrait: { rank: 'Q', suit: 'spades' },
  role: null,
  plays: 'Counts the cards, and leaves the chart when the count says so.',
  computer: 'counter',
  betting: SHREWD,
};

const TABLE = { game: 'blackjack', rules: DEFAULT_RULES, role: null, length: 20 } as const;

export const BLACKJACK_CLIMB: LadderEvent<'blackjack'>[] = [
  {
    ...{ id: 'library', name: 'The Library Shoe', ...TABLE, ...STAKES.first },
    rivals: [JASPER, AMBROSE],
    unlock: { kind: 'back', id: 'sapphire' },
  },
  {
    ...{ id: 'ballroom', name: 'The Ballroom Stakes', ...TABLE, ...STAKES.second },
    rivals: [JASPER, ROSALIND],
    unlock: { kind: 'felt', id: 'plum' },
  },
  {
    ...{ id: 'midnight', name: 'The Midnight Salon', ...TABLE, ...STAKES.third },
    rivals: [{ ...ROSALIND, betting: SHADOWING }, VESPER],
    unlock: { kind: 'back', id: 'onyx' },
  },
];
