import { act } from '../backend/act.ts'
import { deliver } from '../backend/deliver.ts'
import { saveDrafts } from '../backend/drafts.svelte.ts'
import type { ExportFormat } from './formats.ts'

/** The export under way. It goes on while the GM is on other screens. */
class Exporting {
  format = $state.raw<ExportFormat>()

  async run(format: ExportFormat): Promise<void> {
    if (this.format) return
    this.format = format
    try {
      await saveDrafts()
      deliver((await act('exports.save', format.input))?.value.delivery)
    } finally {
      this.format = undefined
    }
  }
}

export const exporting = new Exporting()
