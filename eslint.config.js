import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];
const LAYERS = 'main cli library host engine preload renderer shared build e2e'.split(' ');

const WORDED_ATTRIBUTES =
  'title alt placeholder label aria-label aria-description aria-valuetext action legend heading note'.split(
    ' ',
  );

const NODE = { regex: '^node:', message: 'This layer runs without Node.' };
const ELECTRON = { regex: '^electron($|/)', message: 'This layer runs without Electron.' };
const PACKAGES = {
  regex: '^[^.#]',
  message: 'The engine imports no package, and nothing of Node.',
};
const CLIMBING = { regex: '^(\\.\\./){3}', message: 'Use an alias, such as #shared/.' };
const ABOVE_SAVES = {
  regex:
    '^(\\.\\.|#host)/(room|table|tournament|review|learning|simulation|threads)/|/service\\.ts$',
  message: 'The saves are the bottom of the host.',
};
const SCHEMAS = {
  regex: '^zod($|/)|shared/(bridge|.*schemas)\\.ts$',
  allowTypeImports: true,
  message: 'Import only its types: a sandboxed preload should hold no more than it must.',
};
const REGISTRY = {
  regex: '(^|/)registry\\.ts$',
  message: 'The core is handed a game, and a game knows no other: neither looks one up.',
};
const PAGE_REGISTRY = {
  regex: '^(#renderer/|(\\.{1,2}/)+)(games/)?registry\\.ts$',
  message: 'Only main.ts imports the games. Ask `uiOf`.',
};
const FEATURES = {
  regex: '^#renderer/(?!kit/|bridge|room)|^\\.\\./\\.\\./',
  message: 'The kit knows no feature.',
};
const WORDING = {
  regex: 'words/say\\.ts$',
  importNames: ['say', 't'],
  message: 'The host holds codes and values. Sentences are made at the edge.',
};

/** Imports run one way: main, cli → host → engine → shared ← renderer, preload. */
function layer(files, allowed, ...banned) {
  const others = LAYERS.filter((name) => !allowed.includes(name));
  const boundary = {
    regex: `^(#|\\.{1,2}/(\\.\\./)*(electron/)?)(${others.join('|')})/`,
    message: `This layer may import only from ${allowed.join(', ')}.`,
  };
  return {
    files: [files],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [boundary, CLIMBING, ...banned] }] },
  };
}

const GAMES = readdirSync('shared/games', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
const ANY_GAME = `(${GAMES.join('|')})`;

/** Only these may name a game: its own folders, the registries, the catalogue, the library and old formats. */
const KNOWS_THE_GAMES = [
  `**/{${GAMES.join(',')}}/**`,
  '**/registry.ts',
  // Its favours are those of one game.
  'renderer/night/**',
  'shared/words/en/**',
  'electron/library/**',
  'electron/host/saves/format-*.ts',
];
const NAMING_A_GAME = [
  `Literal[value=/^${ANY_GAME}$/]`,
  `TemplateElement[value.raw=/^${ANY_GAME}$/]`,
  `VLiteral[value=/^${ANY_GAME}$/]`,
  `MemberExpression[object.name!='window'] > Identifier.property[name=/^${ANY_GAME}$/]`,
  `Property > Identifier.key[name=/^${ANY_GAME}$/]`,
  `Literal.source[value=/\\x2f${ANY_GAME}\\x2f/]`,
].map((selector) => ({ selector, message: 'Ask this layer’s registry, and name no game here.' }));

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results']),
  js.configs.recommended,
  typescript.configs.recommended,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: { parserOptions: { extraFileExtensions: ['.vue'] } },
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  // It asks for the type of every operand, which is slow, and only the page has refs.
  { ignores: ['renderer/**'], rules: { 'vue/no-ref-as-operand': 'off' } },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    // The type checker knows the page's globals, and which props are optional.
    rules: {
      'no-undef': 'off',
      'vue/require-default-prop': 'off',
      // Words come from the catalogue. Signs and figures are no words.
      'vue/no-bare-strings-in-template': [
        'error',
        {
          allowlist: ['/[^\\p{L}]/gu'],
          attributes: { '/.+/': WORDED_ATTRIBUTES },
        },
      ],
    },
  },
  {
    files: ['{shared,electron,renderer,build}/**/*.{ts,vue}'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },

  layer('shared/**', ['shared'], NODE, ELECTRON),
  layer('shared/games/*/**', ['shared'], NODE, ELECTRON, REGISTRY),
  layer('electron/engine/**', ['engine', 'shared'], PACKAGES, REGISTRY),
  layer('electron/engine/games/registry.ts', ['engine', 'shared'], PACKAGES),
  layer('electron/host/**', ['host', 'engine', 'shared'], ELECTRON, WORDING),
  layer('electron/host/saves/**', ['host', 'engine', 'shared'], ELECTRON, WORDING, ABOVE_SAVES),
  layer('electron/library/**', ['library', 'host', 'engine', 'shared'], ELECTRON),
  layer('electron/cli/**', ['cli', 'host', 'engine', 'shared'], ELECTRON),
  layer('electron/main/**', ['main', 'host', 'shared']),
  layer('electron/preload/**', ['preload', 'shared'], NODE, SCHEMAS),
  layer('renderer/**', ['renderer', 'shared'], NODE, ELECTRON, PAGE_REGISTRY),
  layer('renderer/main.ts', ['renderer', 'shared'], NODE, ELECTRON),
  layer('renderer/kit/**', ['renderer', 'shared'], NODE, ELECTRON, FEATURES),
  {
    files: ['{shared,electron,renderer}/**/*.{ts,vue}'],
    ignores: [...TESTS, ...KNOWS_THE_GAMES],
    rules: {
      'no-restricted-syntax': ['error', ...NAMING_A_GAME],
      'vue/no-restricted-syntax': ['error', ...NAMING_A_GAME],
    },
  },
  {
    files: ['electron/engine/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        ...'Date performance setTimeout setInterval crypto process Buffer globalThis'
          .split(' ')
          .map((name) => ({ name, message: 'The engine has no clock, no chance and no Node.' })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Randomness is passed in.' },
      ],
    },
  },
);
