<script setup lang="ts">
/** Sparks that fly once from the middle of its parent, and are gone. `reach` is in em. */
defineProps<{ sparks: number; reach: number }>();

/** Turning by this much each time spreads any number of sparks evenly. */
const GOLDEN_ANGLE = 137.5;
</script>

<template>
  <span class="burst" aria-hidden="true">
    <span
      v-for="spark in sparks"
      :key="spark"
      :style="{
        rotate: `${spark * GOLDEN_ANGLE}deg`,
        '--reach': `${reach * (0.55 + (0.45 * spark) / sparks)}em`,
      }"
    ></span>
  </span>
</template>

<style scoped>
.burst {
  position: absolute;
  top: 50%;
  left: 50%;
  pointer-events: none;
}

.burst span {
  position: absolute;
  width: 0.9em;
  height: 0.9em;
  margin: -0.45em;
  background: var(--gold-light);
  clip-path: polygon(50% 0, 61% 39%, 100% 50%, 61% 61%, 50% 100%, 39% 61%, 0 50%, 39% 39%);
  opacity: 0;
  animation: spark calc(var(--glide) * 4) var(--ease) var(--wait, 0s);
}

@keyframes spark {
  15%,
  60% {
    opacity: 1;
  }

  to {
    transform: translateX(var(--reach)) rotate(90deg);
  }
}
</style>
