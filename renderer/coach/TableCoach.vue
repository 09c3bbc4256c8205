<script setup lang="ts">
/** The coach's place on the table, where it hides no name, bet or total, and no card. */
import { X } from '@lucide/vue';
import { computed, toRef } from 'vue';
import { uiOf } from '#renderer/games/game.ts';
import { useCoach } from './coach.ts';
import { usePlayback } from '#renderer/table/playback.ts';
import { sameAnswer } from '#shared/game.ts';
import { isDrafted } from '#shared/wording.ts';
import { t } from '#shared/words/say.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import AdvicePanel from './AdvicePanel.vue';
import HandGrades from './HandGrades.vue';

const playback = usePlayback();
const coach = useCoach();
const asked = toRef(playback, 'question');

const place = computed(() => {
  const { question, round } = playback;
  return question && round && uiOf(round.game).coachPlace(question, round.setup);
});

/** The best answer, if it takes several presses and is not the one being put together. */
const betterDraft = computed(() => {
  const [best, { question }, { draft }] = [coach.advice?.best.answer, playback, coach];
  if (best === undefined || draft === undefined || !question) return null;
  return isDrafted(best) && !sameAnswer(best, draft) ? best : null;
});
</script>

<template>
  <div class="stage-box">
    <div class="stage">
      <HandGrades :class="playback.round && uiOf(playback.round.game).gradePlace" />
      <div class="coach" :class="place">
        <div aria-live="polite">
          <section v-if="asked && coach.hinting" class="panel hint" :aria-label="t('coach.hint')">
            <AdvicePanel
              v-if="coach.advice"
              v-model:figures="coach.showsFigures"
              :position="asked.position"
              :advice="coach.advice"
              :stake="asked.stake"
              :chosen="coach.draft"
              :tight="place !== 'beside-hand'"
            >
              <AppButton v-if="betterDraft" keys="U" @click="coach.draft = betterDraft">{{
                t('coach.useBest')
              }}</AppButton>
            </AdvicePanel>
            <p v-else class="muted">{{ t('coach.working') }}</p>
            <AppButton
              class="close"
              variant="quiet"
              :icon="X"
              :label="t('coach.closeHint')"
              keys="Escape"
              @click="coach.toggleHint"
            />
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

/* A single seat leaves room beside its hand. */
.beside-hand {
  bottom: 31%;
  left: max(4.6%, 50% - 43em);
  width: 20em;
  font-size: 0.91em;
}

/* Over the dealer's chips, which is the one place that no hand reaches. */
.beside-dealer,
.right-of-dealer {
  top: 0.2em;
  right: calc(50% + 6.3em);
  width: min(34em, 50% - 6.6em);
  font-size: 0.86em;
}

.right-of-dealer {
  right: auto;
  left: calc(50% + 6.3em);
}

:is(.beside-dealer, .right-of-dealer) .panel {
  padding: 0.6em 0.8em;
}

:is(.beside-dealer, .right-of-dealer) :deep(li) {
  flex-basis: 13em;
}

.beside-dealer :deep(.chances span) {
  display: grid;
  line-height: 1.25;
}

/* A strip along the near edge, under both sides' cards. */
.foot {
  inset: auto 3em 2.3em;
  font-size: 0.88em;
}

.foot .panel {
  padding: 0.4em 2.8em 0.4em 1em;
}

.foot :deep(.advice) {
  display: flex;
  align-items: center;
  gap: 1.4em;
}

.foot :deep(.last) {
  flex-wrap: nowrap;
}

.foot :deep(.sentence) {
  flex: 1 1 auto;
  padding: 0;
}

.foot :deep(ul) {
  flex: 1 0 33em;
}

/* Over one side's empty rows, between its name and its sum. */
.side-0,
.side-1 {
  position: fixed;
  position-area: center;
  place-self: center stretch;
  margin-inline: calc(var(--spare) / -5);
  font-size: 0.92em;
}

.side-0 {
  position-anchor: --rows-0;
}

.side-1 {
  position-anchor: --rows-1;
}

:is(.side-0, .side-1) .panel {
  padding-block: 0.6em;
}
</style>
