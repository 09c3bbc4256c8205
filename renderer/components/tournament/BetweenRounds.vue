<script setup lang="ts">
/** What the last round changed, and the way on. */
import { computed, ref } from 'vue';
import { tooSoon } from '#renderer/input/moment.ts';
import { usePlayback } from '#renderer/stores/playback.ts';
import { useRoom } from '#renderer/stores/room.ts';
import { useTournament } from '#renderer/stores/tournament.ts';
import type { TournamentView } from '#shared/tournament.ts';
import AppButton from '../base/AppButton.vue';
import ProblemNote from '../base/ProblemNote.vue';
import { meetingOf, newsOf } from './words.ts';

const props = defineProps<{ view: TournamentView }>();
const room = useRoom();
const playback = usePlayback();
const tournament = useTournament();
const problem = ref<string | null>(null);

const news = computed(() => newsOf(props.view, playback.round));
const call = computed(() => {
  if (props.view.phase === 'over') return 'Final standings';
  const meeting = meetingOf(props.view);
  if (!meeting) return 'Next round';
  return meeting.winner === null ? 'Deal' : 'Next match';
});

async function goOn(): Promise<void> {
  if (props.view.phase === 'over') tournament.showFinal();
  else problem.value = (await room.nextRound()).problem;
}
</script>

<template>
  <div class="between">
    <div class="news">
      <p class="headline">{{ news[0] }}</p>
      <p v-if="news[1]" class="small muted">{{ news[1] }}</p>
    </div>
    <AppButton
      variant="primary"
      large
      keys="D Enter"
      :inactive="tooSoon || room.sending"
      data-default
      @click="goOn"
    >
      {{ call }}
    </AppButton>
    <ProblemNote class="above" :message="problem" />
  </div>
</template>

<style scoped>
/* The button begins where Deal does, to the right of every button that a turn shows. */
.between {
  display: grid;
  grid-template-columns: 40.9em auto;
  place-items: center start;
  height: 100%;
}

.news {
  justify-self: end;
  padding-inline: 1em 1.4em;
  text-align: right;
}

.headline {
  font: 600 1.3em / 1.2 var(--display);
}

.button {
  min-width: 7.6em;
}
</style>
