/** Twenty-One's climb of the ladder. `npm run bench -- ladder` measures any change. */
import { msg } from '#shared/words/say.ts';
import { STAKES, type LadderEvent, type Rival } from '#engine/tournament/ladder.ts';
import { DEFAULT_RULES } from './rules.ts';

const TANSY: Rival<'twenty-one'> = {
  name: 'Tansy the Squire',
  portrait: { rank: 'J', suit: 'diamonds' },
  role: 'youth',
  plays: msg('twenty-one.rival.tansy'),
  habit: ({ step }) => (step === 'opening' ? { dependent: 0, attack: 2 } : 0),
  computer: 'casual',
};

const BOLDER_TANSY: Rival<'twenty-one'> = {
  ...TANSY,
  plays: msg('twenty-one.rival.bolderTansy'),
  habit: ({ step }) => (step === 'opening' ? { dependent: 0, attack: 3 } : 0),
};

const FLINT: Rival<'twenty-one'> = {
  name: 'Captain Flint',
  portrait: { rank: 'J', suit: 'spades' },
  role: 'youth',
  plays: msg('twenty-one.rival.flint'),
  habit: ({ step }) => (step === 'opening' ? { dependent: 0, attack: 4 } : null),
  computer: 'casual',
};

const ORLA: Rival<'twenty-one'> = {
  name: 'Dame Orla',
  portrait: { rank: 'Q', suit: 'clubs' },
  role: 'youth',
  plays: msg('twenty-one.rival.orla'),
  computer: 'casual',
};

const CORVIN: Rival<'twenty-one'> = {
  name: 'Count Corvin',
  portrait: { rank: 'K', suit: 'spades' },
  role: 'youth',
  plays: msg('twenty-one.rival.corvin'),
  computer: 'perfect',
};

const TABLE = { game: 'twenty-one', rules: DEFAULT_RULES, role: 'adult', length: 4 } as const;

export const DUEL_CLIMB: LadderEvent<'twenty-one'>[] = [
  {
    ...{ id: 'courtyard', name: msg('ladder.event.courtyard'), ...TABLE, ...STAKES.first },
    // One longer match leaves less to luck than two short ones.
    length: 5,
    rivals: [BOLDER_TANSY],
    formerRivals: [TANSY, FLINT],
    unlock: { kind: 'felt', id: 'ember' },
  },
  {
    ...{ id: 'armoury', name: msg('ladder.event.armoury'), ...TABLE, ...STAKES.second },
    rivals: [FLINT, ORLA],
    unlock: { kind: 'back', id: 'ivory' },
  },
  {
    ...{ id: 'dawn', name: msg('ladder.event.dawn'), ...TABLE, ...STAKES.third },
    role: 'youth',
    rivals: [ORLA, CORVIN],
    unlock: { kind: 'felt', id: 'slate' },
  },
];
