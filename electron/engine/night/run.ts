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

/** Those held before this table's choice, or before any other's. */
export function favoursBefore({ terms, choices }: Run, table: number = choices.length): string[] {
  return [...terms.gifts, ...choices.slice(0, table).map(({ taken }) => taken)];
}

export function rulesAt(game: NightGame, run: Run, table: number): Rules {
  return game.rulesWith([...favoursBefore(run, table + 1), ...tableAt(run, table).tricks]);
}

export function chipsBefore({ terms, nets }: Run, table: number = nets.length): number {
  return nets.slice(0, table).flat().reduce(addMoney, terms.chips);
}

/** A table asks for a gain, so nobody arrives above its goal. For one to come, the least that it can ask. */
export function goalAt(run: Run, table: number): number {
  const before = table === 0 ? 0 : goalAt(run, table - 1);
  return addMoney(Math.max(before, chipsBefore(run, table)), tableAt(run, table).gain);
}

/** The rounds that the tables before this one left unplayed. */
export function carriedTo({ terms, nets }: Run, table: number): number {
  const given = terms.tables.slice(0, table).reduce((sum, { rounds }) => sum + rounds, 0);
  return given - nets.slice(0, table).flat().length;
}

export function standingOf(game: NightGame, run: Run): Standing {
  const chips = chipsBefore(run);
  const at = (table: number): Omit<Standing, 'stage'> => ({
    ...{ table, chips },
    roundsLeft: carriedTo(run, table + 1),
  });
  const table = run.choices.length - 1;
  if (table >= 0 && chips < goalAt(run, table)) {
    return { stage: isInReach(game, run, at(table)) ? 'playing' : 'lost', ...at(table) };
  }
  const isLast = table === run.terms.tables.length - 1;
  return isLast ? { stage: 'won', ...at(table) } : { stage: 'choosing', ...at(table + 1) };
}

function isInReach(game: NightGame, run: Run, standing: Omit<Standing, 'stage'>): boolean {
  const { limits } = tableAt(run, standing.table);
  const rules = rulesAt(game, run, standing.table);
  let most = standing.chips;
  for (let round = 0; round < standing.roundsLeft; round++) {
    most += game.mostWon(rules, most, limits.highest);
  }
  return coversABet(standing.chips, limits) && most >= goalAt(run, standing.table);
}

/** The bet whose win would reach the goal. It is in whole smallest bets, and the limits may cut it down. */
export function betForGoal(run: Run, { table, chips }: Standing): number {
  const { lowest } = tableAt(run, table).limits;
  return Math.ceil((goalAt(run, table) - chips) / lowest) * lowest;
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
