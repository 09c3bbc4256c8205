<script setup lang="ts">
import { computed } from 'vue';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { useReview } from '#renderer/history/review.ts';
import { useRoom } from '#renderer/room.ts';
import { useTournament } from '#renderer/tournament/tournament.ts';
import LobbyCard from '#renderer/lobby/LobbyCard.vue';
import { DUKE } from '#renderer/people/figures.ts';
import PlayerPortrait from '#renderer/people/PlayerPortrait.vue';
import { useLadder } from './use-ladder.ts';

const room = useRoom();
const review = useReview();
const navigation = useNavigation();
const tournament = useTournament();
const player = computed(() => tournament.climber ?? review.player);
const { events, next, underWay } = useLadder(() => player.value?.id);

const won = computed(() => events.value.filter(({ status }) => status === 'won').length);
const words = computed(() => {
  if (underWay.value && next.value)
    return { line: `${next.value.name} is under way.`, call: 'Go on' };
  if (won.value === 0) return { line: 'Win your way to the Duke’s table.', call: 'Start free' };
  const whose = (room.view?.players.length ?? 0) > 1 ? `${player.value?.name}: ` : '';
  if (won.value === events.value.length)
    return { line: `${whose}The Duke is beaten.`, call: 'Play again' };
  return { line: `${whose}${won.value} of ${events.value.length} events won.`, call: 'Climb on' };
});
const host = computed(() => (won.value > 0 ? next.value?.rivals[0] : undefined));
</script>

<template>
  <LobbyCard title="Ladder" :call="words.call" @choose="navigation.show('ladder')">
    <template #picture>
      <PlayerPortrait
        :name="host?.name ?? DUKE"
        :portrait="host?.portrait"
        :player-id="null"
        facing="right"
      />
    </template>
    {{ words.line }}
  </LobbyCard>
</template>
