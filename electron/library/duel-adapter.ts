import { MODE_QUESTION, parseMode } from '#shared/games/twenty-one/console.ts';
import { DUEL_RULES } from '#shared/games/twenty-one/rules.ts';
import { AGES, type Age, type DuelEvent, type Mode } from '#shared/games/twenty-one/types.ts';
import type { Pair } from '#shared/games/twenty-one/types.ts';
import { checkFunction, checkList, checkListener, checkName, checkObject } from '#engine/checks.ts';
import { checkOneOf, checkOptions, checkRule, refuse } from '#engine/checks.ts';
import type { DrawCard } from '#engine/games/twenty-one/rules.ts';
import {
  DuelMatch,
  type DuelSeat,
  type MatchOptions as EngineOptions,
} from '#engine/games/twenty-one/match.ts';
import { createDuelPlayer, DuelPlayer } from '#engine/games/twenty-one/player.ts';
import { randomCards } from './chance.ts';
import { consoleSeat, playAtConsole, sayTotal } from './console-duel.ts';
import { ask, say } from './console.ts';

export type MatchOptions = Omit<EngineOptions, 'limits'>;

export interface RunOptions extends Pick<MatchOptions, 'lead' | 'leader'> {
  players?: Pair<{ name: string; age?: Age }>;
  /** It is asked for if it is left out. */
  mode?: Mode;
  draw?: DrawCard;
}

const UNNAMED: Required<RunOptions>['players'] = [{ name: 'Player 1' }, { name: 'Player 2' }];

/** Takes the mode once, at run time, so that its callers never branch on it. */
export class DuelAdapter {
  constructor(readonly mode: Mode) {
    checkRule(DUEL_RULES, 'mode', mode);
  }

  /**
   * Asks for the mode, creates the players and runs the game at the console. Gives the players as
   * they end, or null if no mode was chosen.
   */
  static run(options: RunOptions = {}): Pair<DuelPlayer> | null {
    checkOptions(options, ['players', 'mode', 'lead', 'leader', 'draw']);
    const { players: named = UNNAMED, draw = randomCards(), lead, leader } = options;
    for (const each of checkList(named, 'The players')) {
      checkOptions(each, ['name', 'age'], 'Each player', 'A player’s field');
    }
    const mode = options.mode ?? ask(MODE_QUESTION, parseMode);
    if (mode === null) return null;
    const adapter = new DuelAdapter(mode);
    const players = named.map(({ name, age }) =>
      adapter.createPlayer(name, age),
    ) as Pair<DuelPlayer>;
    const onEvent = (event: DuelEvent): void => {
      if (event.type === 'turn-end') sayTotal(players[event.seat]);
    };
    const seats = players.map(consoleSeat) as Pair<DuelSeat>;
    const match = adapter.startMatch(seats, draw, { lead, leader, onEvent });
    say(`You will be playing in ${mode === 'hd' ? 'high' : 'low'} definition mode.`);
    playAtConsole(match, players);
    return players;
  }

  createPlayer(name: string = '', age: Age = 'adult'): DuelPlayer {
    return createDuelPlayer(checkName(name), checkOneOf(age, AGES, 'A seat'), this.mode);
  }

  startMatch(
    seats: Pair<DuelSeat>,
    draw: DrawCard = randomCards(),
    options: MatchOptions = {},
  ): DuelMatch {
    const { lead, leader, onEvent } = checkOptions(options, ['lead', 'leader', 'onEvent']);
    const checked = { lead, leader, onEvent: checkListener(onEvent) };
    const match = new DuelMatch(this.mode, checkList(seats, 'The seats'), draw, checked);
    for (const seat of seats) {
      const { player, decide } = checkObject(seat, 'A seat');
      if (!(player instanceof DuelPlayer)) refuse('A seat’s player is a DuelPlayer', player);
      checkOneOf(player.age, AGES, 'A player’s age');
      checkFunction(decide, 'A seat’s decide');
    }
    checkFunction(draw, 'The draw, which randomCards() makes,');
    return match;
  }
}
