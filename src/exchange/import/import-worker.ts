// The worker thread that parses an import's files.
import { serveJobs } from '../../workers/serve.ts'
import { planImport } from './planning.ts'

serveJobs(planImport)
