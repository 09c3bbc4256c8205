<script setup lang="ts">
import { computed, defineAsyncComponent, provide } from 'vue';
import { uiOf } from '#renderer/games/game.ts';
import { ARE_NEXT_BETS } from '#renderer/felt/next-bets.ts';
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
import FavourChoice from '#renderer/night/FavourChoice.vue';
import { useNight } from '#renderer/night/night.ts';
import NightCloth from '#renderer/night/NightCloth.vue';
import NightEnd from '#renderer/night/NightEnd.vue';
import { provideDealer } from '#renderer/people/dealer.ts';
import { gameName } from '#shared/game.ts';
import { say, t } from '#shared/words/say.ts';

const FinalStandings = defineAsyncComponent(
  () => import('#renderer/tournament/FinalStandings.vue'),
);

const room = useRoom();
const playback = usePlayback();
const bets = useBets();
const coach = useCoach();
const tournament = useTournament();
const night = useNight();
provide(MOMENTS, useMoments());
provide(
  ARE_NEXT_BETS,
  computed(() => bets.isInTurn && playback.betweenRounds && !!playback.settled),
);
provideLook(() => night.setting?.felt);
provideDealer(() => night.setting?.dealer);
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
  <FavourChoice
    v-else-if="night.view && night.stage === 'choice'"
    :key="night.view.id"
    :view="night.view"
  />
  <NightEnd v-else-if="night.view && night.stage === 'end'" :view="night.view" />
  <div v-else-if="table && playback.felt" class="table-screen">
    <h1 class="visually-hidden">{{ night.view ? t('night.title') : say(gameName(table.game)) }}</h1>
    <StandingsBar v-if="tournament.view" :view="tournament.view" />
    <PlanBar v-else-if="!night.view" />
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
      >
        <NightCloth v-if="night.view" :view="night.view" />
      </component>
      <component :is="uiOf(table.game).Overlay" v-if="uiOf(table.game).Overlay && !night.view" />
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

/* A night's tricks lie where its dealer would speak. */
.table:has(.tricks) :deep(.duke .bubble) {
  inset: calc(100% + 0.6em) auto auto -2.6em;
  translate: none;
}

.table:has(.tricks) :deep(.duke .bubble::before) {
  inset: -0.25em auto auto 2.3em;
}

.sweeping :deep(:is(.hand, .result, .sum)) {
  opacity: 0;
  transform: translate(-3em, -1.5em);
  transition:
    opacity var(--quick),
    transform var(--glide) ease-in;
}
</style>
