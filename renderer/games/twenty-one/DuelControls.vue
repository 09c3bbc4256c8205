<script setup lang="ts">
import { computed } from 'vue';
import type { Opening } from '#shared/games/twenty-one/types.ts';
import { duelMove } from '#shared/games/twenty-one/wording.ts';
import { t } from '#shared/words/say.ts';
import type { ControlsProps } from '../game.ts';
import AnswerButtons from '#renderer/table/AnswerButtons.vue';
import OpeningControls from './OpeningControls.vue';

const props = defineProps<ControlsProps<'twenty-one'>>();
const draft = defineModel<Opening>('draft', { required: true });

const step = computed(() => props.question?.position.step ?? props.frame?.step ?? 'opening');
const moves = computed(() => [
  { ...duelMove({ step: step.value }, 1), answer: 1 as const, label: t('twenty-one.felt.takeIt') },
  { ...duelMove({ step: step.value }, 0), answer: 0 as const },
]);
const most = computed(() =>
  Math.max(0, ...(props.question?.legal ?? []).map((answer) => (answer as Opening).attack)),
);
</script>

<template>
  <OpeningControls
    v-if="step === 'opening'"
    v-model="draft"
    class="wide"
    :most="most"
    :inactive="inactive"
  />
  <AnswerButtons v-else :moves="moves" :question="question" :inactive="inactive" />
</template>
