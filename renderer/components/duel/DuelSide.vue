<script setup lang="ts">
import type { Age } from '#shared/games.ts';
import { formatPoints } from '#shared/numbers.ts';
import type { Rulebook } from '#shared/room.ts';
import type { SideFrame } from '#renderer/playback/duel-frame.ts';
import { AGE_NAMES } from '#renderer/words.ts';
import SeatPlate from '../felt/SeatPlate.vue';
import TotalBadge from '../felt/TotalBadge.vue';
import CardRow from './CardRow.vue';

export interface Duellist {
  name: string;
  computer: string | null;
  age: Age;
  cash: number;
}

defineProps<{
  seat: number;
  duellist: Duellist;
  side: SideFrame;
  /** "Leads" or "Follows". */
  part: string;
  inPlay: boolean;
  rulebook: Rulebook;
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
      <p class="eyebrow">{{ AGE_NAMES[duellist.age] }}</p>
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
      <CardRow
        kind="attack"
        :cards="side.rows.attack"
        :range="rulebook.duel.attack[duellist.age]"
        :finished="side.finished"
      />
      <CardRow
        kind="dependent"
        :cards="side.rows.dependent"
        :range="rulebook.duel.dependent"
        :finished="side.finished"
      />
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
  grid-template-columns: 5em minmax(8em, auto) 5em;
  justify-content: center;
  align-items: center;
  gap: 0.7em;
  margin-bottom: 0.3em;
}

.plate {
  max-width: 11em;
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
