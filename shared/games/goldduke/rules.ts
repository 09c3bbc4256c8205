import { houseRules, oneOf, type RulesOf } from '#shared/house-rules.ts';
import { msg } from '#shared/words/say.ts';

const DOMAINS = { ties: oneOf(['push', 'lose'], 'push') };

export type GoldDukeRules = RulesOf<typeof DOMAINS>;

export const GOLDDUKE_RULES = houseRules<GoldDukeRules>(DOMAINS, {
  ties: {
    subject: msg('goldduke.rule.ties.subject'),
    label: msg('goldduke.rule.ties.label'),
    option: (ties) => msg(`goldduke.rule.ties.${ties}`),
    note: (ties) => msg(`goldduke.rule.ties.${ties}.note`),
    sentence: ({ ties }) => msg(`goldduke.rule.ties.${ties}.sentence`),
    help: 'what equal totals do',
    heading: (ties) => `ties ${ties}`,
  },
});
