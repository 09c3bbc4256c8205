<script setup lang="ts">
/** The coach's place on the table, where it hides no card or total. */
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
    alone: setup.seats.length === 1,
    bet: setup.game === 'goldduke' ? (setup.seats[question.seat]?.bet ?? 0) : setup.bet,
  };
});

const betterCounts = computed(() => {
  const best = coach.advice?.best.answer;
  return typeof best === 'object' && !sameAnswer(best, coach.counts) ? best : null;
});
</script>

<template>
  <div class="coach" :class="[asked?.position.game, { alone: asked?.alone }]">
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
        <div class="tools">
          <AppButton
            variant="quiet"
            :icon="X"
            label="Close the hint"
            keys="Escape"
            @click="coach.toggleHint"
          />
          <AppButton v-if="betterCounts" keys="U" @click="coach.counts = betterCounts"
            >Use best</AppButton
          >
        </div>
      </section>
    </div>
  </div>
</template>

<style scoped>
/* A strip along the near edge. */
.coach {
  position: absolute;
  bottom: 0.2em;
  left: calc(50% - 30.5em);
  width: 61em;
}

/* Above the steps of the turn. */
.twenty-one {
  bottom: 7%;
}

.panel {
  min-height: 5.6em;
  padding: 0.5em 1.2em;
  border-color: var(--gold-dark);
  box-shadow: var(--shadow);
  animation: rise var(--quick) var(--ease);
}

.hint {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.7em;
  padding-right: 0.6em;
}

.tools {
  display: grid;
  align-content: space-between;
  align-self: stretch;
  justify-items: end;
  font-size: 0.8em;
}

.tools .button:not(.round) {
  padding: 0 0.6em;
}

/* A single seat leaves room for a card beside the hand. */
.alone {
  bottom: 31%;
  left: max(4.6%, 50% - 43em);
  width: 20em;
  font-size: 0.91em;
}

.alone .panel {
  position: relative;
  padding: 0.9em 1em;
}

.alone .hint {
  display: block;
}

.alone .hint :deep(.sentence) {
  padding-right: 1.2em;
}

.alone .tools {
  position: absolute;
  top: 0.3em;
  right: 0.3em;
}
</style>
