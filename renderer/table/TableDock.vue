<script setup lang="ts">
/** The controls under the table: whichever set the moment calls for. */
import { refDebounced } from '@vueuse/core';
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import { beginMoment, tooSoon } from '#renderer/kit/input.ts';
import { useBets } from './bets.ts';
import { useBetPlan } from '#renderer/coach/bet-plan.ts';
import { useCoach } from '#renderer/coach/coach.ts';
import { useNavigation } from '#renderer/shell/navigation.ts';
import { usePlayback } from './playback.ts';
import { useRoom } from '#renderer/room.ts';
import type { TableView } from '#shared/table.ts';
import { t } from '#shared/words/say.ts';
import { gapOf } from '#renderer/tournament/words.ts';
import BetweenRounds from '#renderer/tournament/BetweenRounds.vue';
import GoalBet from '#renderer/night/GoalBet.vue';
import { useNight } from '#renderer/night/night.ts';
import TableResult from '#renderer/night/TableResult.vue';
import BetControls from './BetControls.vue';
import MatchEnd from './MatchEnd.vue';
import RebuyOffer from './RebuyOffer.vue';
import TurnControls from './TurnControls.vue';

/** A shorter wait for the host needs no word. */
const PATIENCE_MS = 200;

const props = defineProps<{ table: TableView }>();
const room = useRoom();
const playback = usePlayback();
const bets = useBets();
const coach = useCoach();
const betPlan = useBetPlan();
const navigation = useNavigation();
const night = useNight();
const dock = useTemplateRef('dock');

const broke = computed(() => props.table.seats.find(({ mustRebuy }) => mustRebuy));
const tournament = computed(() => playback.room?.tournament);
const phase = computed(() => {
  if (!playback.betweenRounds) return 'turn';
  if (tournament.value && tournament.value.phase !== 'betting') return tournament.value.phase;
  if (night.stage === 'result') return 'table-result';
  if (props.table.winner !== null) return 'match-end';
  return broke.value ? 'rebuy' : 'bet';
});

const busy = computed(() => room.sending || coach.checking || bets.checking);
const thinking = refDebounced(busy, () => (busy.value ? PATIENCE_MS : 0));

watch(
  [
    phase,
    () => playback.settled?.seedHash,
    () => coach.moment,
    () => broke.value?.playerId,
    () => tournament.value?.bettor,
  ],
  beginMoment,
);

/**
 * Focus that went with a control comes to the next one. In a turn it rests on the dock itself, so
 * that the key that dealt does not also take a card.
 */
function catchFocus(): void {
  if (document.activeElement === document.body || document.activeElement === dock.value)
    takeFocus();
}

function takeFocus(): void {
  (dock.value?.querySelector<HTMLElement>('[data-default]') ?? dock.value)?.focus();
}

/** After a click on a chip or a stepper, Enter should still deal or draw. */
function leaveButton({ target }: MouseEvent): void {
  if ((target as Element).closest('button')) takeFocus();
}

/** Playing on by a shortcut brings the focus back from the top bar, and Enter with it. */
function followKey(): void {
  if (document.activeElement?.closest('header')) takeFocus();
}

onMounted(takeFocus);
watch(
  () => [
    phase.value,
    playback.shown,
    playback.question,
    coach.stopped,
    coach.hinting,
    betPlan.hinting,
    betPlan.planner?.standing,
  ],
  catchFocus,
  { flush: 'post' },
);

watch(
  () => navigation.dialog,
  (dialog, closed) => dialog === null && (closed === 'seating' ? takeFocus() : catchFocus()),
  { flush: 'post' },
);
</script>

<template>
  <section
    ref="dock"
    class="dock"
    :aria-label="t('table.controls')"
    tabindex="-1"
    :data-waiting="tooSoon || busy || playback.playing || undefined"
    @mouseup="leaveButton"
    @click="followKey"
  >
    <TurnControls v-if="phase === 'turn'" />
    <TableResult v-else-if="night.view && phase === 'table-result'" :view="night.view" />
    <MatchEnd v-else-if="phase === 'match-end'" :table="table" />
    <RebuyOffer v-else-if="broke" :seat="broke" :lowest="table.limits.lowest" />
    <BetweenRounds v-else-if="tournament && phase !== 'bet'" :view="tournament" />
    <BetControls v-else :table="table">
      <span v-if="tournament" class="gap small">{{ gapOf(tournament) }}</span>
      <template #beside><GoalBet v-if="night.view" :view="night.view" :table="table" /></template>
    </BetControls>
    <div role="status">
      <p v-if="thinking" class="thinking panel small">{{ t('table.thinking') }}</p>
    </div>
  </section>
</template>

<style scoped>
.dock {
  position: relative;
  justify-self: center;
  width: 62em;
  height: 5.4em;
}

/* A refusal stands just above the controls, and the felt makes room for it. */
.dock:has(.above) {
  margin-top: 2.6em;
}

.dock :deep(.above) {
  position: absolute;
  inset: auto 0 100%;
  width: fit-content;
  margin-inline: auto;
  padding-block: 0.3em;
  animation: rise var(--quick) var(--ease);
}

/* It comes unasked, so it keeps to the top bar's empty middle. */
.thinking {
  position: fixed;
  top: 0.5em;
  left: 55%;
  padding: 0.4em 1em;
  color: var(--gold-light);
  animation: rise var(--quick) var(--ease);
}

.dock :deep(.player-name.long) {
  font-size: 0.8em;
  line-height: 1.15;
}

.gap {
  color: var(--gold-light);
  font-weight: 500;
}
</style>
