import { parsePoints } from '#shared/games/twenty-one/points.ts';
import { AGES, LEAD_RULES, MODES } from '#shared/games/twenty-one/types.ts';
import { DEFAULT_RULES } from '#engine/games/twenty-one/rules.ts';
import { choice, fileList } from '../../flags.ts';

const MODE_HELP = 'whole or fractional attack cards';
const mode = choice(MODES, `${MODE_HELP} (default: ${DEFAULT_RULES.mode})`);
const lead = choice(LEAD_RULES, `who leads (default: ${DEFAULT_RULES.lead})`);
const points = { takes: '<total>', parse: parsePoints };

export const duelFlags = {
  play: { mode: choice(MODES, `${MODE_HELP} (default: ask)`), lead },
  advise: {
    mode,
    me: choice(AGES, 'your seat (default: adult)'),
    opponent: choice(AGES, 'the other seat (default: adult)'),
    against: { ...points, help: 'the leader’s final total, if you follow' },
    total: { ...points, help: 'your total, after the opening' },
    step: choice(['dependent', 'attack'], 'the card on offer, with --total'),
  },
  simulate: {
    players: fileList('<two>', 'as in adult:perfect,youth:casual or adult:./bot.mjs'),
    mode,
    lead,
  },
};
