<script lang="ts">
import { computed, reactive } from 'vue';
import type { DuelStep } from '#shared/games/twenty-one/types.ts';

const SIDES = { leading: 'You lead', following: 'You follow' };

// This is kept between visits.
const turn = reactive({
  step: 'attack' as DuelStep,
  side: 'following' as keyof typeof SIDES,
  total: '16',
  against: '18',
});
</script>

<script setup lang="ts">
import { useConsult } from '#renderer/learn/position/use-consult.ts';
import { useReview } from '#renderer/history/review.ts';
import { useRoom } from '#renderer/room.ts';
import { parsePoints, POINT } from '#shared/games/twenty-one/points.ts';
import type { DuelPosition } from '#shared/games/twenty-one/types.ts';
import { Refusal } from '#shared/refusal.ts';
import { seatInForce } from './seat-in-force.ts';
import { AGE_NAMES, MODE_NAMES, STEP_NAMES } from './words.ts';
import SegmentedChoice from '#renderer/kit/SegmentedChoice.vue';
import FeltTable from '#renderer/felt/FeltTable.vue';
import PositionCoach from '#renderer/learn/position/PositionCoach.vue';
import FeltAndPanel from '#renderer/felt/FeltAndPanel.vue';
import { duelUi } from './ui.ts';
import TotalField from './TotalField.vue';

const { target, dependent } = useRoom().rulebook.games['twenty-one'].figures;
/** One past the highest total that a dependent card can rescue. */
const most = (target + dependent.highest) / POINT + 1;
const seat = reactive(seatInForce(useReview().player?.id));

const typed = computed((): { position: DuelPosition | null; problem?: string } => {
  try {
    const total = turn.step === 'opening' ? 0 : parsePoints(turn.total);
    const against = turn.side === 'leading' ? null : parsePoints(turn.against);
    return { position: { game: 'twenty-one', ...seat, step: turn.step, total, against } };
  } catch (error) {
    if (error instanceof Refusal) return { position: null, problem: error.message };
    throw error;
  }
});
const asked = useConsult('twenty-one', () => typed.value.position);
</script>

<template>
  <FeltAndPanel :round="null" :shown="0">
    <template #instead>
      <FeltTable label="The position" shape="oblong" :style="duelUi.baize">
        <div class="sides">
          <TotalField
            v-if="turn.step !== 'opening'"
            v-model="turn.total"
            label="Your total"
            :most
          />
          <p v-else>You have no cards yet.</p>
          <TotalField
            v-if="turn.side === 'following'"
            v-model="turn.against"
            label="The total to beat"
            :most
          />
          <p v-else>Your opponent plays after you.</p>
        </div>
      </FeltTable>
    </template>
    <template #under>
      <div class="turn">
        <SegmentedChoice v-model="turn.step" label="The decision" :options="STEP_NAMES" />
        <SegmentedChoice v-model="turn.side" label="Who goes first" :options="SIDES" />
      </div>
    </template>
    <PositionCoach :answer="asked.value" :problem="typed.problem ?? asked.problem">
      <SegmentedChoice v-model="seat.mode" label="Mode" hide-label :options="MODE_NAMES" />
      <SegmentedChoice v-model="seat.me" label="You" :options="AGE_NAMES" />
      <SegmentedChoice v-model="seat.opponent" label="Opponent" :options="AGE_NAMES" />
    </PositionCoach>
  </FeltAndPanel>
</template>

<style scoped>
.sides {
  position: absolute;
  inset: 2.2em 3.4em;
  display: grid;
  grid-template-columns: 1fr 1fr;
  place-items: center;
  font-size: 1.45em;
}

.turn {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.6em 1.5em;
  padding-block: 0.6em;
}
</style>
