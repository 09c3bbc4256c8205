<script setup lang="ts">
import { computed, defineAsyncComponent, provide } from 'vue';
import { uiOf } from '#renderer/games/game.ts';
import { useBets } from './bets.ts';
import { useCoach } from '#renderer/coach/coach.ts';
import { MOMENTS, useMoments } from './moments.ts';
import { usePlayback } from './playback.ts';
import { useRoom } from '#renderer/room.ts';
import { useTournament } from '#renderer/tournament/tournament.ts';
import PlanBar from '#renderer/coach/PlanBar.vue';
import TableCoach from '#renderer/coach/TableCoach.vue';
import TableDock from './TableDock.vue';
import { provideLook } from '#renderer/kit/look.ts';
import { provideUnit } from '#renderer/kit/unit.ts';
import MomentCommentary from '#renderer/people/MomentCommentary.vue';
import RoundCommentary from './RoundCommentary.vue';
import SeedStrip from './SeedStrip.vue';
import StandingsBar from '#renderer/tournament/StandingsBar.vue';
import { gameName } from '#shared/game.ts';
import { say } from '#shared/words/say.ts';

const FinalStandings = defineAsyncComponent(
  () => import('#renderer/tournament/FinalStandings.vue'),
);

const room = useRoom();
const playback = usePlayback();
const bets = useBets();
const coach = useCoach();
const tournament = useTournament();
provide(MOMENTS, useMoments());
provideLook();
provideUnit(() => playback.felt?.setup);

const table = computed(() => playback.room?.table);
/** Between rounds the felt shows the seats as they are now, with their next bets. */
const seats = computed(() =>
  playback.betweenRounds || playback.sweeping ? bets.seats : playback.felt?.seats,
);
/** A tournament's next match begins from a score of its own. */
const carry = computed(() =>
  playback.playing && !playback.sweeping ? playback.felt?.setup.carry : table.value?.carry,
);
const bettingSeat = computed(() =>
  playback.betweenRounds && bets.seats.length > 1 ? bets.bettor?.seat : null,
);
</script>

<template>
  <FinalStandings v-if="tournament.view && tournament.showsFinal" :view="tournament.view" />
  <div v-else-if="table && playback.felt" class="table-screen">
    <h1 class="visually-hidden">{{ say(gameName(table.game)) }}</h1>
    <StandingsBar v-if="tournament.view" :view="tournament.view" />
    <PlanBar v-else />
    <div class="table" :class="{ sweeping: playback.sweeping }">
      <component
        :is="uiOf(table.game).Felt"
        v-bind="playback.felt"
        :seats="seats"
        :rulebook="room.rulebook"
        :carry="carry"
        :draft="coach.draft"
        :betting-seat="bettingSeat"
        :passing-seats="playback.betweenRounds ? bets.passingSeats : []"
        @choose="playback.betweenRounds && bets.selectSeat($event)"
      />
      <component :is="uiOf(table.game).Overlay" v-if="uiOf(table.game).Overlay" />
      <TableCoach />
    </div>
    <TableDock :table="table" />
    <SeedStrip v-if="room.settings.showSeeds" />
    <RoundCommentary />
    <MomentCommentary :setup="playback.felt.setup" />
  </div>
</template>

<style scoped>
.table-screen {
  display: grid;
  /* In a tall window, the controls stay with the table. */
  grid-template: minmax(0, 67vw) auto / minmax(0, 1fr);
  align-content: center;
  height: 100%;
}

.table-screen:has(> .standings, > .plan-bar) {
  grid-template-rows: auto minmax(0, 67vw) auto;
}

.table {
  position: relative;
}

.sweeping :deep(:is(.hand, .result, .sum)) {
  opacity: 0;
  transform: translate(-3em, -1.5em);
  transition:
    opacity var(--quick),
    transform var(--glide) ease-in;
}
</style>
