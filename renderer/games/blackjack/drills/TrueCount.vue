<script setup lang="ts">
/** Given the running count and the discard tray, the decks left and then the true count. */
import { computed } from 'vue';
import AppButton from '#renderer/kit/AppButton.vue';
import RichText from '#renderer/kit/RichText.vue';
import DrillVerdict from '#renderer/learn/drills/DrillVerdict.vue';
import { useExercises } from '#renderer/learn/exercises.ts';
import { DECK_SIZE, type PlayedShoe } from '#shared/games/blackjack/counting.ts';
import type { Count } from '#shared/games/blackjack/types.ts';
import { msg, t } from '#shared/words/say.ts';
import DiscardTray from '../DiscardTray.vue';
import CountForm from './CountForm.vue';
import CountingBoard from './CountingBoard.vue';

defineProps<{ name: string }>();
const { quiz } = useExercises();

const asked = computed(() => {
  const shown = quiz.view?.turn?.ask as PlayedShoe | undefined;
  if (!shown) return null;
  const [size, left] = [shown.decks * DECK_SIZE, shown.cardsLeft];
  return { ...shown, shoe: { size, left, discarded: size - left } };
});
const count = computed(() => quiz.judgement?.feedback as Count | undefined);
const given = computed(() => {
  const [decks = 0, count = 0] = quiz.given as number[];
  return { decks, count };
});
const fields = computed(() => [
  { label: t('blackjack.trueCount.decksField') },
  { label: t('blackjack.trueCount.field'), prompt: t('blackjack.trueCount.prompt') },
]);
</script>

<template>
  <CountingBoard :name="name">
    <template v-if="asked">
      <div class="shown" aria-live="polite" aria-atomic="true">
        <DiscardTray class="tray" :shoe="asked.shoe" :decks="asked.decks" marked />
        <p>{{ t('blackjack.trueCount.played', { decks: asked.decks }) }}</p>
      </div>
      <div class="shown" aria-live="polite" aria-atomic="true">
        <p>{{ t('blackjack.trueCount.running') }}</p>
        <strong class="running">{{ t('blackjack.signedCount', { value: asked.running }) }}</strong>
      </div>
    </template>
    <template #under>
      <AppButton v-if="quiz.upcoming" variant="primary" large keys="Enter" @click="quiz.next">
        {{ quiz.upcoming.turn ? t('blackjack.trueCount.next') : t('learn.drill.seeScore') }}
      </AppButton>
      <CountForm v-else :fields="fields" :inactive="quiz.pending" @answer="quiz.answer($event)" />
    </template>
    <template #notes>
      <div class="notes" role="status" :aria-label="t('learn.coach')">
        <template v-if="quiz.judgement && count">
          <DrillVerdict :verdict="quiz.judgement.verdict">
            {{ t(`learn.verdict.${quiz.judgement.verdict}`) }}
          </DrillVerdict>
          <p>
            <RichText
              :message="
                msg('blackjack.trueCount.solution', {
                  running: count.running,
                  decks: count.decksLeft,
                  count: '',
                })
              "
            >
              <template #count
                ><b>{{ t('blackjack.trueCount.value', { value: count.trueCount }) }}</b></template
              >
            </RichText>
          </p>
          <p class="small muted">{{ t('blackjack.trueCount.given', given) }}</p>
        </template>
        <p v-else-if="asked" class="small muted">
          {{
            asked.leeway < 0.5
              ? t('blackjack.trueCount.task.quarter')
              : t('blackjack.trueCount.task.half')
          }}
        </p>
      </div>
    </template>
  </CountingBoard>
</template>

<style scoped>
.shown {
  display: grid;
  flex: 1;
  justify-items: center;
  gap: 0.5em;
  font-size: 1.4em;
}

.tray {
  font-size: 2.9em;
}

.running {
  color: var(--gold-light);
  font: 600 6em / 1 var(--display);
  /* At this size, the font would draw the sign as a hairline. */
  font-optical-sizing: none;
}

.notes {
  display: grid;
  gap: 0.6em;
}
</style>
