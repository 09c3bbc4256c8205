<script setup lang="ts">
import { useLessons } from '#renderer/stores/lessons.ts';
import { useReview } from '#renderer/stores/review.ts';
import ProblemNote from '../base/ProblemNote.vue';
import LessonList from '../lessons/LessonList.vue';
import OpenLesson from '../lessons/OpenLesson.vue';
import NoPlayers from '../review/NoPlayers.vue';
import PlayerChoice from '../review/PlayerChoice.vue';
import LearnTools from './LearnTools.vue';

const review = useReview();
const lessons = useLessons();
</script>

<template>
  <LearnTools><PlayerChoice /></LearnTools>
  <ProblemNote :message="lessons.problem" />
  <NoPlayers v-if="!review.player" />
  <OpenLesson
    v-else-if="lessons.open"
    :key="lessons.open.id"
    :lesson="lessons.open"
    :player-id="review.player.id"
    :name="review.player.name"
  />
  <LessonList v-else />
</template>
