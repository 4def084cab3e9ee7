// One person's angles over time.

class Curves {
  constructor(result, seekToS) {
    this.result = result;
    this.seekToS = seekToS;
    element("whose").append(...result.people.map((person) => new Option(`Person ${person.id}`)));
    element("which").append(...result.charts.map(([name]) => new Option(name)));
    element("whose").onchange = element("which").onchange = () => this.build();
    this.playhead = Object.assign(document.createElement("div"), { id: "playhead" });
    this.frame = 0;
    this.build();
    new ResizeObserver(() => this.chart.setSize(this.size)).observe(element("chart"));
  }

  get size() {
    return { width: element("chart").clientWidth, height: element("chart").clientHeight };
  }

  build() {
    const { people, charts, timesS, endS } = this.result;
    const person = (this.person = people[element("whose").selectedIndex]);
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
    this.chart?.destroy();
    const options = {
      ...this.size,
      series,
      legend: { show: false },
      cursor: { y: false, points: { show: false } },
      scales: {
        x: { time: false, range: (_, low, high) => (high > low ? [low, high] : [timesS[0], endS]) },
      },
      axes: [{ ...axis(" s"), size: 32 }, axis("°")],
      hooks: { draw: [(chart) => this.placePlayhead(chart)] },
    };
    this.chart = new uPlot(options, data, element("chart"));
    this.chart.over.append(this.playhead);
    this.chart.over.onclick = (event) => this.seekToS(this.chart.posToVal(event.offsetX, "x"));
    this.show(this.frame);
  }

  placePlayhead(chart) {
    const leftPx = chart.valToPos(this.result.timesS[this.frame], "x");
    this.playhead.style.left = `${leftPx}px`;
    this.playhead.hidden = !(leftPx >= 0 && leftPx <= chart.over.clientWidth + 1);
  }

  show(frame) {
    this.frame = frame;
    const row = this.person.rowAt(frame);
    for (const { reading, label, degrees, seen } of this.angles) {
      const value =
        row < 0 ? "away" : `${Math.round(degrees[row])}°${seen[row] ? "" : " (unseen)"}`;
      reading.textContent = `${label} ${value}`;
    }
    this.placePlayhead(this.chart);
  }
}
