import { gear } from './gear.js'
import { spells } from './spells.js'

export const folder = 'game-5e-srd'
export const readers = { gear, spells }
