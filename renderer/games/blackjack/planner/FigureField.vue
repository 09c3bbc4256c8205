<script setup lang="ts">
/** A figure that counts as it is typed. What is wrong with it is said only once the typing rests. */
import { useTimeoutFn } from '@vueuse/core';
import { onUnmounted, ref, useId, watch } from 'vue';
import { messageOf } from '#shared/refusal.ts';
import { usePlanner } from './planner.ts';

const props = defineProps<{
  shown: string;
  /** Throws a `Refusal` for text that it cannot read. */
  read: (text: string) => void;
}>();

const REST_MS = 800;
const id = useId();
const { mistypes } = usePlanner();
const text = ref(props.shown);
/** What was shown when the typing began. Null while there is none. */
let before: string | null = null;
let problem: string | null = null;

/** "5000" was "50" on its way, which must not stand if the whole is refused. */
function complain(): void {
  if (problem === null) return;
  mistypes.set(id, problem);
  if (before !== null && before !== props.shown) props.read(before);
}
const complaint = useTimeoutFn(complain, REST_MS, { immediate: false });

function type(): void {
  before ??= props.shown;
  try {
    props.read(text.value);
    problem = null;
    mistypes.delete(id);
  } catch (error) {
    problem = messageOf(error);
    complaint.start();
  }
}

function show(): void {
  [text.value, before, problem] = [props.shown, null, null];
  mistypes.delete(id);
}

function finish(): void {
  if (problem === null) show();
  else complain();
}

watch(
  () => props.shown,
  (shown) => {
    const hasFocus = document.activeElement?.id === id;
    if (before === null || (!hasFocus && shown !== before)) show();
  },
);
onUnmounted(() => mistypes.delete(id));
</script>

<template>
  <input
    :id="id"
    v-model="text"
    class="field figures"
    autocomplete="off"
    spellcheck="false"
    :aria-invalid="mistypes.has(id)"
    :aria-describedby="mistypes.has(id) ? `${id}-problem` : undefined"
    @input="type"
    @blur="finish"
    @keydown.enter="finish"
    @keydown.esc="show"
  />
</template>
