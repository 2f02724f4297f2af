import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

/** Each layer, and the layers that it may import. */
const layers = {
  wording: [],
  rules: ['wording'],
  markdown: ['wording'],
  campaign: ['rules', 'markdown', 'wording'],
  reports: ['campaign', 'rules', 'markdown', 'wording'],
  exchange: ['campaign', 'rules', 'markdown', 'wording'],
  api: ['reports', 'exchange', 'campaign', 'rules', 'markdown', 'wording'],
  main: ['api'],
  preload: ['api'],
  server: ['api'],
  cli: ['api', 'server'],
  renderer: ['markdown', 'wording'],
}
const pure = ['wording', 'rules', 'markdown', 'renderer']

function boundary([layer, allowed]) {
  const barred = Object.keys(layers).filter((other) => ![layer, ...allowed].includes(other))
  // The renderer has a folder a feature, so only a path that leaves the renderer counts.
  const up = layer === 'renderer' ? '(\\.\\./){2,}' : '(\\.\\./)+'
  const patterns = [
    {
      regex: `^${up}(${barred.join('|')})/`,
      allowTypeImports: layer === 'renderer',
      message: `${layer} may import only from: ${allowed.join(', ') || 'itself'}.`,
    },
    layer !== 'campaign' && { group: ['better-sqlite3'], message: 'SQL stays in campaign.' },
    pure.includes(layer) && { group: ['node:*'], message: `${layer} touches no file or process.` },
  ].filter(Boolean)
  return {
    files: [`src/${layer}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  }
}

export default defineConfig(
  { ignores: ['out', 'dist', 'test-results'] },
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
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'no-alert': 'error',
    },
  },
  {
    files: ['src/renderer/**'],
    ignores: ['**/places.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: [
            'TemplateLiteral[expressions.length>0] > TemplateElement[value.raw=/^#.(party|sessions|notes)./]',
            'SvelteAttribute[value.length>1] > SvelteLiteral[value=/^#.(party|sessions|notes)./]',
          ].join(),
          message: "Build the address in its feature's places.ts.",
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
  Object.entries(layers).map(boundary),
  {
    files: ['src/rules/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'crypto', 'process'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
)
