// One person's joint angles over time: the menus, the readings, and the lines for the chart.

class Curves {
  constructor(result, seekToS) {
    this.result = result;
    this.chart = new Chart(result, seekToS);
    element("whose").append(...result.people.map((person) => new Option(`Person ${person.id}`)));
    element("which").append(...result.charts.map(([name]) => new Option(name)));
    element("whose").onchange = element("which").onchange = () => this.build();
    element("closer").onclick = () => this.chart.zoom(2);
    element("wider").onclick = () => this.chart.zoom(0.5);
    this.build();
  }

  /** A hidden person can't be chosen, and is replaced by the first who is shown. */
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
    element("curves").hidden = !person;
    if (!person) return;
    this.angles = charts[element("which").selectedIndex][1].map(([name, colour]) => {
      const reading = document.createElement("span");
      reading.style.color = colour;
      const label = name.startsWith("trunk") ? name.slice(6).replace("_", " ") : name.split("_")[0];
      return { ...person.angle(name), colour, reading, label };
    });
    element("readings").replaceChildren(...this.angles.map((angle) => angle.reading));
    this.chart.lines = this.angles.flatMap(({ degrees, seen, colour }) => {
      const [solid, dashed] = [0, 1].map(() => Array(timesS.length).fill(NaN));
      person.frames.forEach((frame, row) => {
        if (seen[row]) solid[frame] = degrees[row];
        if ([row - 1, row, row + 1].some((near) => seen[near] === 0)) dashed[frame] = degrees[row];
      });
      return [
        { degrees: solid, colour, dash: [] },
        { degrees: dashed, colour, dash: [3, 4] },
      ];
    });
    this.chart.draw();
    this.show(this.chart.frame);
  }

  show(frame) {
    this.chart.show(frame);
    if (!this.person) return;
    const row = this.person.rowAt(frame);
    for (const { reading, label, degrees, seen } of this.angles) {
      const value =
        row < 0 ? "away" : `${Math.round(degrees[row])}°${seen[row] ? "" : " (unseen)"}`;
      reading.textContent = `${label} ${value}`;
    }
  }
}
