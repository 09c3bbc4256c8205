<script setup lang="ts">
import { HIT, STAND } from '#shared/games/goldduke/wording.ts';
import type { ControlsProps } from '../game.ts';
import AnswerButtons from '#renderer/table/AnswerButtons.vue';

defineProps<ControlsProps<'goldduke'>>();
</script>

<template>
  <AnswerButtons :moves="[HIT, STAND]" :question="question" :inactive="inactive" />
</template>
