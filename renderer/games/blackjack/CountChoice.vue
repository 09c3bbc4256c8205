<script setup lang="ts">
/** Which count someone keeps, and how many of its indices they are learning. */
import { computed, ref, useId, watch } from 'vue';
import { cardMark } from '#shared/cards.ts';
import type { Counting } from '#shared/coaching.ts';
import { parseLearnt, SYSTEM_NAMES, systemOf } from '#shared/games/blackjack/count-systems.ts';
import { systemWith, USUAL_COUNTING } from '#shared/games/blackjack/count-systems.ts';
import { messageOf } from '#shared/refusal.ts';
import { t } from '#shared/words/say.ts';
import AppButton from '#renderer/kit/AppButton.vue';
import ProblemNote from '#renderer/kit/ProblemNote.vue';

const { counting = USUAL_COUNTING } = defineProps<{ counting?: Counting }>();
const emit = defineEmits<{ change: [counting: Counting] }>();

const OWN = 'own';
const LOWEST_POINTS = 2;
const id = useId();

const system = computed(() => systemOf(counting.system));
const name = ref<string>(OWN);
const tags = ref<string[]>([]);
const learnt = ref('');
const problem = ref<string | null>(null);

const savedTags = computed(() =>
  system.value.tags.map((value) => t('blackjack.signedCount', { value })),
);
const isEdited = computed(() => tags.value.join() !== savedTags.value.join());

watch(
  () => counting.system,
  () => ([name.value, tags.value] = [system.value.name ?? OWN, [...savedTags.value]]),
  { immediate: true },
);
watch(
  () => counting.indices,
  (indices) => (learnt.value = String(indices ?? '')),
  { immediate: true },
);

function change(read: () => Partial<Counting>): void {
  try {
    emit('change', { ...counting, ...read() });
    problem.value = null;
  } catch (error) {
    problem.value = messageOf(error);
  }
}

/** A person's own tags begin as those in use, and count only once they are confirmed. */
function chooseName(): void {
  tags.value = [...savedTags.value];
  if (name.value !== OWN) change(() => ({ system: name.value }));
}

function useTags(): void {
  change(() => ({ system: systemWith(tags.value).id }));
  if (!problem.value) tags.value = [...savedTags.value];
}

function readLearnt(): Counting['indices'] {
  return learnt.value.trim() === '' ? null : parseLearnt(learnt.value);
}

function learn(): void {
  change(() => ({ indices: readLearnt() }));
}

/** For a dialog's own button: takes all that is typed, and says whether it could be read. */
function confirm(): boolean {
  change(() => ({ system: systemWith(tags.value).id, indices: readLearnt() }));
  return problem.value === null;
}
defineExpose({ confirm });
</script>

<template>
  <div class="count-choice">
    <div class="choices">
      <slot />
      <p>
        <label class="eyebrow" :for="`${id}-name`">{{ t('blackjack.count.system') }}</label>
        <select :id="`${id}-name`" v-model="name" class="field" @change="chooseName">
          <option v-for="each in [...SYSTEM_NAMES, OWN] as const" :key="each" :value="each">
            {{ t(`blackjack.count.name.${each}`) }}
          </option>
        </select>
      </p>
      <p>
        <label class="eyebrow" :for="`${id}-learnt`">{{ t('blackjack.count.learnt') }}</label>
        <input
          :id="`${id}-learnt`"
          v-model="learnt"
          class="field"
          autocomplete="off"
          :placeholder="t('blackjack.count.learnt.all')"
          @change="learn"
        />
      </p>
    </div>
    <form class="tags figures" :aria-label="t('blackjack.count.tags')" @submit.prevent="useTags">
      <p v-for="(_, card) in tags" :key="card">
        <span class="small muted">{{ cardMark(card + LOWEST_POINTS) }}</span>
        <input
          v-if="name === OWN"
          v-model="tags[card]"
          class="field"
          autocomplete="off"
          :aria-label="t('blackjack.count.tag', { points: card + LOWEST_POINTS })"
        />
        <b v-else>{{ tags[card] }}</b>
      </p>
      <AppButton v-if="name === OWN" class="use" submit :inactive="!isEdited">
        {{ t('blackjack.count.useTags') }}
      </AppButton>
    </form>
    <ProblemNote :message="problem" />
  </div>
</template>

<style scoped>
.count-choice {
  display: grid;
  gap: 0.6em;
}

.choices {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  align-items: end;
  gap: 0.8em;
}

.choices p {
  display: grid;
  gap: 0.35em;
}

.tags {
  display: grid;
  grid-template-columns: repeat(10, minmax(0, 1fr));
  gap: 0.4em 0.2em;
  text-align: center;
}

.tags p {
  display: grid;
}

.tags .field,
b {
  width: 100%;
  height: 2em;
  padding: 0;
  font-weight: 600;
  line-height: 2em;
  text-align: center;
}

b {
  border-radius: 0.4em;
  background: var(--surface-sunk);
}

.use {
  grid-column: 1 / -1;
  justify-self: end;
}
</style>
