<script setup lang="ts">
/** The way from a tournament's screens to the lesson on its last hand. */
import { GraduationCap } from '@lucide/vue';
import { computed } from 'vue';
import AppButton from '#renderer/kit/AppButton.vue';
import { LAST_HANDS } from '#shared/last-hands.ts';
import { t } from '#shared/words/say.ts';
import { useLessons } from '../lessons/lessons.ts';

const lessons = useLessons();
const lesson = computed(() => lessons.list.find(({ drill }) => drill === LAST_HANDS));
</script>

<template>
  <AppButton v-if="lesson" variant="quiet" :icon="GraduationCap" @click="lessons.begin(lesson)">
    {{ t('learn.last.offer') }}
  </AppButton>
</template>
