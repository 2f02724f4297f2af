import { capital } from './wording.js'

/** A figure that all lists share, or else each list's own: "Cleric: 6 turns; Druid: 1 turn". */
function agreed(versions, figureOf) {
  const figures = new Set(versions.map(figureOf))
  if (figures.size === 1) return [...figures][0]
  return versions.map((each) => `${capital(each.list)}: ${figureOf(each) || 'none'}`).join('; ')
}

/** One entry for each spell, from a source that prints it again in each class's list. */
export function acrossLists(printed) {
  return [...Map.groupBy(printed, ({ name }) => name).values()].map((versions) => {
    const labels = new Set(versions.flatMap(({ facts }) => Object.keys(facts)))
    return {
      name: versions[0].name,
      aliases: versions.flatMap(({ aliases = [] }) => aliases),
      tags: versions.flatMap(({ tags }) => tags),
      tiers: Object.fromEntries(versions.map(({ list, tier }) => [list, tier])),
      range: agreed(versions, ({ range }) => range),
      duration: agreed(versions, ({ duration }) => duration),
      dice: agreed(versions, ({ dice }) => dice),
      facts: Object.fromEntries(
        [...labels].map((label) => [label, agreed(versions, ({ facts }) => facts[label])]),
      ),
    }
  })
}
