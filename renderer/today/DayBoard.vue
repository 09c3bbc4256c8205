<script setup lang="ts">
/** One person's deals: the calendar, and the chosen day to play or to look back on. */
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { bridge } from '#renderer/bridge.ts';
import { useReview } from '#renderer/history/review.ts';
import type { DayView } from '#shared/daily.ts';
import type { Answer } from '#shared/game.ts';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import { provideUnit } from '#renderer/felt/unit.ts';
import { useReply } from '#renderer/kit/use-reply.ts';
import DayCalendar from './DayCalendar.vue';
import DayResult from './DayResult.vue';
import DayReview from './DayReview.vue';
import DayScores from './DayScores.vue';
import DayTry from './DayTry.vue';
import DayWelcome from './DayWelcome.vue';
import { useCalendar } from './use-calendar.ts';

const { playerId } = defineProps<{ playerId: string }>();
const review = useReview();
const root = useTemplateRef('root');

const calendar = useCalendar(() => playerId);
/** Until a day is chosen or begun, it follows the clock. */
const chosen = ref<string | null>(null);
const date = computed(() => chosen.value ?? calendar.value?.today);
const opened = useReply(() => (date.value ? bridge.day({ playerId, date: date.value }) : null));
const day = shallowRef<DayView | null>(null);
const isPlaying = ref(false);
const reviewed = ref<number | null>(null);
const sending = ref(false);
const problem = ref<string | null>(null);

watch(
  () => opened.value,
  (view) => (day.value = view),
);

provideUnit(() => {
  const view = day.value;
  const puzzle = view?.type === 'over' ? view.hands[reviewed.value ?? 0]?.puzzle : view?.puzzle;
  return puzzle?.setup;
});

function begin(): void {
  review.lastId = playerId;
  [chosen.value, isPlaying.value] = [date.value ?? null, true];
}

async function answer(date: string, hand: number, answer: Answer): Promise<void> {
  sending.value = true;
  const reply = await bridge.answerDay({ playerId, date, hand, answer });
  sending.value = false;
  problem.value = reply.ok ? null : reply.message;
  if (reply.ok) day.value = reply.value;
  else if (reply.code === 'stale') {
    // The date changed before the first answer, so today's deal is another.
    [chosen.value, isPlaying.value] = [null, false];
    opened.again();
  }
  if (day.value?.type === 'over') isPlaying.value = false;
  calendar.again();
}

// Each of these replaces the control that had the focus.
watch([isPlaying, () => reviewed.value === null], () => root.value?.focus(), { flush: 'post' });
</script>

<template>
  <div ref="root" class="board" tabindex="-1" :data-waiting="opened.pending || undefined">
    <ProblemNote :message="problem ?? opened.problem ?? calendar.problem" />
    <DayTry
      v-if="isPlaying && day?.type === 'playing'"
      :hand="day.hand"
      :puzzle="day.puzzle"
      :inactive="sending"
      @answer="answer(day.date, day.hand, $event)"
      @leave="isPlaying = false"
    />
    <DayReview
      v-else-if="reviewed !== null && day?.type === 'over'"
      v-model="reviewed"
      :hands="day.hands"
      @leave="reviewed = null"
    />
    <div v-else-if="calendar.value && date" class="overview">
      <DayResult
        v-if="day?.type === 'over'"
        :key="day.date"
        :date="day.date"
        :hands="day.hands"
        @review="reviewed = $event"
      />
      <DayWelcome
        v-else
        :date="date"
        :answered="day?.hand ?? 0"
        :is-ready="day?.date === date"
        @begin="begin"
      />
      <div class="side">
        <DayCalendar
          :calendar="calendar.value"
          :model-value="date"
          @update:model-value="chosen = $event"
        />
        <DayScores :key="day?.type" :date="date" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.board {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: inherit;
  min-height: 0;
}

.overview {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
  gap: 0.8em;
  max-height: 42em;
}

.side {
  display: grid;
  grid-template: 1fr / minmax(0, 1fr);
  gap: inherit;
}

@container screen (width < 63em) {
  .overview {
    grid-template-columns: minmax(0, 1fr);
    max-height: none;
  }
}
</style>
