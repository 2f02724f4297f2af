import '../ui/base.css'
import { mount } from 'svelte'
import { bridge } from '../backend/bridge.ts'
import App from './App.svelte'
import { handleNotice } from './commands.svelte.ts'

bridge.subscribe(handleNotice)
mount(App, { target: document.body })
