/** A round in sentences, for a screen reader and the replay's captions. */
import type { Settlement } from '../game.ts';
import { wordingFor } from './registry.ts';
import { nameOf, settlementOf, sitsOut, withReasons } from '../round.ts';
import type { ExplainedResult, RoundProgress, SeatResult } from '../round.ts';
import { DOLLARS, unitOf, type Unit } from '../units.ts';
import type { Message } from '../words/message.ts';
import { msg, say, sentences, t } from '../words/say.ts';

/** Why a seat got its outcome, or null until the round is settled. */
export function reasonOf(round: RoundProgress, seat: number): Message | null {
  const settlement = settlementOf(round);
  return settlement && wordingFor(round).result(settlement, seat);
}

/** Empty until the round is settled. The words are the window's, unless `reason` is asked for. */
export function explainResults(
  round: RoundProgress,
  words: 'result' | 'reason' = 'result',
): ExplainedResult[] {
  const settlement = settlementOf(round);
  const { result, reason } = wordingFor(round);
  const explain: typeof reason = words === 'reason' ? reason : (...asked) => say(result(...asked));
  return settlement ? withReasons(settlement, explain) : [];
}

/** "+$25", "−$25" or "bet returned". */
export function describePayout({ outcome, net, hands }: SeatResult, unit: Unit = DOLLARS): string {
  if (unit.name === 'rounds') return t('round.payout.unstaked', { outcome });
  if (outcome !== 'push') return unit.net(net);
  return t(hands && hands.length > 1 ? 'round.payout.even' : 'round.payout.returned');
}

/** "22 beats 21: +$25" or "Both 22: bet returned". */
export function describeResult(result: ExplainedResult, unit: Unit = DOLLARS): string {
  return t('round.result', { reason: result.reason, payout: describePayout(result, unit) });
}

/** A message for each event, in order. */
export function narrationOf(round: RoundProgress): Message[] {
  return round.events.map((event) =>
    event.type === 'settled'
      ? narrateResults(round, event)
      : wordingFor(round).narrate(event, round.setup),
  );
}

export function narrate(round: RoundProgress): string[] {
  return narrationOf(round).map(say);
}

/** What the round waits for, or null once it is settled. */
export function narrateQuestion(round: RoundProgress): string | null {
  const { question, setup } = round;
  return question && say(wordingFor(round).ask(question.position, nameOf(question.seat, setup)));
}

function narrateResults(round: RoundProgress, settlement: Settlement): Message {
  const verdict = wordingFor(round).dealerVerdict?.(settlement);
  const unit = unitOf(round.setup);
  const told = explainResults(round).map((result, seat) => {
    const { outcome, reason, cash } = result;
    const name = nameOf(seat, round.setup);
    if (sitsOut(result)) return msg('round.satOut', { name });
    const headline = msg('round.outcome', { name, outcome });
    if (unit.name === 'rounds') {
      return sentences(headline, msg('round.asSentence', { words: reason }));
    }
    return sentences(
      headline,
      msg('round.asSentence', { words: describeResult(result, unit) }),
      msg(unit.name === 'dollars' ? 'round.bankroll' : 'round.chipsLeft', { cash }),
    );
  });
  if (verdict) told.unshift(msg('round.asSentence', { words: verdict }));
  return told.reduce((first, second) => sentences(first, second));
}
