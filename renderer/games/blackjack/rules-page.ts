import { parseLimits } from '#shared/bet-limits.ts';
import { BLACKJACK_RULES, offersEvenMoney } from '#shared/games/blackjack/rules.ts';
import { inForce, twistLine, twistName, twistsOf } from '#shared/games/blackjack/twists.ts';
import type { Rules } from '#shared/game.ts';
import type { Rulebook } from '#shared/room.ts';
import { msg, say, sentences, t } from '#shared/words/say.ts';
import { betStep, moneyNote, ruleSentences } from '#renderer/rules/words.ts';
import type { RulesPage, Terms } from '../game.ts';

export function rulesPage(
  rulebook: Rulebook,
  house: Rules<'blackjack'>,
  terms: Terms = { stakes: 'dollars', limits: parseLimits(house.limits) },
): RulesPage {
  const { target, dealerStandsOn, insurancePays } = rulebook.games.blackjack.figures;
  const rules = house;
  const insurance = sentences(
    msg('blackjack.page.insurance', { insurancePays }),
    offersEvenMoney(rules) && msg('blackjack.page.evenMoney'),
  );
  const twists = twistsOf(rules).map((twist) =>
    t('twist.page.one', { name: twistName(twist), line: twistLine(twist) }),
  );
  return {
    aim: t('rules.page.beatTheDealer', { target }),
    steps: [
      betStep(terms),
      t('blackjack.page.addUp'),
      t('rules.page.hitOrStand', { target }),
      t('blackjack.page.dealer', {
        dealerStandsOn: inForce(rules).dealerStandsOn ?? dealerStandsOn,
      }),
      t('blackjack.page.result'),
    ],
    notes: {
      [t('blackjack.page.natural.heading')]: t('blackjack.page.natural', { target }),
      [t('blackjack.page.double.heading')]: t('blackjack.page.double'),
      [t('blackjack.page.split.heading')]: t('blackjack.page.split'),
      ...(!rules.twists && { [t('blackjack.page.insurance.heading')]: say(insurance) }),
      ...moneyNote(rulebook, terms),
    },
    house: [
      ...(rules.twists ? [...twists, t('twist.page.lastWord')] : []),
      ...ruleSentences(BLACKJACK_RULES, rules),
    ],
  };
}
