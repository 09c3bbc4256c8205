import { AGES, MODES, type Age, type Mode, type Pair } from '#shared/games.ts';
import { checkOneOf } from '../one-of.ts';
import type { DrawCard } from './cards.ts';
import { DuelMatch, type DuelSeat, type MatchOptions } from './match.ts';
import { AdultPlayer, YouthPlayer, type DuelPlayer } from './player.ts';

/** Takes the mode once, at run time, so that its callers never branch on it. */
export class DuelAdapter {
  constructor(readonly mode: Mode) {
    checkOneOf(mode, MODES, 'The mode');
  }

  createPlayer(name: string = '', age: Age = 'adult'): DuelPlayer {
    checkOneOf(age, AGES, 'A seat');
    return age === 'youth' ? new YouthPlayer(name) : new AdultPlayer(name);
  }

  startMatch(seats: Pair<DuelSeat>, draw: DrawCard, options?: MatchOptions): DuelMatch {
    return new DuelMatch(this.mode, seats, draw, options);
  }
}
