<script setup lang="ts">
import { ref } from 'vue';
import type { Settings, Speed } from '#shared/settings.ts';
import AppDialog from '#renderer/kit/AppDialog.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import SegmentedChoice from '#renderer/kit/SegmentedChoice.vue';
import ToggleSwitch from '#renderer/kit/ToggleSwitch.vue';
import CoachSettings from '#renderer/coach/CoachSettings.vue';
import { useRoom } from '#renderer/room.ts';

const SPEED_NAMES: Record<Speed, string> = {
  relaxed: 'Relaxed',
  normal: 'Normal',
  fast: 'Fast',
  instant: 'Instant',
};

const room = useRoom();
const problem = ref<string | null>(null);
/** The settings as the controls show them, which go back to the saved ones if a save fails. */
const shown = ref({ ...room.settings });

async function change(changes: Partial<Settings>): Promise<void> {
  Object.assign(shown.value, changes);
  problem.value = (await room.send('changeSettings', changes)).problem;
  if (problem.value) shown.value = { ...room.settings };
}
</script>

<template>
  <AppDialog title="Settings" :width="54">
    <div class="columns">
      <div>
        <SegmentedChoice
          label="Speed"
          :options="SPEED_NAMES"
          :model-value="shown.speed"
          @update:model-value="change({ speed: $event })"
        />
        <CoachSettings />
      </div>
      <div>
        <ToggleSwitch
          label="Sound"
          note="Cards, chips and results."
          :model-value="!shown.muted"
          @update:model-value="change({ muted: !$event })"
        />
        <ToggleSwitch
          label="Reactions"
          note="A few words from the Duke and the computers."
          :model-value="shown.reactions"
          @update:model-value="change({ reactions: $event })"
        />
        <ToggleSwitch
          label="Four-colour deck"
          note="Each suit has a colour of its own."
          :model-value="shown.fourColour"
          @update:model-value="change({ fourColour: $event })"
        />
        <ToggleSwitch
          label="Show seeds"
          note="The SHA-256 of each round’s seed before you bet, and the seed afterwards, so that you can check the deal."
          :model-value="shown.showSeeds"
          @update:model-value="change({ showSeeds: $event })"
        />
      </div>
    </div>
    <ProblemNote :message="problem" />
  </AppDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(23em, 100%), 1fr));
  gap: 1.1em 2.4em;
}

.columns > div {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 1.1em;
}
</style>
