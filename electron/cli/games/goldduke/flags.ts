import { TIE_RULES } from '#shared/games/goldduke/types.ts';
import { DEFAULT_RULES } from '#engine/games/goldduke/rules.ts';
import { choice, list, word } from '../../flags.ts';

const ties = choice(TIE_RULES, `what equal totals do (default: ${DEFAULT_RULES.ties})`);

export const goldDukeFlags = {
  play: { ties },
  advise: {
    hand: list('<cards>', 'your cards, as in 10,8'),
    up: word('<card>', 'the dealer’s face-up card'),
    seen: list('<cards>', 'the other seats’ cards'),
    ties,
  },
  simulate: { player: word('<player>', 'perfect, chart, dealer or ./bot.mjs'), ties },
};
