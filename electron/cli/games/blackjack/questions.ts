import type { BlackjackAnswer } from '#shared/games/blackjack/types.ts';
import { BLACKJACK_MOVES } from '#shared/games/blackjack/types.ts';
import { totalName } from '#shared/games/blackjack/wording.ts';
import { pointsName } from '#shared/cards.ts';
import { formatDollars } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Question } from '#shared/round.ts';
import { INSURANCE_COSTS } from '#engine/games/blackjack/rules.ts';
import type { Hint, Prompter } from '../../play/prompter.ts';
import { parseYes } from '../../play/questions.ts';
import { findWord } from '../../usage.ts';

const LETTERS: Partial<Record<BlackjackAnswer, string>> = { split: 'p', surrender: 'r' };
const keyOf = (answer: BlackjackAnswer): string => LETTERS[answer] ?? answer.charAt(0);

/** "stand (s), hit (h) or double (d)". */
function listOf(legal: readonly BlackjackAnswer[]): string {
  const moves = legal.map((move) => `${move} (${keyOf(move)})`);
  return `${moves.slice(0, -1).join(', ')} or ${moves.at(-1)}`;
}

function parseMove(text: string, legal: readonly BlackjackAnswer[]): BlackjackAnswer {
  const move = BLACKJACK_MOVES.find((each) => findWord(text, [each, keyOf(each)]));
  if (move && legal.includes(move)) return move;
  const cause = move ? `This hand cannot ${move}. ` : '';
  throw new Refusal(`${cause}Answer ${listOf(legal)}, or q to leave.`);
}

export async function askAnswer(
  prompter: Prompter,
  name: string,
  { position, legal, stake }: Question<'blackjack'>,
  hint: Hint,
): Promise<BlackjackAnswer> {
  const has = `${name}, you have ${totalName(position)} against the dealer’s ${pointsName(position.up)}`;
  if (position.step === 'play') {
    return prompter.ask(`${has}: ${listOf(legal)}?`, (text) => parseMove(text, legal), hint);
  }
  const offer = `${has}. Insurance, for ${formatDollars(stake * INSURANCE_COSTS)}? (y/n)`;
  return (await prompter.ask(offer, parseYes, hint)) ? 'insure' : 'decline';
}
