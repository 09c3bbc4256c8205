/** What each favour's and trick's picture shows. */
import { Crosshair, Crown, Dog, Eye, Feather, Gem } from '@lucide/vue';
import { Lock, RefreshCw, ScrollText, Signpost, Snowflake, Split, Swords } from '@lucide/vue';
import { Clover, Flag, Scissors, TrendingDown, Umbrella, Wind } from '@lucide/vue';
import { Candy, Sailboat } from '@lucide/vue';
import type { Component } from 'vue';
import type { Favour, Twist } from '#shared/games/blackjack/twists.ts';
import type { ChipValue } from '#renderer/kit/art/chips.ts';

export interface Scene {
  /** Their codes, with spaces between. */
  cards?: string;
  /** Alone it fills the picture, and with cards it hangs above them. */
  emblem?: Component;
  chips?: ChipValue[];
  /** Figures on a gold seal. A favour that multiplies a win shows that instead. */
  seal?: string;
  isStruck?: true;
}

export const PICTURES: Record<Twist, Scene> = {
  ties: { emblem: Swords, chips: [25, 100] },
  nearMiss: { emblem: Feather, chips: [5, 25] },
  softLanding: { emblem: Umbrella, chips: [25] },
  turnabout: { emblem: RefreshCw, cards: 'KD AS' },
  openHand: { emblem: Eye, cards: '6C KD' },
  sixteen: { emblem: Snowflake },
  lateDouble: { emblem: Wind, chips: [100, 100] },
  fiveCards: { cards: '2C 3H 4S 5D 6C' },
  richBlackjack: { emblem: Gem, cards: 'JS AH' },
  twentyOne: { emblem: Crosshair, chips: [500] },
  longHand: { emblem: Signpost, cards: '2D 4C 5H 8S' },
  luckySeven: { emblem: Clover, cards: '7H' },
  aceHigh: { cards: 'AS', chips: [5, 100] },
  underdog: { emblem: Dog },
  photoFinish: { emblem: Flag, chips: [10] },
  bigBust: { emblem: TrendingDown, cards: '6S 9H KD' },
  splitWins: { emblem: Split, cards: 'QH QS' },
  twenty: { cards: 'QD JC', chips: [100] },
  eights: { cards: '8D', chips: [25, 500] },
  seventeen: { emblem: Candy, cards: '9C 8H' },
  wideLead: { emblem: Sailboat, chips: [25] },
  noFives: { cards: '4S 5H 6C', isStruck: true },
  moreAces: { cards: 'AC AD AS AH' },
  moreCourts: { emblem: Crown, cards: 'KH KS KD' },
  moreSevens: { cards: '7D 7S 7H' },
  moreTwos: { cards: '2S 2D 2C', chips: [1, 1] },
  moreThrees: { cards: '3H 3C 3D' },

  tiesHis: { emblem: Crown, seal: '=' },
  noDouble: { emblem: Lock, chips: [100, 100] },
  push22: { emblem: ScrollText, seal: '22' },
  thinTens: { cards: '10S AH', isStruck: true },
  closeCall: { emblem: Scissors, seal: '+1' },
  meanBlackjack: { emblem: Gem, isStruck: true },
};

export const SHOWN_IN_LOBBY: Favour[] = ['openHand', 'richBlackjack', 'moreSevens'];
