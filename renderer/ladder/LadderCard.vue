<script setup lang="ts">
import { computed } from 'vue';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { usePlaying } from '#renderer/people/playing.ts';
import { useRoom } from '#renderer/room.ts';
import LobbyCard from '#renderer/kit/LobbyCard.vue';
import { DUKE } from '#renderer/people/figures.ts';
import PlayerPortrait from '#renderer/people/PlayerPortrait.vue';
import { useLadder } from './use-ladder.ts';
import { t } from '#shared/words/say.ts';

const room = useRoom();
const playing = usePlaying();
const navigation = useNavigation();
const { events, next, underWay } = useLadder(() => playing.player?.id);

const won = computed(() => events.value.filter(({ status }) => status === 'won').length);
const line = computed(() => {
  if (underWay.value && next.value) return t('ladder.card.underWay', { event: next.value.name });
  if (won.value === 0) return t('ladder.card.pitch');
  const whose = { people: room.view?.players.length ?? 0, name: playing.player?.name ?? '' };
  if (won.value === events.value.length) return t('ladder.card.beaten', whose);
  return t('ladder.card.progress', { ...whose, won: won.value, events: events.value.length });
});
const host = computed(() => (won.value > 0 ? next.value?.rivals[0] : undefined));
</script>

<template>
  <LobbyCard :title="t('ladder.card.title')" @choose="navigation.show('ladder')">
    <template #picture>
      <PlayerPortrait
        :name="host?.name ?? DUKE"
        :portrait="host?.portrait"
        :player-id="null"
        facing="right"
      />
    </template>
    {{ line }}
  </LobbyCard>
</template>
