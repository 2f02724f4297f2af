import '../ui/base.css'
import { mount } from 'svelte'
import { bridge } from '../backend/bridge.ts'
import App from './App.svelte'
import { hearNotice } from './commands.svelte.ts'

bridge.subscribe(hearNotice)
mount(App, { target: document.body })
