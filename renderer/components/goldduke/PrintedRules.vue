<script setup lang="ts">
/** The rules that matter, in arcs across the baize. */
import { computed, useId } from 'vue';
import type { TieRule } from '../../../shared/games.ts';
import { formatDollars } from '../../../shared/numbers.ts';
import type { Rulebook } from '../../../shared/room.ts';

const props = defineProps<{ rulebook: Rulebook; ties: TieRule }>();
const id = useId();

const headline = computed(() => `Closest to ${props.rulebook.goldduke.target} wins`);
const details = computed(() => {
  const { goldduke, bet } = props.rulebook;
  return [
    `Ace counts ${goldduke.ace}`,
    `Dealer draws to ${goldduke.dealerDrawsTo}`,
    props.ties === 'push' ? 'Ties push' : 'Ties lose',
    `Bets ${formatDollars(bet.lowest)} to ${formatDollars(bet.highest)}`,
  ];
});

/** Arcs of one circle's centre, far above the table. `y` is the lowest point. */
function arc(y: number, angle: number): string {
  const radius = 1200 + y;
  const [x, top] = [radius * Math.sin(angle), radius * Math.cos(angle) - 1200];
  return `M${-x} ${top}A${radius} ${radius} 0 0 0 ${x} ${top}`;
}
const band = `${arc(48, 0.25)}${arc(76, 0.25)}`;
</script>

<template>
  <svg viewBox="-340 0 680 84" role="img" :aria-label="[headline, ...details].join('. ')">
    <path :id="`${id}-headline`" :d="arc(36, 0.25)" fill="none" />
    <path :id="`${id}-details`" :d="arc(66.5, 0.25)" fill="none" />
    <path class="band" :d="band" />
    <text class="headline">
      <textPath :href="`#${id}-headline`" startOffset="50%">{{ headline }}</textPath>
    </text>
    <text class="details">
      <textPath :href="`#${id}-details`" startOffset="50%">{{ details.join('  •  ') }}</textPath>
    </text>
  </svg>
</template>

<style scoped>
svg {
  overflow: visible;
  fill: var(--gold-light);
  text-anchor: middle;
  text-transform: uppercase;
  text-rendering: geometricPrecision;
}

.band {
  fill: none;
  stroke: rgb(223 189 108 / 60%);
}

.headline {
  fill: #ecd089;
  font: 600 25px var(--display);
  letter-spacing: 0.16em;
}

.details {
  font: 600 12px var(--text);
  letter-spacing: 0.1em;
  white-space: pre;
}
</style>
