import { describeLimits, parseLimits } from '#shared/bet-limits.ts';
import { BLACKJACK_RULES, offersEvenMoney } from '#shared/games/blackjack/rules.ts';
import { inForce, twistLine, twistName, twistsOf } from '#shared/games/blackjack/twists.ts';
import type { Rules } from '#shared/game.ts';
import type { Rulebook } from '#shared/room.ts';
import { msg, say, sentences, t } from '#shared/words/say.ts';
import { describeRebuy } from '#renderer/kit/format.ts';
import { ruleSentences } from '#renderer/rules/words.ts';
import type { RulesPage } from '../game.ts';

export function rulesPage(rulebook: Rulebook, house: Rules<'blackjack'>): RulesPage {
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
      t('blackjack.page.bet', { limits: describeLimits(parseLimits(rules.limits)) }),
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
      [t('blackjack.page.insurance.heading')]: say(insurance),
      [t('rules.page.money')]: t('rules.page.bankroll', { rebuy: describeRebuy(rulebook) }),
    },
    house: [
      ...ruleSentences(BLACKJACK_RULES, rules),
      ...(rules.twists ? [t('twist.page.lastWord'), ...twists] : []),
    ],
  };
}
