<script setup lang="ts">
import { computed } from 'vue';
import LadderBoard from './LadderBoard.vue';
import { useLadder } from './use-ladder.ts';
import NoPlayers from '#renderer/people/NoPlayers.vue';
import PlayerChoice from '#renderer/people/PlayerChoice.vue';
import ReviewPage from '#renderer/kit/ReviewPage.vue';
import { useReview } from '#renderer/history/review.ts';
import { useTournament } from '#renderer/tournament/tournament.ts';
import { t } from '#shared/words/say.ts';

const review = useReview();
const { climber } = useTournament();
if (climber && climber.id !== review.player?.id) review.chosenId = climber.id;

const { asked } = useLadder(() => review.player?.id);
const invitation = computed(() => t(`ladder.invitation.${asked.value?.final.status ?? 'locked'}`));
</script>

<template>
  <ReviewPage :title="t('ladder.title')">
    <template #beside
      ><p class="muted">{{ invitation }}</p></template
    >
    <template #tools><PlayerChoice /></template>
    <LadderBoard v-if="review.player" :key="review.player.id" :player="review.player" />
    <NoPlayers v-else />
  </ReviewPage>
</template>
