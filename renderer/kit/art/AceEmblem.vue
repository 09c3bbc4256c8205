<script setup lang="ts">
import type { Suit } from '#shared/cards.ts';
import { CORONET, LAUREL } from './crest.ts';
import { PALETTE } from './palette.ts';
import { SUIT_PATHS } from './suits.ts';

defineProps<{ suit: Suit }>();
</script>

<template>
  <g :fill="PALETTE.deepGold">
    <path :d="CORONET" transform="translate(0 -84) scale(0.62) translate(-100 -50)" />
    <path :d="LAUREL" transform="translate(0 22) scale(1.04) translate(-100 -125)" />
  </g>
  <g transform="translate(0 8)">
    <path :d="SUIT_PATHS[suit]" transform="scale(1.2)" />
    <path :d="SUIT_PATHS[suit]" fill="none" :stroke="PALETTE.gold" stroke-width="1.5" />
  </g>
</template>
