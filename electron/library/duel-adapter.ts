import {
  DuelMatch,
  type DuelSeat,
  type MatchOptions as EngineOptions,
} from '#engine/games/twenty-one/match.ts';
import type { DuelEvent as EngineEvent } from '#shared/games/twenty-one/types.ts';
import { checkFunction, checkList, checkName, checkObject, refuse } from '#engine/checks.ts';
import { checkOneOf } from '#engine/one-of.ts';
import type { DrawCard } from '#engine/games/twenty-one/draw.ts';
import { createDuelPlayer, DuelPlayer } from '#engine/games/twenty-one/player.ts';
import { AGES, MODES, type Age, type Mode, type Pair } from '#shared/games/twenty-one/types.ts';
import { MODE_QUESTION, parseMode } from '#shared/games/twenty-one/console.ts';
import { duelWording } from '#shared/games/twenty-one/wording.ts';
import { randomCards } from './chance.ts';
import { consoleSeat, playAtConsole, sayTotal } from './console-duel.ts';
import { ask, say } from './console.ts';
import { explaining, type Explained } from './reasons.ts';

export type DuelEvent = Explained<EngineEvent>;

export interface MatchOptions extends Omit<EngineOptions, 'onEvent' | 'limits'> {
  /** Is told all that an onlooker could see, in order. */
  onEvent?: (event: DuelEvent) => void;
}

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
    checkOneOf(mode, MODES, 'The mode');
  }

  /**
   * Asks for the mode, creates the players and runs the game at the console. Gives the players as
   * they end, or null if no mode was chosen.
   */
  static run(options: RunOptions = {}): Pair<DuelPlayer> | null {
    const {
      players: named = UNNAMED,
      draw = randomCards(),
      lead,
      leader,
    } = checkObject(options, 'The options');
    for (const key in options)
      checkOneOf(key, ['players', 'mode', 'lead', 'leader', 'draw'], 'An option');
    const mode = options.mode ?? ask(MODE_QUESTION, parseMode);
    if (mode === null) return null;
    const adapter = new DuelAdapter(mode);
    const players = checkList(named, 'The players').map((each) =>
      adapter.createPlayer(checkObject(each, 'Each player').name, each.age),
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
    const { onEvent: listener } = checkObject(options, 'The options');
    const onEvent = explaining<EngineEvent>(listener, duelWording);
    const match = new DuelMatch(this.mode, checkList(seats, 'The seats'), draw, {
      lead: options.lead,
      leader: options.leader,
      onEvent,
    });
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
