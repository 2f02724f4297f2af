import { WidgetType, type EditorView } from '@codemirror/view'
import { unmount } from 'svelte'

const instances = new WeakMap<HTMLElement, Record<string, unknown>>()

/** A Svelte component in the editor. Two with the same key draw the same. */
export class Mounted extends WidgetType {
  readonly #key: string
  readonly #tag: string
  readonly #draw: (target: HTMLElement, view: EditorView) => Record<string, unknown>

  constructor(
    key: string,
    tag: 'span' | 'div',
    draw: (target: HTMLElement, view: EditorView) => Record<string, unknown>,
  ) {
    super()
    this.#key = key
    this.#tag = tag
    this.#draw = draw
  }

  override eq(other: Mounted): boolean {
    return other.#key === this.#key
  }

  toDOM(view: EditorView): HTMLElement {
    const target = document.createElement(this.#tag)
    instances.set(target, this.#draw(target, view))
    // A picture has no height until it has loaded.
    target.addEventListener('load', () => view.requestMeasure(), true)
    return target
  }

  override destroy(target: HTMLElement): void {
    const instance = instances.get(target)
    if (instance) unmount(instance)
  }
}
