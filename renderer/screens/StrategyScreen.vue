<script setup lang="ts">
import PageFrame from '../components/base/PageFrame.vue';
</script>

<template>
  <PageFrame title="Strategy" />
</template>
