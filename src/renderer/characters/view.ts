import type { Output } from '../../api/table.ts'

export type CharacterView = Output<'party.get'>
export type PlayView = Output<'play.get'>
export type RosterField = Output<'fields.roster'>[number]
