/** Blackjack's climb of the ladder. `npm run bench -- ladder` measures any change. */
import { msg } from '#shared/words/say.ts';
import { CHASING, flat, SHADOWING, SHOWY, SHREWD, steady } from '#engine/tournament/betting.ts';
import { STAKES, type LadderEvent, type Rival } from '#engine/tournament/ladder.ts';
import { DEFAULT_RULES } from './rules.ts';

const JASPER: Rival<'blackjack'> = {
  name: 'Lucky Jasper',
  portrait: { rank: 'J', suit: 'clubs' },
  role: null,
  plays: msg('blackjack.rival.jasper'),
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
  plays: msg('blackjack.rival.ambrose'),
  habit: ({ total, legal }) => (total < 19 && legal.includes('hit') ? 'hit' : null),
  computer: 'dealer',
  betting: steady(150),
};

const ROSALIND: Rival<'blackjack'> = {
  name: 'Madame Rosalind',
  portrait: { rank: 'Q', suit: 'hearts' },
  role: null,
  plays: msg('blackjack.rival.rosalind'),
  computer: 'chart',
  betting: CHASING,
};

const VESPER: Rival<'blackjack'> = {
  name: 'Lady Vesper',
  portrait: { rank: 'Q', suit: 'spades' },
  role: null,
  plays: msg('blackjack.rival.vesper'),
  computer: 'counter',
  betting: SHREWD,
};

const TABLE = { game: 'blackjack', rules: DEFAULT_RULES, role: null, length: 12 } as const;

export const BLACKJACK_CLIMB: LadderEvent<'blackjack'>[] = [
  {
    ...{ id: 'library', name: msg('ladder.event.library'), ...TABLE, ...STAKES.first },
    length: 8,
    // At their usual stakes they ruin themselves, and whoever sits still wins.
    rivals: [
      { ...JASPER, betting: flat(50) },
      { ...AMBROSE, betting: flat(100) },
    ],
    formerRivals: [JASPER, AMBROSE],
    unlock: { kind: 'back', id: 'sapphire' },
  },
  {
    ...{ id: 'ballroom', name: msg('ladder.event.ballroom'), ...TABLE, ...STAKES.second },
    rivals: [JASPER, ROSALIND],
    unlock: { kind: 'felt', id: 'plum' },
  },
  {
    ...{ id: 'midnight', name: msg('ladder.event.midnight'), ...TABLE, ...STAKES.third },
    rivals: [{ ...ROSALIND, betting: SHADOWING }, VESPER],
    unlock: { kind: 'back', id: 'onyx' },
  },
];
