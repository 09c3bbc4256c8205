<script setup lang="ts">
/** A name in any script, kept from reordering the text around it, and shortened if it must be. */
defineProps<{ name: string }>();
</script>

<template>
  <bdi class="player-name" :title="name">{{ name }}</bdi>
</template>

<style scoped>
.player-name {
  display: inline-block;
  min-width: 0;
  max-width: 100%;
  overflow: hidden;
  font-variant-numeric: normal;
  text-overflow: ellipsis;
  vertical-align: bottom;
  white-space: nowrap;
}
</style>
