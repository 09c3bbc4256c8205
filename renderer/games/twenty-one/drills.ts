import { CircleMinus, CirclePlus, Layers } from '@lucide/vue';
import { msg } from '#shared/words/say.ts';
import type { GameUi } from '../game.ts';

export const duelDrills: GameUi<'twenty-one'>['drills'] = {
  // Every card is a fresh draw, so the totals are all that there is to know.
  hasExceptions: false,
  parts: [
    {
      id: 'opening',
      name: msg('twenty-one.drill.opening'),
      note: msg('twenty-one.drill.opening.note'),
      icon: Layers,
    },
    {
      id: 'dependent',
      name: msg('twenty-one.drill.dependent'),
      note: msg('twenty-one.drill.dependent.note'),
      icon: CircleMinus,
    },
    {
      id: 'attack',
      name: msg('twenty-one.drill.attack'),
      note: msg('twenty-one.drill.attack.note'),
      icon: CirclePlus,
    },
  ],
};
