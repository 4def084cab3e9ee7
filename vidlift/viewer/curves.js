// One person's angles over time.

const MIN_SPAN_FRAMES = 4;

class Curves {
  constructor(result, seekToS) {
    this.result = result;
    this.seekToS = seekToS;
    element("whose").append(...result.people.map((person) => new Option(`Person ${person.id}`)));
    element("which").append(...result.charts.map(([name]) => new Option(name)));
    element("whose").onchange = element("which").onchange = () => this.build();
    this.playhead = Object.assign(document.createElement("div"), { id: "playhead" });
    this.frame = 0;
    this.wholeS = [result.timesS[0], result.timesS.length > 1 ? result.timesS.at(-1) : result.endS];
    this.spanS = this.wholeS;
    element("closer").onclick = () => this.zoom(2);
    element("wider").onclick = () => this.zoom(0.5);
    this.build();
    new ResizeObserver(() => this.chart?.setSize(this.size)).observe(element("chart"));
  }

  get size() {
    return { width: element("chart").clientWidth, height: element("chart").clientHeight };
  }

  /** Somebody who is hidden can't be chosen, and gives way to the first who is shown. */
  choosePerson() {
    const [{ people }, menu] = [this.result, element("whose")];
    people.forEach((person, index) => (menu.options[index].disabled = !person.shown));
    if (!people[menu.selectedIndex]?.shown)
      menu.selectedIndex = people.findIndex((person) => person.shown);
    return people[menu.selectedIndex];
  }

  build() {
    const { charts, timesS } = this.result;
    const person = (this.person = this.choosePerson());
    this.chart?.destroy();
    this.chart = null;
    element("curves").hidden = !person;
    if (!person) return;
    this.angles = charts[element("which").selectedIndex][1].map(([name, colour]) => {
      const reading = document.createElement("span");
      reading.style.color = colour;
      const label = name.startsWith("trunk") ? name.slice(6).replace("_", " ") : name.split("_")[0];
      return { ...person.angle(name), colour, reading, label };
    });
    element("readings").replaceChildren(...this.angles.map((angle) => angle.reading));
    const [series, data] = [[{}], [timesS]];
    for (const { degrees, seen, colour } of this.angles) {
      const [solid, dashed] = [0, 1].map(() => Array(timesS.length).fill(null));
      person.frames.forEach((frame, row) => {
        if (seen[row]) solid[frame] = degrees[row];
        if ([row - 1, row, row + 1].some((near) => seen[near] === 0)) dashed[frame] = degrees[row];
      });
      const line = { stroke: colour, width: 1.5, points: { show: false } };
      series.push(line, { ...line, dash: [3, 4] });
      data.push(solid, dashed);
    }
    const axis = (unit) => ({
      stroke: "#9aa5b4",
      grid: { stroke: "#2a3341", width: 1 },
      values: (_, ticks) => ticks.map((tick) => `${tick}${unit}`),
    });
    const [min, max] = this.spanS;
    const options = {
      ...this.size,
      series,
      legend: { show: false },
      cursor: { y: false, points: { show: false }, drag: { dist: 4 }, bind: { dblclick: () => null } },
      scales: { x: { time: false, min, max, range: (_, low, high) => this.setSpan(low, high) } },
      axes: [{ ...axis(" s"), size: 32 }, { ...axis("°"), space: 18 }],
      hooks: { draw: [(chart) => this.placePlayhead(chart)] },
    };
    this.chart = new uPlot(options, data, element("chart"));
    this.chart.over.append(this.playhead);
    this.chart.over.onclick = (event) => this.click(event);
    this.show(this.frame);
  }

  /** The first click of a double one has gone elsewhere, so the second goes back. */
  click({ detail, offsetX }) {
    if (detail > 1) {
      this.showSpan(...this.wholeS);
      return this.seekToS(this.beforeClickS);
    }
    this.beforeClickS = this.result.timesS[this.frame];
    this.seekToS(this.chart.posToVal(offsetX, "x"));
  }

  /** Keeps the nearest span that lies within the result, so that it outlasts the chart. */
  setSpan(lowS, highS) {
    const [firstS, endS] = this.wholeS;
    const frameS = (endS - firstS) / this.result.timesS.length;
    const widthS = clamp(highS - lowS, MIN_SPAN_FRAMES * frameS, endS - firstS);
    const startS = clamp((lowS + highS - widthS) / 2, firstS, endS - widthS);
    return (this.spanS = [startS, startS + widthS]);
  }

  showSpan(lowS, highS) {
    const [min, max] = this.setSpan(lowS, highS);
    this.chart.setScale("x", { min, max });
  }

  /** About the current frame. */
  zoom(factor) {
    const nowS = this.result.timesS[this.frame];
    const halfS = (this.spanS[1] - this.spanS[0]) / factor / 2;
    this.showSpan(nowS - halfS, nowS + halfS);
  }

  /** Outside the span, it waits at the nearer edge. */
  placePlayhead(chart) {
    const nowS = this.result.timesS[this.frame];
    const withinS = clamp(nowS, ...this.spanS);
    this.playhead.style.left = `${chart.valToPos(withinS, "x")}px`;
    this.playhead.classList.toggle("outside", withinS !== nowS);
  }

  show(frame) {
    const hasMoved = frame !== this.frame;
    this.frame = frame;
    if (!this.person) return;
    const row = this.person.rowAt(frame);
    for (const { reading, label, degrees, seen } of this.angles) {
      const value =
        row < 0 ? "away" : `${Math.round(degrees[row])}°${seen[row] ? "" : " (unseen)"}`;
      reading.textContent = `${label} ${value}`;
    }
    const [{ timesS }, [lowS, highS]] = [this.result, this.spanS];
    if (hasMoved && ((timesS[frame + 1] ?? Infinity) <= lowS || timesS[frame] > highS)) this.zoom(1);
    this.placePlayhead(this.chart);
  }
}
