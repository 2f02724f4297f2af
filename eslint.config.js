import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'
import { LAYERS, layersRule, TIERS } from './scripts/layers.js'

const PURE = ['wording', 'rules', 'markdown', 'renderer']

function libraries(layer) {
  const patterns = [
    layer !== 'campaign' && { group: ['better-sqlite3'], message: 'SQL stays in campaign.' },
    PURE.includes(layer) && { group: ['node:*'], message: `${layer} touches no file or process.` },
  ].filter(Boolean)
  return {
    files: [`src/${layer}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  }
}

export default defineConfig(
  // The last is there for a moment during a build, which runs beside the lint.
  { ignores: ['out', 'dist', 'test-results', 'electron.vite.config.ts.*.mjs'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**'],
    // So that a change to the order outdates ESLint's cache.
    settings: { LAYERS, TIERS },
    plugins: { hoardbook: { rules: { layers: layersRule } } },
    rules: {
      'hoardbook/layers': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'no-alert': 'error',
    },
  },
  {
    files: ['src/renderer/**'],
    ignores: ['src/renderer/links/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: [
            'TemplateLiteral[expressions.length>0] > TemplateElement[value.raw=/^#.(party|sessions|notes)./]',
            'SvelteAttribute[value.length>1] > SvelteLiteral[value=/^#.(party|sessions|notes)./]',
          ].join(),
          message: 'Build the address in renderer/links.',
        },
      ],
    },
  },
  {
    files: ['src/reports/**', 'src/exchange/{export,import}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: [
            "MemberExpression[property.name='store']",
            "ObjectPattern > Property[key.name='store']",
            'ImportSpecifier[imported.name=/Where$|^eventsOfKind$/]',
          ].join(),
          message: 'SQL stays in campaign. Call a named query there, or add one.',
        },
      ],
    },
  },
  {
    files: ['src/{api,cli,main,server,workers}/**', 'src/exchange/archive/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: [
            "CallExpression > MemberExpression[property.name=/^(all|get|value|column|run|insert|update|remove)$/]:matches([object.name='store'], [object.property.name='store'])",
            "CallExpression > MemberExpression[property.name=/^(prepare|exec|pragma)$/]:matches([object.name='db'], [object.property.name='db'])",
            'ImportSpecifier[imported.name=/Where$|^eventsOfKind$/]',
          ].join(),
          message: 'SQL stays in campaign. Call a named query there, or add one.',
        },
      ],
    },
  },
  {
    files: ['src/campaign/**'],
    // These manage the file, a transaction or a rehearsal, and are no command's own writes.
    ignores: [
      'src/campaign/{archive,backups,database,file,players}/**',
      'src/campaign/{campaign,folds/refold,corrections/touched}.ts',
    ],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "MemberExpression[property.name='db'], ObjectPattern > Property[key.name='db']",
          message: 'Go through Store, or the replay log and the window will miss what you write.',
        },
      ],
    },
  },
  {
    files: ['test/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or the test passes whatever the property finds.',
        },
      ],
    },
  },
  Object.keys(LAYERS).map(libraries),
  {
    files: ['src/rules/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'crypto', 'process'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
)
