<script setup lang="ts">
import { GAMES } from '#shared/games/registry.ts';
import { uiOf } from '#renderer/games/game.ts';
import AppDialog from '#renderer/kit/AppDialog.vue';

/** What is done, and its keys. */
const GROUPS: Record<string, Record<string, string>> = {
  Betting: {
    'Bet, or deal': 'D Enter',
    'Same bets for everyone': 'A',
    'Add a chip': '1 2 3 4',
    'Type a bet': 'B',
    Undo: 'Backspace',
    Clear: 'X',
    'Another seat’s bet': '← →',
  },
  'Your turn': {
    'Hit, or take the card': 'H',
    'Stand, or take no card': 'S',
    ...Object.fromEntries(GAMES.flatMap((game) => Object.entries(uiOf(game).keys ?? {}))),
  },
  'The coach': {
    'Hint, its figures': 'C F',
    'Review, next grade': 'V G',
    'Use the best counts': 'U',
    Rethink: 'Esc',
    'Show me': 'W',
    'Play anyway': 'P',
  },
  Replay: {
    'Step back, forward': '← →',
    'Start, end': 'Home End',
    'Turning point': '↑ ↓',
    'Newer, older round': 'PgUp PgDn',
    Verify: 'V',
  },
  Learn: {
    'Next hand': 'Enter',
    'Lay a card': '2…0 J Q K A',
    'Hand, dealer, others': 'H D O',
  },
  Anywhere: { Rules: 'R', Mute: 'M', 'This list': '?', Close: 'Esc', 'Next control': 'Tab' },
};
</script>

<template>
  <AppDialog title="Keys" :width="60">
    <div class="groups">
      <section v-for="(actions, group) in GROUPS" :key="group">
        <h3 class="eyebrow">{{ group }}</h3>
        <dl>
          <div v-for="(keys, action) in actions" :key="action">
            <dt>{{ action }}</dt>
            <dd>
              <kbd v-for="key in keys.split(' ')" :key="key">{{ key }}</kbd>
            </dd>
          </div>
        </dl>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.groups {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(16.5em, 1fr));
  gap: 1.4em 2.2em;
}

h3 {
  margin-bottom: 0.4em;
}

dl div {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 0.35em 0;
  border-top: 1px solid var(--line);
}

dt {
  font-size: 0.9em;
}

dd {
  display: flex;
  gap: 0.25em;
  color: var(--gold-light);
}
</style>
