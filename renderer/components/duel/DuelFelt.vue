<script setup lang="ts">
/** A Twenty-One round on the table, after `shown` of its events. It needs no store. */
import { computed } from 'vue';
import { formatPoints } from '#shared/numbers.ts';
import type { Rulebook } from '#shared/room.ts';
import type { DuelProgress } from '#shared/round.ts';
import type { DuelTable } from '#shared/table.ts';
import { duelFrame } from '#renderer/playback/duel-frame.ts';
import { formatLimits, MODE_NAMES } from '#renderer/words.ts';
import FeltTable from '../felt/FeltTable.vue';
import DuelCentre from './DuelCentre.vue';
import DuelSide, { type Duellist } from './DuelSide.vue';
import TotalGauge from './TotalGauge.vue';
import TurnSteps from './TurnSteps.vue';

const props = defineProps<{
  round: DuelProgress;
  shown: number;
  /** How many of the next events are under way. */
  moving?: number;
  rulebook: Rulebook;
  score?: DuelTable['score'];
  /** Between rounds: the seats as they are now, and the next bet. */
  next?: { duellists: Duellist[]; bet: number };
}>();

const frame = computed(() => duelFrame(props.round, props.shown, props.moving));
const duellists = computed(
  () =>
    props.next?.duellists ??
    props.round.setup.seats.map((seat, index) => ({
      ...seat,
      cash: frame.value.sides[index]?.cash ?? 0,
    })),
);
const marks = computed(() =>
  duellists.value.map(({ name }, seat) => ({
    name,
    total: frame.value.sides[seat]?.sums?.total ?? null,
    lit: frame.value.turn === seat,
  })),
);
const print = computed(() => {
  const { duel, bet } = props.rulebook;
  return [
    `Closest to ${formatPoints(duel.target)} wins`,
    `Bets ${formatLimits(bet)}`,
    `${MODE_NAMES[props.round.setup.mode]} mode`,
  ];
});

function roleOf(seat: number): string {
  const leads = seat === props.round.setup.leader;
  if (frame.value.results) return leads ? 'Led' : 'Followed';
  return leads ? 'Leads' : 'Follows';
}
</script>

<template>
  <FeltTable label="Twenty-One table" shape="oblong">
    <div class="duel">
      <DuelSide
        v-for="(duellist, seat) in duellists"
        :key="seat"
        :class="seat === 0 ? 'first' : 'second'"
        :seat="seat"
        :duellist="duellist"
        :side="frame.sides[seat]!"
        :part="roleOf(seat)"
        :in-play="frame.turn === seat"
        :rulebook="rulebook"
      />
      <DuelCentre
        class="middle"
        :duellists="duellists"
        :bet="next?.bet ?? round.setup.bet"
        :results="frame.results"
        :paying="frame.paying"
        :score="score"
        :print="print"
      />
      <TotalGauge class="scale" :target="rulebook.duel.target" :marks="marks" />
    </div>
    <TurnSteps class="turn" :current="frame.step" />
  </FeltTable>
</template>

<style scoped>
.duel {
  position: absolute;
  inset: 2.1em 2.5em 2.6em;
  display: grid;
  grid-template:
    'first middle second' 23.4em
    'scale scale scale' 5.2em / auto auto auto;
  place-content: space-evenly;
}

.first {
  grid-area: first;
}

.second {
  grid-area: second;
}

.middle {
  grid-area: middle;
  margin-inline: 0.7em;
}

.scale {
  grid-area: scale;
  place-self: center;
  width: 46em;
}

.turn {
  position: absolute;
  bottom: 0.2em;
  left: 50%;
  translate: -50%;
}
</style>
