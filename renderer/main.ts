import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/first-frame.css';
import './styles/forced-colours.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import { watchFirstPaint } from './first-paint.ts';
import { guardClicks } from './kit/input/clicks.ts';
import { handleKeys } from './kit/input/keys.ts';

void watchFirstPaint();
guardClicks();
handleKeys();
createApp(App).use(createPinia()).mount('#app');
