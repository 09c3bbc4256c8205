<script setup lang="ts">
/** A whole message, with a slot in place of each value that needs markup. It adds no element. */
import { useSlots, type VNode } from 'vue';
import type { Message } from '#shared/words/message.ts';
import { sayAround } from '#shared/words/say.ts';

const props = defineProps<{ message: Message }>();
const slots = useSlots();

function Pieces(): (string | VNode[] | undefined)[] {
  const parts = Object.entries(slots).map(([name, slot]) => [name, slot?.()] as const);
  return sayAround(props.message, Object.fromEntries(parts));
}
</script>

<template>
  <Pieces />
</template>
