import { BLACKJACK_RULES, type BlackjackRules } from '#shared/games/blackjack/rules.ts';
import * as shorthand from '#shared/games/blackjack/shorthand.ts';
import { completeRules, refuse } from '#engine/checks.ts';

/** Blackjack's house rules from "6D H17 DAS LS 6:5". Those that it does not name are the default. */
export function readShorthand(text: string): BlackjackRules {
  return shorthand.readShorthand(
    typeof text === 'string' ? text : refuse('The shorthand is text', text),
  );
}

export function writeShorthand(rules: Partial<BlackjackRules>): string {
  return shorthand.writeShorthand(completeRules(BLACKJACK_RULES, rules));
}
