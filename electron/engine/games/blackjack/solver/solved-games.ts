/** What holds for a full shoe, worked out when it is first needed, for the rules last asked about. */
import { BLACKJACK_RULES } from '#shared/games/blackjack/rules.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { listRules } from '#shared/house-rules.ts';
import { planOf, solveChart, type SolvedChart } from './chart.ts';
import { solveIndices, type SolvedIndices } from './indices.ts';
import { CARDS, leftInFull, without } from './left.ts';
import { roundValue } from './round-value.ts';

/** Room for a table's rules and every single change to them. */
const GAMES_KEPT = 48;
const RULES_THAT_MATTER = listRules(BLACKJACK_RULES).filter((rule) => !rule.leavesOddsAlone);

class SolvedGame {
  #value?: number;
  #effects?: number[];
  #chart?: SolvedChart;
  #indices?: SolvedIndices;

  constructor(private readonly rules: BlackjackRules) {}

  get value(): number {
    return (this.#value ??= roundValue(this.rules, leftInFull(this.rules.decks)));
  }

  /** What taking out one of each card adds to the chart's return. */
  get effectsOfRemoval(): readonly number[] {
    if (this.#effects) return this.#effects;
    const full = leftInFull(this.rules.decks);
    const { table, shown } = this.chart;
    return (this.#effects = CARDS.map(
      (card) => roundValue(this.rules, without(full, card), planOf(table)) - shown.returns.chart,
    ));
  }

  get chart(): SolvedChart {
    return (this.#chart ??= solveChart(this.rules));
  }

  get indices(): SolvedIndices {
    return (this.#indices ??= solveIndices(this.rules, this.chart));
  }
}

export class SolvedGames {
  /** The one last used is last. */
  readonly #games = new Map<string, SolvedGame>();

  of(rules: BlackjackRules): SolvedGame {
    const key = RULES_THAT_MATTER.map(({ name }) => rules[name]).join();
    const game = this.#games.get(key) ?? new SolvedGame({ ...rules });
    this.#games.delete(key);
    this.#games.set(key, game);
    if (this.#games.size > GAMES_KEPT)
      this.#games.delete(this.#games.keys().next().value as string);
    return game;
  }
}
