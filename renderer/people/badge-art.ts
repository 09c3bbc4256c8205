import { Bird, Castle, Cat, Dog, Feather, Flame, Flower, Gem } from '@lucide/vue';
import { Moon, Rabbit, Sailboat, Star } from '@lucide/vue';
import type { Component } from 'vue';
import type { Badge } from '#shared/badges.ts';

/** Each is dark enough for an ivory emblem, and none is gold. */
export const ENAMELS: Record<Badge['colour'], string> = {
  teal: '#0d8088',
  ruby: '#bb2a3a',
  sky: '#2a6fd0',
  orange: '#c2570f',
  violet: '#7648c8',
  leaf: '#46831f',
  rose: '#c23d87',
  slate: '#586678',
};

export const EMBLEM_ICONS: Record<Badge['emblem'], Component> = {
  star: Star,
  cat: Cat,
  ship: Sailboat,
  flame: Flame,
  moon: Moon,
  rabbit: Rabbit,
  flower: Flower,
  castle: Castle,
  bird: Bird,
  gem: Gem,
  dog: Dog,
  feather: Feather,
};
