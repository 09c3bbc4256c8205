/** What a game gives so that it has a night, and how one night is dealt from that. */
import type { Game, Rules } from '#shared/game.ts';
import type { NightTable } from '#shared/night.ts';
import type { Random } from '../random.ts';

export const OFFERS = 3;

export interface Level {
  /** To begin with. */
  chips: number;
  /** Favours that are held from the start. */
  gifts: readonly string[];
  /** Those that may be offered: enough for every table. */
  favours: readonly string[];
  /** Each with how many tricks the Duke plays there. */
  tables: (NightTable & { tricks: number })[];
}

export interface NightGame<G extends Game = Game> {
  /** Any of them may be held together. */
  favours: readonly string[];
  tricks: readonly string[];
  /** From the easiest. */
  levels: readonly Level[];
  /** The rules of a table at which these favours and tricks hold. */
  rulesWith(cards: readonly string[]): Rules<G>;
  /** No round can win more, with this much cash and this largest bet. */
  mostWon(rules: Rules<G>, cash: number, highest: number): number;
}

export interface DealtTable extends NightTable {
  tricks: string[];
  offers: string[];
}

/** All of a night that is fixed before it begins, so that no bet or choice changes what is to come. */
export interface NightTerms {
  game: Game;
  level: number;
  code: string;
  isShared: boolean;
  chips: number;
  gifts: string[];
  tables: DealtTable[];
}

/** No favour is offered twice, and no trick is played again until all have been. */
export function dealNight(
  game: NightGame,
  level: Level,
  random: Random,
): Pick<NightTerms, 'chips' | 'gifts' | 'tables'> {
  const favours = shuffled(level.favours, random);
  const tricks = shuffled(game.tricks, random);
  const tables = level.tables.map((table) => {
    const played = tricks.splice(0, table.tricks);
    tricks.push(...played);
    return { ...table, tricks: played, offers: favours.splice(0, OFFERS) };
  });
  return { chips: level.chips, gifts: [...level.gifts], tables };
}

function shuffled(cards: readonly string[], random: Random): string[] {
  const left = [...cards];
  return cards.flatMap(() => left.splice(random.below(left.length), 1));
}
