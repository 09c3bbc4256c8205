<script setup lang="ts">
import { CREST } from './crest.ts';
</script>

<template>
  <svg class="duke-crest" viewBox="0 0 200 200" aria-hidden="true">
    <path :d="CREST" fill="currentColor" />
  </svg>
</template>

<style scoped>
.duke-crest {
  display: block;
  width: 100%;
  aspect-ratio: 1;
}
</style>
