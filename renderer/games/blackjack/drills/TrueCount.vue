<script setup lang="ts">
/** From the discard tray, the decks left, and then from a balanced running count the true one. */
import { computed } from 'vue';
import AppButton from '#renderer/kit/AppButton.vue';
import RichText from '#renderer/kit/RichText.vue';
import DrillVerdict from '#renderer/learn/drills/DrillVerdict.vue';
import { useExercises } from '#renderer/learn/exercises.ts';
import { explainTrueCount } from '#shared/games/blackjack/count-systems.ts';
import { DECK_SIZE, type PlayedShoe, type ShoeMarks } from '#shared/games/blackjack/counting.ts';
import type { Count } from '#shared/games/blackjack/types.ts';
import { msg, say, sentences, t } from '#shared/words/say.ts';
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
const count = computed(() => quiz.judgement?.feedback as (Count & ShoeMarks) | undefined);
const given = computed(() => {
  const [decks = 0, count = 0] = quiz.given as number[];
  return { decks, count };
});
const hasTrueCount = computed(() => asked.value?.running !== null);
const fields = computed(() => {
  const decks = { label: t('blackjack.trueCount.decksField') };
  const count = { label: t('blackjack.trueCount.field'), prompt: t('blackjack.trueCount.prompt') };
  return hasTrueCount.value ? [decks, count] : [decks];
});
const task = computed(() => {
  const { isMarked, leeway = 0 } = asked.value ?? {};
  return sentences(
    msg(isMarked ? 'blackjack.trueCount.task.marked' : 'blackjack.trueCount.task.unmarked'),
    msg(leeway < 0.5 ? 'blackjack.trueCount.task.quarter' : 'blackjack.trueCount.task.half'),
    hasTrueCount.value && msg('blackjack.trueCount.task.divide'),
  );
});
</script>

<template>
  <CountingBoard :name="name">
    <template v-if="asked">
      <div class="shown" aria-live="polite" aria-atomic="true">
        <DiscardTray
          class="tray"
          :shoe="asked.shoe"
          :decks="asked.decks"
          :marked="asked.isMarked"
        />
        <p>{{ t('blackjack.trueCount.played', { decks: asked.decks }) }}</p>
      </div>
      <div v-if="asked.running !== null" class="shown" aria-live="polite" aria-atomic="true">
        <p>{{ t('blackjack.trueCount.running') }}</p>
        <strong class="running">{{ t('blackjack.signedCount', { value: asked.running }) }}</strong>
      </div>
    </template>
    <template #under>
      <AppButton v-if="quiz.upcoming" variant="primary" large keys="Enter" @click="quiz.next">
        {{ quiz.upcoming.turn ? t('blackjack.trueCount.next') : t('learn.drill.seeScore') }}
      </AppButton>
      <CountForm
        v-else-if="asked"
        :fields="fields"
        :inactive="quiz.pending"
        @answer="quiz.answer($event)"
      />
    </template>
    <template #notes>
      <div class="notes" role="status" :aria-label="t('learn.coach')">
        <template v-if="quiz.judgement && count">
          <DrillVerdict :verdict="quiz.judgement.verdict">
            {{ t(`learn.verdict.${quiz.judgement.verdict}`) }}
          </DrillVerdict>
          <p v-if="!hasTrueCount">
            {{ t('blackjack.decksLeft.solution', { decks: count.decksLeft }) }}
          </p>
          <p v-else>
            <RichText :message="explainTrueCount(count)">
              <template #count
                ><b>{{
                  t('blackjack.signedCount', { value: Math.floor(count.trueCount) })
                }}</b></template
              >
            </RichText>
          </p>
          <p v-if="hasTrueCount && quiz.judgement.verdict === 'wrong'">
            {{
              t('blackjack.trueCount.missed', {
                areDecksRight: String(count.areDecksRight),
                isCountRight: String(count.isCountRight),
              })
            }}
          </p>
          <p class="small muted">
            {{ t(hasTrueCount ? 'blackjack.trueCount.given' : 'blackjack.decksLeft.given', given) }}
          </p>
        </template>
        <p v-else-if="asked" class="small muted">
          {{ say(task) }}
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
  font-size: 3.2em;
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
