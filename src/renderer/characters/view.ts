import type { Output } from '../../api/table.ts'

export type CharacterView = Output<'party.get'>
