import { formatPoints } from '#shared/games/twenty-one/points.ts';
import { DUEL_RULES } from '#shared/games/twenty-one/rules.ts';
import type { Rules } from '#shared/game.ts';
import type { Rulebook } from '#shared/room.ts';
import { t } from '#shared/words/say.ts';
import { describeRebuy } from '#renderer/kit/format.ts';
import { moneyNote, ruleSentences } from '#renderer/rules/words.ts';
import type { RulesPage, Terms } from '../game.ts';
import { formatSpan } from './words.ts';

export function rulesPage(
  rulebook: Rulebook,
  house: Rules<'twenty-one'>,
  terms: Terms = { stakes: 'dollars', limits: rulebook.bet },
): RulesPage {
  const { figures } = rulebook.games['twenty-one'];
  const { mostCards, dependent, attack } = figures;
  const [target, rebuy] = [formatPoints(figures.target), describeRebuy(rulebook)];
  const spans = { attack: formatSpan(attack.adult), dependent: formatSpan(dependent) };
  const hasBets = terms.stakes === 'dollars';
  return {
    aim: t('twenty-one.page.aim', { target }),
    primer: t('twenty-one.page.primer', { target }),
    steps: [
      ...(hasBets ? [t('twenty-one.page.bet', rulebook.bet)] : []),
      t('twenty-one.page.opening', { mostCards, ...spans }),
      t('twenty-one.page.oneMore'),
      t('twenty-one.page.follower'),
      t('twenty-one.page.result', { target }),
    ],
    notes: {
      [t('rules.page.theCards')]: t('twenty-one.page.cards', { youth: formatSpan(attack.youth) }),
      ...(hasBets
        ? {
            [t('twenty-one.page.match.heading')]: t('twenty-one.page.match', { nothing: 0, rebuy }),
          }
        : moneyNote(rulebook, terms)),
    },
    house: ruleSentences(DUEL_RULES, house),
  };
}
