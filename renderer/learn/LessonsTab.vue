<script setup lang="ts">
import { useLessons } from './lessons/lessons.ts';
import { useReview } from '#renderer/history/review.ts';
import ProblemNote from '#renderer/kit/ProblemNote.vue';
import LessonList from './lessons/LessonList.vue';
import OpenLesson from './lessons/OpenLesson.vue';
import NoPlayers from '#renderer/people/NoPlayers.vue';
import PlayerChoice from '#renderer/people/PlayerChoice.vue';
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
