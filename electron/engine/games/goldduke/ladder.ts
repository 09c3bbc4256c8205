/** GoldDuke's climb of the ladder, and the final. `npm run bench -- ladder` measures any change. */
import { msg } from '#shared/words/say.ts';
import { CHASING, flat, PATIENT, SHOWY, SHREWD, steady } from '#engine/tournament/betting.ts';
import { STAKES, type LadderEvent, type Rival } from '#engine/tournament/ladder.ts';
import { DEFAULT_RULES } from './rules.ts';

const PIP: Rival<'goldduke'> = {
  name: 'Pip the Page',
  portrait: { rank: 'J', suit: 'hearts' },
  role: null,
  plays: msg('goldduke.rival.pip'),
  habit: ({ total }) => (total < 22 ? 1 : 0),
  computer: 'dealer',
  betting: SHOWY,
};

const MARIGOLD: Rival<'goldduke'> = {
  name: 'Aunt Marigold',
  portrait: { rank: 'Q', suit: 'diamonds' },
  role: null,
  plays: msg('goldduke.rival.marigold'),
  habit: ({ total }) => (total < 14 ? 1 : 0),
  computer: 'dealer',
  betting: steady(200),
};

const BRAMBLE: Rival<'goldduke'> = {
  name: 'Colonel Bramble',
  portrait: { rank: 'K', suit: 'clubs' },
  role: null,
  plays: msg('goldduke.rival.bramble'),
  computer: 'dealer',
  betting: CHASING,
};

const VESPER: Rival<'goldduke'> = {
  name: 'Lady Vesper',
  portrait: { rank: 'Q', suit: 'spades' },
  role: null,
  plays: msg('goldduke.rival.vesper'),
  computer: 'chart',
  betting: PATIENT,
};

const DUKE: Rival<'goldduke'> = {
  name: 'The Duke',
  portrait: { rank: 'K', suit: 'diamonds' },
  role: null,
  plays: msg('goldduke.rival.duke'),
  computer: 'perfect',
};

const TABLE = { game: 'goldduke', rules: DEFAULT_RULES, role: null, length: 12 } as const;

export const GOLDDUKE_CLIMB: LadderEvent<'goldduke'>[] = [
  {
    ...{ id: 'parlour', name: msg('ladder.event.parlour'), ...TABLE, ...STAKES.first },
    length: 8,
    // At their usual stakes, the first few rounds would settle too much.
    rivals: [
      { ...PIP, betting: steady(100) },
      { ...MARIGOLD, betting: flat(50) },
    ],
    formerRivals: [PIP, { ...MARIGOLD, betting: steady(100) }],
    unlock: { kind: 'back', id: 'ivy' },
  },
  {
    ...{ id: 'garden', name: msg('ladder.event.garden'), ...TABLE, ...STAKES.second },
    rivals: [MARIGOLD, BRAMBLE],
    unlock: { kind: 'felt', id: 'moss' },
  },
  {
    ...{ id: 'gallery', name: msg('ladder.event.gallery'), ...TABLE, ...STAKES.third },
    rivals: [BRAMBLE, VESPER],
    unlock: { kind: 'back', id: 'gilt' },
  },
];

export const DUKES_FINAL: LadderEvent<'goldduke'> = {
  ...{ id: 'final', name: msg('ladder.event.final'), ...TABLE, ...STAKES.final },
  length: 13,
  rivals: [
    { ...DUKE, plays: msg('winning.duke.plays'), playsToWin: true },
    { ...BRAMBLE, betting: SHOWY },
  ],
  formerRivals: [
    { ...DUKE, betting: SHREWD },
    { ...BRAMBLE, betting: SHOWY },
  ],
  unlock: { kind: 'felt', id: 'royal' },
};
