<script setup lang="ts">
import { computed } from 'vue';
import type { DuelCardKind } from '../../../shared/games.ts';
import { formatPoints, type Thousandths } from '../../../shared/numbers.ts';
import AttackEmblem from './AttackEmblem.vue';
import CardStock from './CardStock.vue';
import DependentEmblem from './DependentEmblem.vue';
import { PALETTE } from './palette.ts';

const KINDS = {
  attack: {
    spoken: 'Attack card, plus',
    sign: 'M-13-4h9v-9h8v9h9v8h-9v9h-8v-9h-9Z',
    ink: PALETTE.red,
    emblem: AttackEmblem,
  },
  dependent: {
    spoken: 'Dependent card, minus',
    sign: 'M-13-4h26v8h-26Z',
    ink: PALETTE.navy,
    emblem: DependentEmblem,
  },
};

const props = defineProps<{ kind: DuelCardKind; value: Thousandths }>();
const look = computed(() => KINDS[props.kind]);
const points = computed(() => formatPoints(props.value));
const digits = computed(() => {
  const [whole, decimals] = points.value.split('.');
  return { whole, decimals };
});
</script>

<template>
  <CardStock :label="`${look.spoken} ${points}`">
    <component :is="look.emblem" />
    <!-- Decimals go on a second line, to keep the value within the left 55% of the card. -->
    <g :fill="look.ink">
      <path :d="look.sign" transform="translate(-96 -124) scale(1.25)" />
      <text x="-76" y="-88" font-size="104" letter-spacing="-2" v-text="digits.whole" />
      <text v-if="digits.decimals" x="-113" y="-26" font-size="72" v-text="`.${digits.decimals}`" />
    </g>
  </CardStock>
</template>
