import './no-eval.ts';
import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/forced-colours.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import { installGames } from './games/game.ts';
import { UIS } from './games/registry.ts';
import { guardClicks, handleKeys } from './kit/input.ts';

installGames(UIS);
guardClicks();
handleKeys();
createApp(App).use(createPinia()).mount('#app');
