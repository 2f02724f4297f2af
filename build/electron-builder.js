import { copyFileSync, existsSync, globSync } from 'node:fs'
import { dirname, join } from 'node:path'
import manifest from '../package.json' with { type: 'json' }

const VC_RUNTIME = 'vcruntime140.dll'

/** Typst needs a library that a clean Windows lacks. Node looks for it beside Typst's own module. */
function supplyVcRuntime({ electronPlatformName, appOutDir }) {
  if (electronPlatformName !== 'win32') return
  const source = join(process.env.SystemRoot ?? 'C:/Windows', 'System32', VC_RUNTIME)
  const [typst] = globSync('resources/**/typst-ts-node-compiler.win32-*.node', { cwd: appOutDir })
  if (!typst || !existsSync(source)) {
    throw new Error(
      'Build this installer on Windows, with the Microsoft Visual C++ Redistributable.',
    )
  }
  copyFileSync(source, join(appOutDir, dirname(typst), VC_RUNTIME))
}

/** @type {import('electron-builder').Configuration} */
export default {
  appId: manifest.desktopName,
  artifactName: '${productName}-${version}-${arch}.${ext}',
  icon: 'build/icon.png',
  // No update feed is written, since the app never looks for one.
  publish: null,

  // Rulesets, fonts and templates are in the bundles. The production dependencies come unasked.
  files: [
    'out/{main,preload,renderer}/**',
    'resources/library/**',
    // These binaries are a dependency's dependency, which is silently missed in a linked folder.
    { from: 'node_modules/@myriaddreamin', to: 'node_modules/@myriaddreamin' },
    { from: 'node_modules/@napi-rs', to: 'node_modules/@napi-rs', filter: 'canvas*/**' },
    // Electron has its own Node.
    '!**/node_modules/{node,node-*}{,/**}',
    '!**/node_modules/better-sqlite3/{deps,src}{,/**}',
    '!**/node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}).node',
  ],
  // On Windows, the canvas reads icudtl.dat from beside its module.
  asarUnpack: ['**/*.node', '**/@napi-rs/*/icudtl.dat'],
  // The native modules are prebuilt against Node-API, which Electron shares with Node.
  npmRebuild: false,
  // Outside the archive, where a person can read them.
  extraResources: [
    { from: 'out/main/licences', to: 'licences' },
    { from: 'out/renderer/licences', to: 'licences' },
    {
      from: 'resources/library',
      to: 'licences/games',
      filter: ['*/{NOTICE.md,LICENSE.txt,changes.yaml}'],
    },
    { from: 'docs/credits.md', to: 'licences/credits.md' },
  ],
  afterPack: supplyVcRuntime,

  electronFuses: {
    runAsNode: false,
    // There are no cookies, and macOS would ask for the keychain.
    enableCookieEncryption: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // In a pull request electron-builder signs nothing, which would leave the signature broken.
    resetAdHocDarwinSignature: true,
  },

  fileAssociations: {
    ext: 'hoard',
    name: 'Hoardbook campaign',
    description: 'Hoardbook campaign',
    mimeType: 'application/x-hoardbook',
    role: 'Editor',
    rank: 'Owner',
  },

  mac: {
    target: 'dmg',
    category: 'public.app-category.role-playing-games',
    // Flipping a fuse breaks Electron's signature, and Apple silicon runs nothing unsigned.
    identity: process.env.CSC_LINK || process.env.CSC_NAME ? undefined : '-',
    entitlements: 'build/entitlements.mac.plist',
    entitlementsInherit: 'build/entitlements.mac.plist',
  },
  win: { target: 'nsis' },
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
  linux: { target: 'AppImage', category: 'Game;RolePlaying', syncDesktopName: true },
  // Left unset, the launcher always passes --no-sandbox.
  appImage: { executableArgs: [] },
}
