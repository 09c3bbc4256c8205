<script setup lang="ts">
/**
 * A medallion: a person's badge, or a computer's head cut from a court card. Size it by `width`.
 * It is only a picture, so the name must stand beside it.
 */
import { computed } from 'vue';
import { useRoom } from '#renderer/room.ts';
import type { Badge } from '#shared/badges.ts';
import type { CardFace } from '#shared/cards.ts';
import { COURT_BOX } from '#renderer/kit/art/court-frame.ts';
import { courtUrl } from '#renderer/kit/art/court-urls.ts';
import { figureOf, headOf, type Facing } from './figures.ts';
import PersonBadge from './PersonBadge.vue';

const props = defineProps<{
  name: string;
  /** Null for a computer. */
  playerId: string | null;
  /** A computer's court card, where neither its name nor the tournament in play gives one. */
  portrait?: CardFace | null;
  facing?: Facing;
}>();
const room = useRoom();

/** For someone in an old round who has since been removed. */
const DEPARTED: Badge = { colour: 'slate', emblem: 'feather' };
/** How much of the card is cut out, in its own units. */
const CUT = 106;

const badge = computed(
  () => room.view?.players.find(({ id }) => id === props.playerId)?.badge ?? DEPARTED,
);
const cut = computed(() => {
  const entrant = room.view?.tournament?.standings.find(({ name }) => name === props.name);
  const figure = props.portrait ?? entrant?.rival?.portrait ?? figureOf(props.name);
  const { middle, facing } = headOf(figure);
  return {
    url: courtUrl(figure),
    viewBox: `${middle - CUT / 2} ${COURT_BOX.y} ${CUT} ${CUT}`,
    mirrored: (props.facing ?? facing) !== facing,
  };
});
</script>

<template>
  <span class="portrait pictured" aria-hidden="true">
    <PersonBadge v-if="playerId" :badge="badge" />
    <svg v-else class="figure" :class="{ mirrored: cut.mirrored }" :viewBox="cut.viewBox">
      <image :href="cut.url" v-bind="COURT_BOX" />
    </svg>
  </span>
</template>

<style scoped>
:where(.portrait) {
  width: 2.4em;
}

/* The rim is pewter, since gold is for who must act and who has won. `--rim` changes it. */
.portrait {
  display: grid;
  flex: none;
  grid-template: 100% / 100%;
  place-items: center;
  aspect-ratio: 1;
  border-radius: 50%;
  background: var(--rim, linear-gradient(160deg, #e4e2d6, #7c8079 55%, #b9b9ae));
  box-shadow: 0 0.1em 0.35em rgb(0 0 0 / 55%);
}

.portrait > * {
  width: calc(94% - 2px);
  border-radius: 50%;
  box-shadow: 0 0 0 0.5px #10140f;
}

.figure {
  background: radial-gradient(circle at 50% 45%, #fdf6e3 45%, #d9c8a0);
}

.mirrored {
  scale: -1 1;
}
</style>
