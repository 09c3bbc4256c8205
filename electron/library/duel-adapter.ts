import {
  DuelMatch,
  type DuelSeat,
  type MatchOptions as EngineOptions,
} from '#engine/twenty-one/match.ts';
import type { DuelEvent as EngineEvent } from '#shared/games/twenty-one/types.ts';
import { checkOneOf } from '#engine/one-of.ts';
import type { DrawCard } from '#engine/twenty-one/draw.ts';
import { createDuelPlayer, type DuelPlayer } from '#engine/twenty-one/player.ts';
import { AGES, MODES, type Age, type Mode, type Pair } from '#shared/games/twenty-one/types.ts';
import { duelWording } from '#shared/games/twenty-one/wording.ts';
import { explaining, type Explained } from './reasons.ts';

export type DuelEvent = Explained<EngineEvent>;

export interface MatchOptions extends Omit<EngineOptions, 'onEvent'> {
  /** Is told all that an onlooker could see, in order. */
  onEvent?: (event: DuelEvent) => void;
}

/** Takes the mode once, at run time, so that its callers never branch on it. */
export class DuelAdapter {
  constructor(readonly mode: Mode) {
    checkOneOf(mode, MODES, 'The mode');
  }

  createPlayer(name: string = '', age: Age = 'adult'): DuelPlayer {
    return createDuelPlayer(name, checkOneOf(age, AGES, 'A seat'));
  }

  startMatch(seats: Pair<DuelSeat>, draw: DrawCard, options: MatchOptions = {}): DuelMatch {
    const onEvent = options.onEvent && explaining<EngineEvent>(options.onEvent, duelWording);
    return new DuelMatch(this.mode, seats, draw, { ...options, onEvent });
  }
}
