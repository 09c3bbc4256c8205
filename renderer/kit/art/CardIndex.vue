<script setup lang="ts">
/** Rank over suit, within the left 24% and the top 30%: all that an overlapped card shows. */
import type { CardFace } from '#shared/cards.ts';
import { SUIT_PATHS } from './suits.ts';

defineProps<{ card: CardFace }>();

/** The font's own Q has so slight a tail that it passes for a nought, so the tail is drawn. */
const BOWL_OF_Q = 'O';
</script>

<template>
  <g font-size="70" text-anchor="middle">
    <text v-if="card.rank === '10'" x="-94" y="-113" textLength="47" lengthAdjust="spacingAndGlyphs"
      >10</text
    >
    <template v-else-if="card.rank === 'Q'">
      <text x="-95" y="-113">{{ BOWL_OF_Q }}</text>
      <path d="M-98-127l6-5L-74-111l-6 5Z" />
    </template>
    <text v-else x="-94" y="-113">{{ card.rank }}</text>
    <path :d="SUIT_PATHS[card.suit]" transform="translate(-94 -87.5) scale(0.35)" />
  </g>
</template>
