import { gear } from './gear.js'
import { spells } from './spells.js'

export const folder = 'game-bx'
export const readers = { gear, spells }
