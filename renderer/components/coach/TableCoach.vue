<script setup lang="ts">
/** The coach's card, laid on the side of the table away from the seat in play. */
import { X } from '@lucide/vue';
import { computed } from 'vue';
import { explainChoice } from '../../../shared/advice-text.ts';
import { sameAnswer } from '../../../shared/position.ts';
import { useCoach } from '../../stores/coach.ts';
import { usePlayback } from '../../stores/playback.ts';
import AppButton from '../base/AppButton.vue';
import AdvicePanel from './AdvicePanel.vue';
import CoachWarning from './CoachWarning.vue';

const playback = usePlayback();
const coach = useCoach();

const asked = computed(() => {
  const { question, round } = playback;
  if (!question || !round) return null;
  const { setup } = round;
  return {
    position: question.position,
    bet: setup.game === 'goldduke' ? (setup.seats[question.seat]?.bet ?? 0) : setup.bet,
    side: question.seat < setup.seats.length / 2 ? 'right' : 'left',
  };
});

const betterCounts = computed(() => {
  const best = coach.advice?.best.answer;
  return typeof best === 'object' && !sameAnswer(best, coach.counts) ? best : null;
});
</script>

<template>
  <div class="coach" :class="[asked?.side, asked?.position.game]">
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
      <section v-if="asked && coach.hinting" class="panel" aria-label="Hint">
        <h2>The coach</h2>
        <AppButton
          class="close"
          variant="quiet"
          :icon="X"
          label="Close the hint"
          keys="Escape"
          @click="coach.toggleHint"
        />
        <AdvicePanel
          v-if="coach.advice"
          :position="asked.position"
          :advice="coach.advice"
          :bet="asked.bet"
          :chosen="coach.counts"
        />
        <p v-else class="small muted">Working it out…</p>
        <AppButton v-if="betterCounts" class="use" keys="U" @click="coach.counts = betterCounts">
          Use the best counts
        </AppButton>
      </section>
    </div>
  </div>
</template>

<style scoped>
.coach {
  position: absolute;
  top: max(0.6em, 50% - 21em);
  width: 21.5em;
}

.twenty-one {
  top: calc(50% - 15.5em);
}

.left {
  right: calc(50% + 9em);
}

.right {
  left: calc(50% + 9em);
}

.panel {
  position: relative;
  padding: 0.9em 1.1em 1em;
  animation: rise var(--quick) var(--ease);
}

h2 {
  margin-bottom: 0.4em;
  color: var(--gold-light);
  font-size: 1.2em;
}

.close {
  position: absolute;
  top: 0.5em;
  right: 0.5em;
  font-size: 0.85em;
}

.use {
  width: 100%;
  margin-top: 0.9em;
  font-size: 0.85em;
}
</style>
