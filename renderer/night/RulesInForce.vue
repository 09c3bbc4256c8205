<script setup lang="ts">
/** The shoe, rank by rank, and the favours and tricks in full. */
import { computed } from 'vue';
import { byRank, shoeOf } from '#shared/games/blackjack/twists.ts';
import type { BlackjackRules } from '#shared/games/blackjack/types.ts';
import { t } from '#shared/words/say.ts';
import AppDialog from '#renderer/kit/AppDialog.vue';
import PlayingCard from '#renderer/kit/art/PlayingCard.vue';
import FavourCard from './FavourCard.vue';

const { rules } = defineProps<{ favours: string[]; tricks: string[]; rules: BlackjackRules }>();

const ranks = computed(() => {
  const usual = byRank(shoeOf({ decks: rules.decks }));
  return byRank(shoeOf(rules)).map((each, place) => ({
    ...each,
    isMore: each.count > (usual[place]?.count ?? 0),
  }));
});
const cards = computed(() => ranks.value.reduce((sum, { count }) => sum + count, 0));
</script>

<template>
  <AppDialog :title="t('night.look.title')" :width="favours.length + tricks.length > 5 ? 80 : 60">
    <h3 class="eyebrow">{{ t('night.look.cards', { cards }) }}</h3>
    <ul class="ranks">
      <li
        v-for="{ rank, count, isMore } in ranks"
        :key="rank"
        :class="{ more: isMore, none: count === 0 }"
      >
        <PlayingCard :card="{ rank, suit: isMore ? 'hearts' : 'spades' }" aria-hidden="true" />
        <b aria-hidden="true">{{ t('night.times', { times: count }) }}</b>
        <span class="visually-hidden">{{ t('night.look.rank', { rank, count }) }}</span>
      </li>
    </ul>
    <ul class="twists" :class="{ many: favours.length + tricks.length > 5 }">
      <li v-for="card in [...favours, ...tricks]" :key="card"><FavourCard :card="card" /></li>
    </ul>
  </AppDialog>
</template>

<style scoped>
ul {
  display: flex;
  justify-content: center;
  gap: 0.6em;
}

.ranks li {
  display: grid;
  flex: 0 1 4em;
  justify-items: center;
  gap: 0.3em;
}

b {
  padding-inline: 0.5em;
  border-radius: 1em;
}

.more svg {
  border-radius: 0.25em;
  box-shadow:
    0.15em -0.15em 0 #c9bfa5,
    0.3em -0.3em 0 var(--gold);
}

.more b {
  background: var(--gold);
  color: var(--ink);
}

.none svg {
  opacity: 0.15;
}

.twists {
  display: grid;
  grid-auto-columns: minmax(0, 12em);
  grid-auto-flow: column;
  font-size: 0.9em;
}

.twists li {
  display: grid;
  height: 17em;
}

.many {
  gap: 0.4em;
  font-size: 0.8em;
}

.many li {
  height: 19em;
}
</style>
