/** A night is its terms, its choices and what its rounds won. All the rest follows from those. */
import type { Rules } from '#shared/game.ts';
import type { FavourChoice, ValuedOffer } from '#shared/night.ts';
import { addMoney } from '#shared/numbers.ts';
import { firstBest } from '../grades.ts';
import { coversABet } from '../money.ts';
import type { DealtTable, NightGame, NightTerms } from './terms.ts';

export interface Run {
  terms: NightTerms;
  /** One for each table that has been sat at. */
  choices: FavourChoice[];
  /** For each of those, what each of its rounds won. */
  nets: number[][];
}

export interface Standing {
  stage: 'choosing' | 'playing' | 'won' | 'lost';
  /** The one in play or, while choosing, the one to come. */
  table: number;
  chips: number;
  roundsLeft: number;
}

export function tableAt({ terms }: Pick<Run, 'terms'>, table: number): DealtTable {
  return terms.tables[table] as DealtTable;
}

/** Those taken before this table, or before any other number of them. */
export function favoursBefore({ choices }: Run, table: number = choices.length): string[] {
  return choices.slice(0, table).map(({ taken }) => taken);
}

export function rulesAt(game: NightGame, run: Run, table: number): Rules {
  return game.rulesWith([...favoursBefore(run, table + 1), ...tableAt(run, table).tricks]);
}

export function chipsBefore({ terms, nets }: Run, table: number = nets.length): number {
  return nets.slice(0, table).flat().reduce(addMoney, terms.chips);
}

/** A goal counts only after a round, so that no table is passed without a card. */
export function standingOf(game: NightGame, run: Run): Standing {
  const chips = chipsBefore(run);
  const table = run.choices.length - 1;
  const played = run.nets[table]?.length ?? 0;
  if (table < 0 || (played > 0 && chips >= tableAt(run, table).goal)) {
    const next = run.terms.tables[table + 1];
    if (next) return { stage: 'choosing', table: table + 1, chips, roundsLeft: next.rounds };
    return { stage: 'won', table, chips, roundsLeft: tableAt(run, table).rounds - played };
  }
  const standing = { table, chips, roundsLeft: tableAt(run, table).rounds - played };
  return { stage: isInReach(game, run, standing) ? 'playing' : 'lost', ...standing };
}

function isInReach(game: NightGame, run: Run, standing: Omit<Standing, 'stage'>): boolean {
  const { goal, limits } = tableAt(run, standing.table);
  const rules = rulesAt(game, run, standing.table);
  let most = standing.chips;
  for (let round = 0; round < standing.roundsLeft; round++) {
    most += game.mostWon(rules, most, limits.highest);
  }
  return coversABet(standing.chips, limits) && most >= goal;
}

/**
 * The bet whose win would reach the goal or, from above it, whose loss would not fall below. It is in
 * whole smallest bets, and the limits may cut it down.
 */
export function betForGoal(run: Run, { table, chips }: Standing): number {
  const { goal, limits } = tableAt(run, table);
  return Math.abs(Math.ceil((goal - chips) / limits.lowest)) * limits.lowest;
}

/** What an offer adds to the edge, on average over this table and those after it. */
export function lastingWorth(run: Run, table: number, { worth, later }: ValuedOffer): number {
  const tables = run.terms.tables.length - table;
  return (worth + (later ?? worth) * (tables - 1)) / tables;
}

/** Of equally good offers, the one that was taken. */
export function bestOffer(run: Run, table: number): ValuedOffer {
  const { taken, offers } = run.choices[table] as FavourChoice;
  const inOrder = [...offers.filter(({ favour }) => favour === taken), ...offers];
  return firstBest(inOrder, (offer) => lastingWorth(run, table, offer));
}
