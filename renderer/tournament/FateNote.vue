<script setup lang="ts">
/** Says when first place is beyond doubt for a person, and offers the rest at once when it is for all. */
import { FastForward } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useRoom } from '#renderer/room.ts';
import { usePlayback } from '#renderer/table/playback.ts';
import { FORMATS, type TournamentView } from '#shared/tournament.ts';
import { t } from '#shared/words/say.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import { useTournament } from './tournament.ts';
import { fateOf } from './words.ts';

const props = defineProps<{ view: TournamentView }>();
const room = useRoom();
const playback = usePlayback();
const tournament = useTournament();
const problem = ref<string | null>(null);

const fate = computed(() => fateOf(props.view));
const how = computed(() =>
  t('tournament.playOutHow', { bets: String(FORMATS[props.view.format].stakes !== 'none') }),
);

async function playOut(): Promise<void> {
  problem.value = (await tournament.playOut()).problem;
}
</script>

<template>
  <div class="fate" :class="{ told: fate }">
    <p role="status">
      <strong>{{ fate }}</strong> <span v-if="view.mayPlayOut" class="muted">{{ how }}</span>
    </p>
    <AppButton
      v-if="view.mayPlayOut"
      :icon="FastForward"
      :inactive="!playback.betweenRounds || room.sending"
      @click="playOut"
    >
      {{ t('tournament.playOut') }}
    </AppButton>
    <ProblemNote v-if="problem" :message="problem" />
  </div>
</template>

<style scoped>
.fate {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 1em;
  font-size: 0.8em;
  line-height: 1.2;
}

.told {
  padding-top: 0.3em;
}

strong {
  color: var(--gold-light);
}

.button {
  height: 2.2em;
}
</style>
