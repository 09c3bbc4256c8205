<script setup lang="ts">
/** Lettering on an arc across the baize. Its own units are sixteenths of the felt's em. */
import { computed, useId } from 'vue';

const props = defineProps<{
  radius: number;
  /** Either side of the middle, in radians. */
  angle: number;
  /** Each is centred this percentage of the way along. */
  texts: Record<number, string>;
  /** Small lettering between two lines. */
  banded?: boolean;
  /** The angle left clear of the lines, either side of the middle. */
  gap?: number;
}>();
const id = useId();

/** `lower` moves the arc down, about the same centre. */
function arc(lower: number, from: number, to: number): string {
  const radius = props.radius + lower;
  const at = (angle: number): string =>
    `${radius * Math.sin(angle)} ${radius * Math.cos(angle) - props.radius}`;
  return `M${at(from)}A${radius} ${radius} 0 0 0 ${at(to)}`;
}

const band = computed(() => {
  const { angle, gap = 0 } = props;
  return [-17.5, 8.5].map((lower) => arc(lower, -angle, -gap) + arc(lower, gap, angle)).join('');
});
</script>

<template>
  <svg viewBox="-512 -128 1024 144" :class="{ banded }">
    <path :id="id" :d="arc(0, -angle, angle)" fill="none" />
    <path v-if="banded" class="band" :d="band" />
    <text v-for="(text, along) in texts" :key="along">
      <textPath :href="`#${id}`" :startOffset="`${along}%`">{{ text }}</textPath>
    </text>
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  left: calc(50% - 32em);
  width: 64em;
  pointer-events: none;
  text-anchor: middle;
  text-rendering: geometricPrecision;
  text-transform: uppercase;
  transition:
    opacity var(--quick),
    transform var(--glide) var(--ease);
}

text {
  fill: #ecd089;
  font: 600 24px var(--display);
  letter-spacing: 0.16em;
  white-space: pre;
}

.banded text {
  fill: var(--gold-light);
  /* The arc is scaled with the felt, so the floor is turned into its units. */
  font: 600 max(11.5px, 16px * (var(--least) / 1em)) var(--text);
  letter-spacing: max(0px, 4.6px - 0.3em);
}

@media (forced-colors: active) {
  svg text,
  .banded text {
    fill: CanvasText;
  }
}

.band {
  fill: none;
  stroke: rgb(223 189 108 / 60%);
}
</style>
