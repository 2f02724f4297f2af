import { gear } from './gear.js'
import { spells } from './spells.js'

export const folder = 'game-oswr'
export const readers = { gear, spells }
