import { timed } from '../measure.ts'

const byCommand = (name, work, args) => ({
  name,
  work: `${work}, whole process`,
  ours: (subject) => timed(3, (round) => subject.hoardbook(...args(subject, round))),
})

const oldest = ({ select }) => select('SELECT name FROM character ORDER BY id')[0].name

export default [
  {
    ...byCommand('library', "List 5e's monsters", () => [
      'library',
      '--rules',
      'srd5e',
      '--kind',
      'monsters',
    ]),
    sizes: ['sample'],
  },
  {
    ...byCommand('hoard', 'Roll the largest hoard', () => ['treasure', '--rules', 'oswr', '19']),
    sizes: ['sample'],
  },
  byCommand('sheet', "A character's sheet", (subject, round) => [
    'pdf',
    subject.file,
    '--character',
    oldest(subject),
    '--out',
    `sheet-${round}.pdf`,
  ]),
  byCommand('roll', 'Roll a character', ({ file }) => ['roll-character', file]),
]
