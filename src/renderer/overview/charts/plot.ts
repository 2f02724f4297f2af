import type { Attachment } from 'svelte/attachments'
import { MediaQuery } from 'svelte/reactivity'
import uPlot from 'uplot'
import 'uplot/dist/uPlot.min.css'

export interface Series {
  label: string
  /** A colour token, such as "--chart-1". */
  token: string
  values: (number | null)[]
  /** The formatted value at an index of `values`. */
  text(index: number): string
}

export interface Plot {
  /** The sessions' numbers. */
  numbers: number[]
  series: Series[]
  shape: 'lines' | 'area' | 'bars'
  /** Called with the index of the session under the pointer. */
  onpoint(index: number | undefined): void
}

const dark = new MediaQuery('prefers-color-scheme: dark')
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 })
const WHOLE_STEPS = Array.from({ length: 13 }, (_, n) => [1, 2, 5].map((m) => m * 10 ** n)).flat()

/** A canvas cannot use CSS variables, so the colour is resolved through an element. */
function colourOf(element: HTMLElement, token: string): string {
  element.style.color = `var(${token})`
  return getComputedStyle(element).color
}

function optionsFor(
  element: HTMLElement,
  { numbers, series, shape, onpoint }: Plot,
): uPlot.Options {
  // Start at the first session with data: the current party may have joined late.
  const first = numbers.find((_, n) => series.some(({ values }) => values[n] !== null))
  const axis = {
    stroke: colourOf(element, '--ink-soft'),
    font: `11px ${getComputedStyle(element).fontFamily}`,
    incrs: WHOLE_STEPS,
    ticks: { show: false },
  }
  return {
    width: element.clientWidth,
    height: element.clientHeight,
    padding: [8, 14, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false }, points: { show: shape !== 'bars' } },
    scales: {
      x: { time: false, range: [(first ?? 0) - 0.5, (numbers.at(-1) ?? 0) + 0.5] },
      y: { range: (_, low, high) => [Math.min(0, low), Math.max(1, high * 1.05)] },
    },
    axes: [
      { ...axis, size: 24, space: 34, grid: { show: false } },
      {
        ...axis,
        size: 42,
        space: 24,
        grid: { stroke: colourOf(element, '--line'), width: 1 },
        values: (_, ticks) => ticks.map((tick) => compact.format(tick)),
      },
    ],
    series: [
      {},
      ...series.map(({ token }): uPlot.Series => {
        const ink = colourOf(element, token)
        const points = { show: shape !== 'bars' && numbers.length <= 30, size: 5, fill: ink }
        const line = { stroke: ink, width: 2, points }
        if (shape === 'area') return { ...line, fill: colourOf(element, `${token}-wash`) }
        if (shape === 'lines') return line
        const size: [number, number] = [numbers.length > 100 ? 1 : 0.65, 24]
        return { ...line, width: 0, fill: ink, paths: uPlot.paths.bars?.({ size }) }
      }),
    ],
    hooks: { setCursor: [({ cursor }) => onpoint(cursor.idx ?? undefined)] },
  }
}

function draw(element: HTMLElement, drawn: Plot): () => void {
  const columns = drawn.series.map(({ values }) => values)
  const chart = new uPlot(optionsFor(element, drawn), [drawn.numbers, ...columns], element)
  const sizes = new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = element
    if (width !== chart.width || height !== chart.height) chart.setSize({ width, height })
  })
  sizes.observe(element)
  return () => {
    sizes.disconnect()
    chart.destroy()
  }
}

/** Draws a chart that fills its element once that is in sight, and again if the colours change. */
export function plot(drawn: Plot): Attachment<HTMLElement> {
  return (element) => {
    void dark.current
    let erase: (() => void) | undefined
    const sight = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) erase ??= draw(element, drawn)
    })
    sight.observe(element)
    return () => {
      sight.disconnect()
      erase?.()
    }
  }
}
