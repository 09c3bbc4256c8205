<script setup lang="ts">
/** The coach's place on the table, where it hides no name, bet or total, and no card that counts. */
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { explainChoice } from '#shared/advice-text.ts';
import { sameAnswer } from '#shared/position.ts';
import type { Question } from '#shared/round.ts';
import { useCoach } from '#renderer/stores/coach.ts';
import { usePlayback } from '#renderer/stores/playback.ts';
import AppButton from '../base/AppButton.vue';
import AdvicePanel from './AdvicePanel.vue';
import CoachWarning from './CoachWarning.vue';

const playback = usePlayback();
const coach = useCoach();

function placeFor({ seat, position }: Question, seats: number): string {
  if (position.game === 'goldduke') return seats === 1 ? 'beside-hand' : 'beside-dealer';
  // The asker's rows are empty at the opening. After it, only the other's total matters.
  return `side-${position.step === 'opening' ? seat : 1 - seat}`;
}

const asked = computed(() => {
  const { question, round } = playback;
  if (!question || !round) return null;
  const { setup } = round;
  return {
    position: question.position,
    place: placeFor(question, setup.seats.length),
    bet: setup.game === 'goldduke' ? (setup.seats[question.seat]?.bet ?? 0) : setup.bet,
  };
});

const betterCounts = computed(() => {
  const best = coach.advice?.best.answer;
  return typeof best === 'object' && !sameAnswer(best, coach.counts) ? best : null;
});
</script>

<template>
  <div class="stage-box">
    <div class="stage">
      <div class="coach" :class="asked?.place">
        <CoachWarning
          v-if="asked && coach.stopped && coach.advice"
          class="panel"
          :grade="coach.stopped.grade"
          :sentence="explainChoice(asked.position, coach.advice, coach.stopped, asked.bet)"
          @play-anyway="coach.play(coach.stopped.answer)"
          @rethink="coach.rethink"
          @show-me="coach.showMe"
        />
        <div aria-live="polite">
          <section v-if="asked && coach.hinting" class="panel hint" aria-label="Hint">
            <AdvicePanel
              v-if="coach.advice"
              :position="asked.position"
              :advice="coach.advice"
              :bet="asked.bet"
              :chosen="coach.counts"
            />
            <p v-else class="muted">Working it out…</p>
            <AppButton
              class="close"
              variant="quiet"
              :icon="X"
              label="Close the hint"
              keys="Escape"
              @click="coach.toggleHint"
            />
            <AppButton
              v-if="betterCounts"
              class="use-best"
              keys="U"
              @click="coach.counts = betterCounts"
            >
              Use best
            </AppButton>
          </section>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.stage-box {
  position: absolute;
  inset: 0;
  pointer-events: none;
}

.coach {
  position: absolute;
}

.panel {
  position: relative;
  pointer-events: auto;
  padding: 0.9em 1em;
  border-color: var(--gold-dark);
  box-shadow: var(--shadow);
  animation: rise var(--quick) var(--ease);
}

.hint :deep(.sentence) {
  padding-right: 1.2em;
}

.close {
  position: absolute;
  top: 0.3em;
  right: 0.3em;
  font-size: 0.8em;
}

.use-best {
  width: 100%;
  margin-top: 0.8em;
  font-size: 0.85em;
}

/* A single seat leaves room beside its hand. */
.beside-hand {
  bottom: 31%;
  left: max(4.6%, 50% - 43em);
  width: 20em;
  font-size: 0.91em;
}

/* Over the dealer's chips, which is the one place that no hand reaches. */
.beside-dealer {
  top: 0.2em;
  right: calc(50% + 5.2em);
  width: 30.6em;
  font-size: 0.86em;
}

.beside-dealer .panel {
  padding: 0.6em 0.8em;
}

.beside-dealer :deep(.advice) {
  row-gap: 0.4em;
}

.beside-dealer :deep(li) {
  flex-basis: 13em;
}

.beside-dealer :deep(.chances span) {
  display: grid;
  line-height: 1.25;
}

/* Over one side's two rows of the duel, between its name and its sum. */
.side-0,
.side-1 {
  position: fixed;
  position-area: center;
  place-self: center stretch;
  font-size: 0.92em;
}

.side-0 {
  position-anchor: --rows-0;
}

.side-1 {
  position-anchor: --rows-1;
}

:is(.side-0, .side-1) .panel {
  align-content: center;
  min-height: 17.7em;
}
</style>
