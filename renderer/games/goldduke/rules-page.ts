import { GOLDDUKE_RULES } from '#shared/games/goldduke/rules.ts';
import type { Rules } from '#shared/game.ts';
import type { Rulebook } from '#shared/room.ts';
import { t } from '#shared/words/say.ts';
import { describeRebuy } from '#renderer/kit/format.ts';
import { ruleSentences } from '#renderer/rules/words.ts';
import type { RulesPage } from '../game.ts';

export function rulesPage(rulebook: Rulebook, house: Rules<'goldduke'>): RulesPage {
  const { target, ace, dealerDrawsTo } = rulebook.games.goldduke.figures;
  return {
    aim: t('rules.page.beatTheDealer', { target }),
    steps: [
      t('goldduke.page.bet', rulebook.bet),
      t('goldduke.page.addUp', { ace }),
      t('rules.page.hitOrStand', { target }),
      t('goldduke.page.dealer', { dealerDrawsTo }),
      t('goldduke.page.result'),
    ],
    notes: {
      [t('rules.page.theCards')]: t('goldduke.page.cards'),
      [t('rules.page.money')]: t('rules.page.bankroll', { rebuy: describeRebuy(rulebook) }),
    },
    house: ruleSentences(GOLDDUKE_RULES, house),
  };
}
