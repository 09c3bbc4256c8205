<script setup lang="ts">
/** The face-down pile that cards come from. */
import PlayingCard from '#renderer/kit/art/PlayingCard.vue';
</script>

<template>
  <div class="pile" data-place="deck" aria-hidden="true"><PlayingCard :card="null" /></div>
</template>

<style scoped>
.pile {
  border-radius: 6.4% / 4.6%;
  box-shadow:
    0.05em 0.06em #bdb5a0,
    0.1em 0.12em #f0e9d6,
    0.15em 0.18em #b3ab96,
    0.2em 0.24em #e6dfcb,
    0.25em 0.3em #a59d89,
    0.3em 0.36em #d8d0bb,
    0.45em 0.65em 0.7em rgb(0 0 0 / 55%);
}
</style>
