<script setup lang="ts">
/** Chips on top of each other, seen at an angle. The origin is the middle of the pile's foot. */
import { computed } from 'vue';
import ChipFace from './ChipFace.vue';
import { CHIP_COLOURS, type ChipValue } from './chips.ts';

const TILT = 0.66;
const THICKNESS = 12;
const TALLEST = 60;

const props = defineProps<{ chips: ChipValue[] }>();

/** The part of a chip's edge between two angles, of which 0° to 180° faces the viewer. */
function edge(from: number, to: number): string {
  const point = (degrees: number, drop: number): string => {
    const angle = (Math.min(180, Math.max(0, degrees)) * Math.PI) / 180;
    return `${50 * Math.cos(angle)} ${50 * TILT * Math.sin(angle) + drop}`;
  };
  const arc = `A50 ${50 * TILT} 0 0`;
  return `M${point(from, 0)}${arc} 1 ${point(to, 0)}v${THICKNESS}${arc} 0 ${point(from, THICKNESS)}Z`;
}

/** Each chip lies a little turned and off centre, as a hand would leave it. */
const layers = computed(() => {
  const rise = Math.min(THICKNESS, TALLEST / props.chips.length);
  return props.chips.map((value, level) => {
    const turn = (value * 7 + level * 23) % 60;
    const spots = [-60, 0, 60, 120, 180].map((at) => edge(at + turn - 11, at + turn + 11));
    const offset = `translate(${2 * Math.sin(level * 2.4)} ${-rise * (level + 1)})`;
    return { value, turn, offset, spots: spots.join('') };
  });
});
</script>

<template>
  <ellipse cy="3" rx="53" :ry="53 * TILT" fill-opacity="0.28" />
  <g v-for="({ value, turn, offset, spots }, level) in layers" :key="level" :transform="offset">
    <path :d="edge(0, 180)" :fill="CHIP_COLOURS[value].clay" />
    <path :d="spots" :fill="CHIP_COLOURS[value].spots" />
    <path :d="edge(0, 180)" fill-opacity="0.2" stroke="#000" stroke-opacity="0.45" />
    <path :d="edge(0, 48) + edge(0, 28) + edge(158, 180)" fill-opacity="0.16" />
    <g :transform="`scale(1 ${TILT})`">
      <ChipFace v-if="level === layers.length - 1" :value="value" :turn="turn" />
      <circle v-else r="50" :fill="CHIP_COLOURS[value].clay" />
    </g>
  </g>
</template>
