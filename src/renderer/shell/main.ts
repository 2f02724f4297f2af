import '../ui/base.css'
import { mount } from 'svelte'
import { bridge } from '../backend/bridge.ts'
import { showPreviewsWith } from '../backend/previews.ts'
import { showPreview } from '../corrections/show-preview.ts'
import App from './App.svelte'
import { handleNotice } from './commands.svelte.ts'

showPreviewsWith(showPreview)
bridge.subscribe(handleNotice)
mount(App, { target: document.body })
