<script setup lang="ts">
import { ref } from 'vue';
import type { CoachMode, Settings, Speed } from '#shared/settings.ts';
import AppDialog from '../components/base/AppDialog.vue';
import ProblemNote from '../components/base/ProblemNote.vue';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';
import ToggleSwitch from '../components/base/ToggleSwitch.vue';
import { useRoom } from '../stores/room.ts';

const SPEED_NAMES: Record<Speed, string> = {
  relaxed: 'Relaxed',
  normal: 'Normal',
  fast: 'Fast',
  instant: 'Instant',
};
const COACH_NAMES: Record<CoachMode, string> = {
  off: 'Off',
  'on-request': 'On request',
  watching: 'Watching',
};
const COACH_NOTES: Record<CoachMode, string> = {
  off: 'No hints and no warnings.',
  'on-request': 'Hint shows the exact worth of each choice.',
  watching: 'Hints, and a chance to think again before a costly move.',
};

const room = useRoom();
const problem = ref<string | null>(null);
/** The settings as the controls show them, which go back to the saved ones if a save fails. */
const shown = ref({ ...room.settings });

async function change(changes: Partial<Settings>): Promise<void> {
  Object.assign(shown.value, changes);
  problem.value = (await room.changeSettings(changes)).problem;
  if (problem.value) shown.value = { ...room.settings };
}
</script>

<template>
  <AppDialog title="Settings" :width="30">
    <SegmentedChoice
      label="Speed"
      :options="SPEED_NAMES"
      :model-value="shown.speed"
      @update:model-value="change({ speed: $event })"
    />
    <SegmentedChoice
      label="Coach"
      :options="COACH_NAMES"
      :note="COACH_NOTES[shown.coach]"
      :model-value="shown.coach"
      @update:model-value="change({ coach: $event })"
    />
    <ToggleSwitch
      label="Sound"
      note="Cards, chips and results."
      :model-value="!shown.muted"
      @update:model-value="change({ muted: !$event })"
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
    <ProblemNote :message="problem" />
  </AppDialog>
</template>
