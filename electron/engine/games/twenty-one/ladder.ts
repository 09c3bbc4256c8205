/** Twenty-One's climb of the ladder. `npm run bench -- ladder` measures any change. */
import { STAKES, type LadderEvent, type Rival } from '#engine/tournament/ladder.ts';
import { DEFAULT_RULES } from './rules.ts';

const TANSY: Rival<'twenty-one'> = {
  name: 'Tansy the Squire',
  portrait: { rank: 'J', suit: 'diamonds' },
  role: 'youth',
  plays: 'Opens with two attack cards and never takes a third, even when behind.',
  habit: ({ step }) => (step === 'opening' ? { dependent: 0, attack: 2 } : 0),
  computer: 'casual',
};

const FLINT: Rival<'twenty-one'> = {
  name: 'Captain Flint',
  portrait: { rank: 'J', suit: 'spades' },
  role: 'youth',
  plays: 'Charges in with four attack cards, and often goes over.',
  habit: ({ step }) => (step === 'opening' ? { dependent: 0, attack: 4 } : null),
  computer: 'casual',
};

const ORLA: Rival<'twenty-one'> = {
  name: 'Dame Orla',
  portrait: { rank: 'Q', suit: 'clubs' },
  role: 'youth',
  plays: 'Opens with cards that cannot go over, and takes one more when behind.',
  computer: 'casual',
};

const CORVIN: Rival<'twenty-one'> = {
  name: 'Count Corvin',
  portrait: { rank: 'K', suit: 'spades' },
  role: 'youth',
  plays: 'Knows the odds of every opening, and makes no mistakes.',
  computer: 'perfect',
};

const TABLE = { game: 'twenty-one', rules: DEFAULT_RULES, role: 'adult', length: 5 } as const;

export const DUEL_CLIMB: LadderEvent<'twenty-one'>[] = [
  {
    ...{ id: 'courtyard', name: 'The Courtyard Bout', ...TABLE, ...STAKES.first },
    // Longer matches leave less to luck.
    length: 6,
    rivals: [TANSY, FLINT],
    unlock: { kind: 'felt', id: 'ember' },
  },
  {
    ...{ id: 'armoury', name: 'The Armoury Cup', ...TABLE, ...STAKES.second },
    rivals: [FLINT, ORLA],
    unlock: { kind: 'back', id: 'ivory' },
  },
  {
    ...{ id: 'dawn', name: 'The Duel at Dawn', ...TABLE, ...STAKES.third },
    role: 'youth',
    rivals: [ORLA, CORVIN],
    unlock: { kind: 'felt', id: 'slate' },
  },
];
