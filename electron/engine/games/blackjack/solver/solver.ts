import type { Measure } from '#shared/coaching.ts';
import { systemOf } from '#shared/games/blackjack/count-systems.ts';
import type { BlackjackChart, BlackjackIndices } from '#shared/games/blackjack/types.ts';
import type { BlackjackStrategy, BlackjackTopic } from '#shared/games/blackjack/types.ts';
import type { CardsLeft, Outlook, ShoeReport } from '#shared/games/blackjack/types.ts';
import type { BlackjackAnswer, BlackjackPosition } from '#shared/games/blackjack/types.ts';
import type { BlackjackRules, Correlations } from '#shared/games/blackjack/types.ts';
import { byPoints, sizeOf } from '#engine/cards/shoe.ts';
import { solveAlone, type SolveOnce, type Valued } from '#engine/solver.ts';
import { checkLeft } from '../positions.ts';
import { checkBlackjackRules } from '../rules.ts';
import { correlationOf, countOf } from './count.ts';
import { CARDS, couldRunDryInRound, leftInFull, leftInShoe, without, type Left } from './left.ts';
import { insuranceValue, outlookOf, valueAnswers } from './position.ts';
import { roundValue } from './round-value.ts';
import { SolvedGames } from './solved-games.ts';

/**
 * Solves blackjack exactly, for any rules and any shoe. It trusts its positions, which `Coach`
 * checks. Positions seldom repeat, so it remembers only what holds for a full shoe.
 */
export class BlackjackSolver {
  readonly games: SolvedGames;

  constructor(once: SolveOnce = solveAlone) {
    this.games = new SolvedGames(once);
  }

  options(position: BlackjackPosition): Valued<BlackjackAnswer>[] {
    return valueAnswers(position);
  }

  outlook(position: BlackjackPosition): Outlook {
    return outlookOf(position);
  }

  /** From a full shoe. A fuller table starts from the lone seat's value. */
  seatValue({ rules }: { rules: BlackjackRules }): number {
    return this.games.of(rules).value;
  }

  /**
   * What the cards left add to `seatValue`: an estimate, from the effects of removal. Twisted rules
   * have no chart to take those from, so there it is left to count as luck.
   */
  shoeWorth(rules: BlackjackRules, left: Left): number {
    const full = leftInFull(rules.decks);
    const size = sizeOf(left);
    if (rules.twists || size === sizeOf(full) || size === 0) return 0;
    const effects = this.games.of(rules).effectsOfRemoval;
    const gone = effects.map(
      (effect, card) => effect * ((full[card] as number) - (left[card] as number)),
    );
    // A card's absence counts for more as the shoe shrinks.
    return (sizeOf(gone) * (sizeOf(full) - 1)) / size;
  }

  shoe(rules: BlackjackRules, left: Left = leftInShoe(rules), system?: string): ShoeReport {
    checkLeft(rules, left);
    const isFull = sizeOf(left) === sizeOf(leftInShoe(rules));
    const value = isFull ? this.games.of(rules).value : roundValue(rules, left);
    return {
      ...countOf(left, systemOf(system)),
      value,
      isEstimate: couldRunDryInRound(rules, left),
    };
  }

  chart(rules: BlackjackRules): BlackjackChart {
    const { cells, dealerBusts, returns } = this.games.of(rules).chart.shown;
    return {
      cells: cells.map((cell) => ({ ...cell, values: copies(cell.values) })),
      dealerBusts: copies(dealerBusts),
      returns: { ...returns },
    };
  }

  indices(rules: BlackjackRules, system?: string): BlackjackIndices {
    const { shown } = this.games.of(rules).indices(system);
    return { ...shown, range: { ...shown.range }, plays: copies(shown.plays) };
  }

  correlations(rules: BlackjackRules, id?: string): Correlations {
    const [system, full] = [systemOf(id), leftInFull(rules.decks)];
    const onInsurance = CARDS.map((card) => insuranceValue(without(full, card)));
    return {
      bettingCorrelation: correlationOf(system, this.games.of(rules).effectsOfRemoval),
      insuranceCorrelation: correlationOf(system, onInsurance),
    };
  }

  strategy(topic: BlackjackTopic): BlackjackStrategy {
    const rules = checkBlackjackRules(topic.rules);
    switch (topic.part) {
      case 'count':
        return { part: 'count', ...countOf(leftOf(rules, topic), systemOf(topic.system)) };
      case 'shoe':
        return { part: 'shoe', ...this.shoe(rules, leftOf(rules, topic), topic.system) };
      case 'chart':
        return { part: 'chart', ...this.chart(rules) };
      case 'indices':
        return { part: 'indices', ...this.indices(rules, topic.system) };
      case 'correlations':
        return { part: 'correlations', ...this.correlations(rules, topic.system) };
    }
  }

  prepare({ rules }: { rules: BlackjackRules }, counters: Measure[] = []): void {
    if (rules.twists) return;
    void this.games.of(rules).chart;
    for (const { counting } of counters) this.games.of(rules).plan(counting);
  }
}

function leftOf(rules: BlackjackRules, { left, carry }: CardsLeft): Left {
  const cards = left ?? (carry ? byPoints(carry.left) : leftInShoe(rules));
  checkLeft(rules, cards);
  return cards;
}

function copies<Item>(items: readonly Item[]): Item[] {
  return items.map((item) => ({ ...item }));
}
