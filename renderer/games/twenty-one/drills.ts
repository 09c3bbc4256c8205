import { CircleMinus, CirclePlus, Layers } from '@lucide/vue';
import type { GamePages } from '../game.ts';

export const duelDrills: GamePages<'twenty-one'>['drills'] = {
  // Every card is a fresh draw, so the totals are all that there is to know.
  hasExceptions: false,
  parts: [
    { id: 'opening', name: 'The opening', note: 'How many cards of each kind?', icon: Layers },
    {
      id: 'dependent',
      name: 'The dependent card',
      note: 'When is a lower total worth having?',
      icon: CircleMinus,
    },
    { id: 'attack', name: 'The attack card', note: 'One more, or stop here?', icon: CirclePlus },
  ],
};
