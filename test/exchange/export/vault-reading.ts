import { audienceOf } from '../../../src/campaign/players/audience.ts'
import { vaultFor } from '../../../src/exchange/export/vault/vault.ts'
import { linksIn } from '../../../src/markdown/links.ts'

/** A vault's files as text, by path. */
export async function vaultOf({ campaign }, isGm = true) {
  const files = await vaultFor(audienceOf(campaign, isGm ? 'gm' : 'players'))
  const vault = Object.fromEntries(
    files.map(({ path, bytes }) => [path, Buffer.from(bytes).toString()]),
  )
  if (Object.keys(vault).length < files.length) throw new Error('Two files share a path.')
  return vault
}

/** As Obsidian reads a link: the file at that path, or else the only one whose path ends so. */
export function fileFor(vault, { target, picture }) {
  const wanted = (picture ? target : `${target}.md`).toLowerCase()
  const paths = Object.keys(vault)
  const ending = paths.filter((path) => path.toLowerCase().endsWith(`/${wanted}`))
  return (
    paths.find((path) => path.toLowerCase() === wanted) ??
    (ending.length === 1 ? ending[0] : undefined)
  )
}

export function linksOf(vault) {
  return Object.entries(vault)
    .filter(([path]) => path.endsWith('.md'))
    .flatMap(([path, text]) => linksIn(text).map((link) => ({ ...link, path })))
    .filter(({ target }) => target)
}

export const brokenLinks = (vault) => linksOf(vault).filter((link) => !fileFor(vault, link))
