<script setup lang="ts">
/** A field that shows house rules as text, and reads them once it is left or entered. */
import { ref, useId, useTemplateRef, watch } from 'vue';
import { Refusal } from '#shared/refusal.ts';
import ProblemNote from '#renderer/kit/ProblemNote.vue';

const props = defineProps<{
  label: string;
  shown: string;
  suggestions?: string[];
  /** Throws a `Refusal` for text that it cannot read. */
  read: (text: string) => void;
}>();
const id = useId();
const input = useTemplateRef('input');
const text = ref(props.shown);
const problem = ref<string | null>(null);

function show(): void {
  text.value = props.shown;
  problem.value = null;
}

function enter(): void {
  try {
    props.read(text.value);
    show();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    problem.value = error.message;
  }
}

watch(() => props.shown, show);
// A form does not go ahead while one of its fields is invalid.
watch(problem, (message) => input.value?.setCustomValidity(message ?? ''), { flush: 'sync' });
</script>

<template>
  <div class="typed">
    <label :for="id">{{ label }}</label>
    <input
      :id="id"
      ref="input"
      v-model="text"
      class="field figures"
      :list="suggestions && `${id}-list`"
      autocomplete="off"
      spellcheck="false"
      :aria-invalid="problem !== null"
      :aria-describedby="problem ? `${id}-problem` : undefined"
      @change="enter"
      @keydown.enter.prevent="enter"
    />
    <datalist v-if="suggestions" :id="`${id}-list`">
      <option v-for="each in suggestions" :key="each" :value="each"></option>
    </datalist>
  </div>
  <ProblemNote :id="`${id}-problem`" class="note" :message="problem" />
</template>

<style scoped>
.typed {
  display: grid;
  grid-row: 1;
  gap: 0.25em;
}

label {
  color: var(--muted);
}

.field {
  width: 100%;
  min-width: 0;
  height: 2.3em;
}

.note {
  grid-column: 1 / -1;
  font-size: 1em;
}
</style>
