/** A round in sentences, for a screen reader and the replay's captions. */
import { wordingOf } from './games/registry.ts';
import { nameOf, settlementOf, withReasons } from './round.ts';
import type { ExplainedResult, RoundProgress, SeatResult } from './round.ts';
import { DOLLARS, unitOf, type Unit } from './units.ts';

const OUTCOME_VERBS = { win: 'wins', push: 'draws', lose: 'loses' } as const;
const ROUND_WORDS = { win: 'round won', push: 'round drawn', lose: 'round lost' } as const;

/** Empty until the round is settled. The words are the window's, unless `reason` is asked for. */
export function explainResults(
  round: RoundProgress,
  words: 'result' | 'reason' = 'result',
): ExplainedResult[] {
  const settlement = settlementOf(round);
  return settlement ? withReasons(settlement, wordingOf(round.game)[words]) : [];
}

/** "+$25", "−$25" or "bet returned". */
export function describePayout({ outcome, net, hands }: SeatResult, unit: Unit = DOLLARS): string {
  if (unit.name === 'rounds') return ROUND_WORDS[outcome];
  if (outcome !== 'push') return unit.net(net);
  return hands && hands.length > 1 ? 'even' : 'bet returned';
}

/** "22 beats 21: +$25" or "Both 22: bet returned". */
export function describeResult(result: ExplainedResult, unit: Unit = DOLLARS): string {
  return `${result.reason}: ${describePayout(result, unit)}`;
}

/** What to say for each event, in order. */
export function narrate(round: RoundProgress): string[] {
  return round.events.map((event) =>
    event.type === 'settled'
      ? narrateResults(round)
      : wordingOf(round.game).narrate(event, round.setup),
  );
}

/** What the round waits for, or null once it is settled. */
export function narrateQuestion({ game, question, setup }: RoundProgress): string | null {
  return question && wordingOf(game).ask(question.position, nameOf(question.seat, setup));
}

function narrateResults(round: RoundProgress): string {
  const settlement = settlementOf(round);
  const verdict = settlement && wordingOf(round.game).dealerVerdict?.(settlement);
  const unit = unitOf(round.setup);
  const results = explainResults(round).map((result, seat) => {
    const headline = `${nameOf(seat, round.setup)} ${OUTCOME_VERBS[result.outcome]}`;
    if (unit.name === 'rounds') return `${headline}. ${result.reason}.`;
    const purse = unit === DOLLARS ? 'Bankroll' : 'Now has';
    return `${headline}. ${describeResult(result, unit)}. ${purse} ${unit.sum(result.cash)}.`;
  });
  return (verdict ? [`${verdict}.`, ...results] : results).join(' ');
}
