<script setup lang="ts">
/** A drill's score beside the person's best. The slot says more of how it went. */
import { Trophy } from '@lucide/vue';
import { computed, onMounted, useTemplateRef } from 'vue';
import type { DrillResult } from '#shared/drills.ts';
import { t } from '#shared/words/say.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import DrillMarks from './DrillMarks.vue';
import { scoreInBrief, timeTaken } from './drills.ts';

const props = defineProps<{ name: string; result: DrillResult; marks?: (boolean | null)[] }>();
defineEmits<{ again: []; leave: [] }>();

const headline = computed(() => {
  const { right, outOf, seconds } = props.result.score;
  if (outOf > 1) return t('learn.score.outOf', { right, outOf });
  return right === 1
    ? t('learn.score.rightIn', { time: timeTaken(seconds) })
    : t('learn.verdict.wrong');
});
const standing = computed(() => {
  const { best, isRecord } = props.result;
  if (!best) return isRecord ? t('learn.score.first') : '';
  const values = { best: scoreInBrief(best) };
  return isRecord ? t('learn.score.record', values) : t('learn.score.standing', values);
});

const summary = useTemplateRef('summary');
onMounted(() => summary.value?.focus());
</script>

<template>
  <div class="panel end" :class="{ record: result.isRecord }">
    <section ref="summary" tabindex="-1" :aria-label="t('learn.score.label')">
      <Trophy v-if="result.isRecord" class="trophy" aria-hidden="true" />
      <h2 class="eyebrow">{{ name }}</h2>
      <p class="score figures">{{ headline }}</p>
      <p v-if="result.score.outOf > 1" class="muted">
        {{ t('learn.score.in', { time: timeTaken(result.score.seconds) }) }}
      </p>
      <DrillMarks v-if="marks" class="marks" :marks="marks" :length="marks.length" />
      <slot />
      <p class="standing">{{ standing }}</p>
    </section>
    <div class="actions">
      <AppButton variant="primary" large keys="Enter" @click="$emit('again')">{{
        t('learn.drill.again')
      }}</AppButton>
      <AppButton large keys="Escape" @click="$emit('leave')">{{ t('learn.drill.all') }}</AppButton>
    </div>
  </div>
</template>

<style scoped>
.end {
  display: grid;
  flex: 1;
  place-content: center;
  gap: 1.6em;
  padding: 1em;
}

.record {
  background: radial-gradient(ellipse at 50% 35%, #33341d, var(--surface) 60%);
}

section {
  display: grid;
  justify-items: center;
  gap: 0.6em;
  text-align: center;
}

.trophy {
  color: var(--gold);
  font-size: 3em;
  animation: pop var(--glide) var(--ease);
}

.score {
  font: 600 3.6em / 1 var(--display);
}

.record .score,
.record .standing {
  color: var(--gold-light);
}

.marks {
  justify-content: center;
  width: min(21em, 100%);
  margin-block: 0.4em;
}

.actions {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.7em;
}
</style>
