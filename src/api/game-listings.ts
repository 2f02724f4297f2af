/** A shipped game. Its ruleset and its sample campaign are files named after its id. */
export interface Listing {
  id: string
  sample: { name: string; summary: string }
}
/** The shipped games in the order that they are offered. The first is the default. */
export default [
  {
    id: 'oswr',
    sample: {
      name: 'The Drowned Abbey',
      summary: 'Twelve sessions in. Last night’s haul is waiting to be settled.',
    },
  },
  {
    id: 'guild',
    sample: {
      name: 'The Tallow Street Chapter',
      summary: 'Titles, cloaks and foreign coin.',
    },
  },
  {
    id: 'cosmic',
    sample: {
      name: 'The Last Lighthouse',
      summary: 'Milestones, goals and the Stat Wall.',
    },
  },
  {
    id: 'bx',
    sample: {
      name: 'The Toll of Gallows Pass',
      summary: 'A retainer, and far too much gold.',
    },
  },
  {
    id: 'srd5e',
    sample: {
      name: 'The Orchard in Winter',
      summary: 'Challenge ratings and a second class.',
    },
  },
] satisfies Listing[]
