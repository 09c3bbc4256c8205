<script setup lang="ts">
import type { Component } from 'vue';
import SegmentedChoice from '../components/base/SegmentedChoice.vue';
import ChartsTab from '../components/learn/ChartsTab.vue';
import DrillsTab from '../components/learn/DrillsTab.vue';
import LessonsTab from '../components/learn/LessonsTab.vue';
import PositionTab from '../components/learn/PositionTab.vue';
import ReviewPage from '../components/review/ReviewPage.vue';
import { useNavigation, type LearnTab } from '../stores/navigation.ts';

const NAMES: Record<LearnTab, string> = {
  lessons: 'Lessons',
  charts: 'Charts',
  drills: 'Drills',
  position: 'Set up a position',
};
const TABS: Record<LearnTab, Component> = {
  lessons: LessonsTab,
  charts: ChartsTab,
  drills: DrillsTab,
  position: PositionTab,
};

const navigation = useNavigation();
</script>

<template>
  <ReviewPage title="Learn">
    <template #beside>
      <SegmentedChoice v-model="navigation.tab" label="How to learn" hide-label :options="NAMES" />
    </template>
    <template #tools><div id="learn-tools" /></template>
    <component :is="TABS[navigation.tab]" />
  </ReviewPage>
</template>

<style scoped>
#learn-tools {
  display: contents;
}
</style>
