<script setup lang="ts">
import { computed } from 'vue';
import LadderBoard from './LadderBoard.vue';
import { useLadder } from './use-ladder.ts';
import LastHandsOffer from '#renderer/learn/last-hands/LastHandsOffer.vue';
import NoPlayers from '#renderer/people/NoPlayers.vue';
import PlayerChoice from '#renderer/people/PlayerChoice.vue';
import ReviewPage from '#renderer/kit/ReviewPage.vue';
import { usePlaying } from '#renderer/people/playing.ts';
import { t } from '#shared/words/say.ts';

const playing = usePlaying();

const { asked } = useLadder(() => playing.player?.id);
const invitation = computed(() => t(`ladder.invitation.${asked.value?.final.status ?? 'locked'}`));
</script>

<template>
  <ReviewPage :title="t('ladder.title')">
    <template #beside
      ><p class="muted">{{ invitation }}</p></template
    >
    <template #tools
      ><LastHandsOffer /><PlayerChoice :player="playing.player" @choose="playing.choose"
    /></template>
    <LadderBoard v-if="playing.player" :key="playing.player.id" :player="playing.player" />
    <NoPlayers v-else />
  </ReviewPage>
</template>
