<script setup lang="ts">
/** The top of a chip, 100 units across, about the origin. `turn` turns its spots, in degrees. */
import { computed } from 'vue';
import { t } from '#shared/words/say.ts';
import { CHIP_COLOURS, type ChipValue } from './chips.ts';
import { PALETTE } from './palette.ts';

const { value, turn = 0 } = defineProps<{ value: ChipValue; turn?: number }>();
const colours = computed(() => CHIP_COLOURS[value]);
const label = computed(() =>
  value < 1000 ? String(value) : t('table.chipThousands', { thousands: value / 1000 }),
);
const fontSize = computed(() => (label.value.length < 3 ? 40 : value < 1000 ? 34 : 29));
</script>

<template>
  <circle r="50" :fill="colours.clay" />
  <g fill="none" :stroke="colours.spots" :transform="`rotate(${turn})`">
    <circle
      r="44.5"
      stroke-width="11"
      pathLength="360"
      stroke-dasharray="22 38"
      stroke-dashoffset="11"
    />
    <circle
      r="44"
      stroke-width="3.5"
      pathLength="360"
      stroke-linecap="round"
      stroke-dasharray="0 60"
      stroke-dashoffset="30"
    />
  </g>
  <g fill="none">
    <circle r="49.2" stroke="#000" stroke-opacity="0.22" stroke-width="1.6" />
    <path
      d="M-45.5-14A47.6 47.6 0 0 1 33-34.3"
      stroke="#fff"
      stroke-opacity="0.25"
      stroke-width="1.4"
      stroke-linecap="round"
    />
    <circle r="34" stroke="#000" stroke-opacity="0.25" stroke-width="3" />
  </g>
  <circle r="32" :fill="PALETTE.ivory" :stroke="PALETTE.gold" stroke-width="2" />
  <circle r="28.5" fill="none" :stroke="colours.ink" stroke-opacity="0.4" stroke-width="0.7" />
  <text
    class="art-lettering"
    font-weight="700"
    text-anchor="middle"
    :y="fontSize * 0.35"
    :font-size="fontSize"
    :fill="colours.ink"
    >{{ label }}</text
  >
</template>

<style src="./lettering.css"></style>
