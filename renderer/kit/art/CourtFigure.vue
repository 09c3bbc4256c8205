<script setup lang="ts">
import type { CardFace } from '#shared/cards.ts';
import { COURT_BOX, COURT_FRAME } from './court-frame.ts';
import { courtUrl } from './court-urls.ts';
import { PALETTE } from './palette.ts';

defineProps<{ card: CardFace }>();
</script>

<template>
  <image :href="courtUrl(card)" v-bind="COURT_BOX" />
  <path :d="COURT_FRAME" fill="none" :stroke="PALETTE.deepGold" stroke-width="2" />
</template>
