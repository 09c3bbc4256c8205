import { GOLDDUKE_RULES } from '#shared/games/goldduke/rules.ts';
import type { Rules } from '#shared/game.ts';
import type { Rulebook } from '#shared/room.ts';
import { t } from '#shared/words/say.ts';
import { betStep, moneyNote, ruleSentences } from '#renderer/rules/words.ts';
import type { RulesPage, Terms } from '../game.ts';

export function rulesPage(
  rulebook: Rulebook,
  house: Rules<'goldduke'>,
  terms: Terms = { stakes: 'dollars', limits: rulebook.bet },
): RulesPage {
  const { target, ace, dealerDrawsTo } = rulebook.games.goldduke.figures;
  return {
    aim: t('rules.page.beatTheDealer', { target }),
    steps: [
      betStep(terms),
      t('goldduke.page.addUp', { ace }),
      t('rules.page.hitOrStand', { target }),
      t('goldduke.page.dealer', { dealerDrawsTo }),
      t('goldduke.page.result'),
    ],
    notes: {
      [t('rules.page.theCards')]: t('goldduke.page.cards'),
      ...moneyNote(rulebook, terms),
    },
    house: ruleSentences(GOLDDUKE_RULES, house),
  };
}
