<script setup lang="ts">
import { computed } from 'vue';
import { HIT, STAND } from '#shared/games/goldduke/wording.ts';
import type { ControlsProps } from '../game.ts';
import AnswerButtons from '#renderer/table/AnswerButtons.vue';

defineProps<ControlsProps<'goldduke'>>();

const moves = computed(() => [
  { ...HIT, answer: 1 as const },
  { ...STAND, answer: 0 as const },
]);
</script>

<template>
  <AnswerButtons :moves="moves" :question="question" :inactive="inactive" />
</template>
