<script setup lang="ts">
/** Each person's coach and standard. It opens on whoever the coach is with. */
import { computed, ref, useId } from 'vue';
import { useCoach } from './coach.ts';
import { useRoom } from '#renderer/room.ts';
import type { Coaching, CoachMode, Standard } from '#shared/coaching.ts';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import SegmentedChoice from '#renderer/kit/SegmentedChoice.vue';

const MODE_NAMES: Record<CoachMode, string> = {
  off: 'Off',
  'on-request': 'On request',
  quiet: 'Quiet',
  watching: 'Watching',
};
const MODE_NOTES: Record<CoachMode, string> = {
  off: 'No hints, grades or warnings at the table.',
  'on-request': 'A hint when you ask, and nothing more.',
  quiet: 'Hints, and a word on each hand once it is over.',
  watching: 'Also a chance to think again before a costly move.',
};
const STANDARD_NAMES: Record<Standard, string> = {
  chart: 'Chart',
  count: 'Count',
  perfect: 'Perfect',
};
const STANDARD_NOTES: Record<Standard, string> = {
  chart: 'A move by the chart is never a mistake.',
  count: 'The chart, and its changes by the count where there is a shoe.',
  perfect: 'The best move, given every card that has been seen.',
};

const room = useRoom();
const id = useId();
const players = computed(() => room.view?.players ?? []);
const chosen = ref(useCoach().person?.id ?? players.value[0]?.id);
const player = computed(() => players.value.find(({ id }) => id === chosen.value));
const problem = ref<string | null>(null);
/** Shown at once, and taken back if the save fails. */
const unsaved = ref<Partial<Coaching>>({});
const shown = computed(() => player.value && { ...player.value, ...unsaved.value });

async function change(playerId: string, changes: Partial<Coaching>): Promise<void> {
  unsaved.value = changes;
  problem.value = (await room.send('changeCoaching', { playerId, ...changes })).problem;
  unsaved.value = {};
}
</script>

<template>
  <section v-if="shown" class="coaching" aria-label="Coaching">
    <p v-if="players.length > 1" class="person">
      <label :for="id">Coaching for</label>
      <select :id="id" v-model="chosen">
        <option v-for="{ id: value, name } in players" :key="value" :value="value">
          {{ name }}
        </option>
      </select>
    </p>
    <SegmentedChoice
      label="Coach"
      :options="MODE_NAMES"
      :note="MODE_NOTES[shown.coach]"
      :model-value="shown.coach"
      @update:model-value="change(shown.id, { coach: $event })"
    />
    <SegmentedChoice
      label="Standard"
      :options="STANDARD_NAMES"
      :note="STANDARD_NOTES[shown.standard]"
      :model-value="shown.standard"
      @update:model-value="change(shown.id, { standard: $event })"
    />
    <ProblemNote :message="problem" />
  </section>
</template>

<style scoped>
.coaching {
  display: grid;
  gap: 0.7em;
  padding-top: 0.8em;
  border-top: 1px solid var(--line);
}

.person {
  display: flex;
  align-items: center;
  gap: 0.8em;
  font-weight: 600;
}

select {
  flex: 1;
  width: 0;
}
</style>
