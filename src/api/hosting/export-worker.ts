// The whole program of the thread that writes an export, or makes a campaign of an archive.
import { openCampaign } from '../../campaign/file/file.ts'
import { begun } from '../../campaign/progress.ts'
import { archiveText } from '../../exchange/archive/shape.ts'
import { exportOf, type ExportRequest } from '../../exchange/export/export.ts'
import { serveJobs } from '../../workers/serve.ts'
import { systemEnvironment } from '../system-environment.ts'
import { restoreToFile } from './archives.ts'

/** `path` is the copy of a campaign to export, or where to write the restored one. */
export type Job = { path: string } & (
  { request: ExportRequest } | { fileName: string; archive: Uint8Array }
)

serveJobs(async (job: Job, tell) => {
  if ('archive' in job) {
    const { fileName, archive, path } = job
    tell(begun('Checking the archive, and working out its figures'))
    return restoreToFile(fileName, archiveText(fileName, archive), path)
  }
  const campaign = openCampaign(job.path, systemEnvironment)
  try {
    return await exportOf(campaign, job.request, tell)
  } finally {
    campaign.close()
  }
})
