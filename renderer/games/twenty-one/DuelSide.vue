<script setup lang="ts">
import type { SideFrame } from '#shared/games/twenty-one/frame.ts';
import { formatPoints } from '#shared/games/twenty-one/points.ts';
import type { DuelFigures } from '#shared/games/twenty-one/types.ts';
import type { RoundSeat } from '#shared/round.ts';
import { AGE_NAMES } from './words.ts';
import SeatPlate from '#renderer/components/felt/SeatPlate.vue';
import TotalBadge from '#renderer/components/felt/TotalBadge.vue';
import CardRow from './CardRow.vue';

defineProps<{
  seat: number;
  duellist: RoundSeat<'twenty-one'>;
  side: SideFrame;
  /** "Leads" or "Follows". */
  part: string;
  inPlay: boolean;
  figures: DuelFigures;
}>();
</script>

<template>
  <div
    class="side"
    role="group"
    :class="{ 'in-play': inPlay }"
    :aria-label="duellist.name"
    :aria-current="inPlay || undefined"
  >
    <div class="who">
      <p class="eyebrow">{{ AGE_NAMES[duellist.role] }}</p>
      <SeatPlate
        :name="duellist.name"
        :computer="duellist.computer"
        :cash="duellist.cash"
        :lit="inPlay"
        :data-place="`seat-${seat}`"
      />
      <p class="eyebrow">{{ part }}</p>
    </div>
    <div class="rows" :style="{ anchorName: `--rows-${seat}` }">
      <CardRow kind="attack" :side="side" :range="figures.attack[duellist.role]" />
      <CardRow kind="dependent" :side="side" :range="figures.dependent" />
    </div>
    <div v-if="side.sums" class="sum">
      <p>{{ formatPoints(side.sums.attack) }} − {{ formatPoints(side.sums.dependent) }} =</p>
      <TotalBadge :total="formatPoints(side.sums.total)" :over="side.sums.over" :lit="inPlay" />
    </div>
  </div>
</template>

<style scoped>
.side,
.rows {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.45em;
  align-content: start;
  width: 22.6em;
}

.who {
  display: grid;
  grid-template-columns: 1fr minmax(8em, auto) 1fr;
  place-content: center;
  align-items: center;
  gap: 0.6em;
  height: 3.1em;
  margin: 0 calc(var(--spare) / -5) 0.2em;
}

.plate {
  max-width: calc(12.4em + var(--spare) / 4);
}

.eyebrow {
  color: var(--gold-light);
  font-size: 0.78em;
  letter-spacing: 0.08em;
  white-space: nowrap;
}

.eyebrow:first-child {
  text-align: right;
}

.in-play .row {
  border-color: var(--gold);
  background: rgb(255 240 185 / 7%);
}

.sum {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.4em;
  margin-top: 0.15em;
  font-size: 1.2em;
  font-weight: 600;
}
</style>
