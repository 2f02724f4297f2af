import { install, runNode, runTool } from './checkout.js'

install()
runTool('prettier', ['--check', '--log-level', 'warn', '.'])
runNode(['scripts/lint-file-names.js'])
runTool('eslint', ['--max-warnings', '0', '.'])
runTool('knip', ['--no-progress'])
runTool('knip', ['--no-progress', '--cycles'])
runTool('svelte-check', ['--tsconfig', 'tsconfig.json', '--fail-on-warnings'])
runTool('vitest', ['run'])
runNode(['scripts/provide-browser.js'])
runTool('@playwright/test', ['test'], { command: 'playwright' })
