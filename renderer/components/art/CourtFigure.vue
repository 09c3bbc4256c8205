<script setup lang="ts">
import { computed } from 'vue';
import { cardCode, type CardFace } from '#shared/cards.ts';
import { COURT_BOX, COURT_FRAME } from './court-frame.ts';
import { PALETTE } from './palette.ts';

const FIGURES = import.meta.glob<string>('../../assets/courts/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

const props = defineProps<{ card: CardFace }>();
const url = computed(() => FIGURES[`../../assets/courts/${cardCode(props.card)}.svg`]);
</script>

<template>
  <image :href="url" v-bind="COURT_BOX" />
  <path :d="COURT_FRAME" fill="none" :stroke="PALETTE.deepGold" stroke-width="2" />
</template>
