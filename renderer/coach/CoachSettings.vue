<script setup lang="ts">
/** Each person's coach and standard. It opens on whoever is playing, or at the table on whoever the coach is with. */
import { computed, ref, useId } from 'vue';
import { useCoach } from './coach.ts';
import { usePlaying } from '#renderer/people/playing.ts';
import { useRoom } from '#renderer/room.ts';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { COACH_MODES, STANDARDS, type Coaching } from '#shared/coaching.ts';
import { t } from '#shared/words/say.ts';
import { optionsOf } from '#renderer/kit/format.ts';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import SegmentedChoice from '#renderer/kit/SegmentedChoice.vue';

const room = useRoom();
const id = useId();
const players = computed(() => room.view?.players ?? []);
const coached = useNavigation().screen === 'table' ? useCoach().person : null;
const chosen = ref((coached ?? usePlaying().player)?.id);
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
  <section v-if="shown" class="coaching" :aria-label="t('coach.settings')">
    <p v-if="players.length > 1" class="person">
      <label :for="id">{{ t('coach.settingsFor') }}</label>
      <select :id="id" v-model="chosen">
        <option v-for="{ id: value, name } in players" :key="value" :value="value">
          {{ name }}
        </option>
      </select>
    </p>
    <SegmentedChoice
      :label="t('coach.mode')"
      :options="optionsOf(COACH_MODES, (mode) => t(`coach.mode.${mode}`))"
      :note="t(`coach.modeNote.${shown.coach}`)"
      :model-value="shown.coach"
      @update:model-value="change(shown.id, { coach: $event })"
    />
    <SegmentedChoice
      :label="t('coach.standard')"
      :options="optionsOf(STANDARDS, (standard) => t(`coach.standard.${standard}`))"
      :note="t(`coach.standardNote.${shown.standard}`)"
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
