<script setup lang="ts">
import { computed } from 'vue';
import LadderBoard from '../components/ladder/LadderBoard.vue';
import { useLadder } from '../components/ladder/use-ladder.ts';
import NoPlayers from '../components/review/NoPlayers.vue';
import PlayerChoice from '../components/review/PlayerChoice.vue';
import ReviewPage from '../components/review/ReviewPage.vue';
import { useReview } from '../stores/review.ts';
import { useTournament } from '../stores/tournament.ts';

const review = useReview();
const { climber } = useTournament();
if (climber && climber.id !== review.player?.id) review.chosenId = climber.id;

const { asked } = useLadder(() => review.player?.id);
const INVITATIONS = {
  locked: 'Climb all three, and the Duke will see you.',
  open: 'The Duke will see you now.',
  won: 'You have beaten the Duke.',
};
const invitation = computed(() => INVITATIONS[asked.value?.final.status ?? 'locked']);
</script>

<template>
  <ReviewPage title="The Duke’s ladder">
    <template #beside
      ><p class="muted">{{ invitation }}</p></template
    >
    <template #tools><PlayerChoice /></template>
    <LadderBoard v-if="review.player" :key="review.player.id" :player="review.player" />
    <NoPlayers v-else />
  </ReviewPage>
</template>
