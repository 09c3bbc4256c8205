<script setup lang="ts">
/** A tick or a cross for each question answered, and a space for each to come. */
import { Check, X } from '@lucide/vue';
import { computed } from 'vue';
import { t } from '#shared/words/say.ts';

const props = defineProps<{
  /** A null is one that is done, and neither right nor wrong. */
  marks: (boolean | null)[];
  length: number;
  /** The one on the felt. */
  at?: number;
}>();

const label = computed(() => {
  const { marks, length } = props;
  const done = marks.length;
  if (marks.every((mark) => mark === null)) return t('learn.marks.done', { done, length });
  return t('learn.marks.right', { right: marks.filter(Boolean).length, done, length });
});
</script>

<template>
  <div class="drill-marks pictured" role="img" :aria-label="label">
    <span
      v-for="(_, turn) in length"
      :key="turn"
      :class="{ done: turn < marks.length, here: turn === at }"
      :data-right="marks[turn]"
    >
      <component :is="marks[turn] ? Check : X" v-if="typeof marks[turn] === 'boolean'" />
    </span>
  </div>
</template>

<style scoped>
.drill-marks {
  display: flex;
  gap: 0.15em;
}

span {
  display: grid;
  flex: 0 1 1.5em;
  place-items: center;
  min-width: 0;
  aspect-ratio: 1;
  border: 1px solid var(--line-strong);
  border-radius: 50%;
  color: var(--ink);
}

.lucide {
  width: 80%;
  height: 80%;
  stroke-width: 3.5;
}

.done {
  background: var(--gold-dark);
}

.here {
  outline: 2px solid var(--gold-light);
}

[data-right='true'] {
  border-color: var(--win);
  background: var(--win);
}

[data-right='false'] {
  border-color: var(--lose);
  background: var(--lose);
}
</style>
