// A line chart of degrees over time, with a playhead. A drag zooms it, and a click seeks.

const MIN_SPAN_FRAMES = 4;
const MIN_DRAG_PX = 4; // A shorter drag is a click.
const MIN_RANGE_DEG = 10; // So that the noise on a still joint does not fill the chart.
const MIN_TICK_GAP_PX = { x: 60, y: 18 };

/** Round values from `low` to `high`: multiples of 1, 2 or 5 times a power of ten. */
function ticks(low, high, maxCount) {
  const minStep = (high - low) / Math.max(maxCount, 2);
  const power = 10 ** Math.floor(Math.log10(minStep));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= minStep);
  const values = [];
  for (let i = Math.ceil(low / step); i * step <= high; i++)
    values.push(Number((i * step).toPrecision(12)));
  return values;
}

class Chart {
  constructor({ timesS, endS }, seekToS) {
    this.timesS = timesS;
    this.seekToS = seekToS;
    this.spanS = this.wholeS = [timesS[0], timesS.length > 1 ? timesS.at(-1) : endS];
    this.frame = 0;
    /** Each has a colour, a dash pattern, and degrees for every frame, with NaN in the gaps. */
    this.lines = [];
    this.plot = element("plot");
    this.listenToPointer();
    new ResizeObserver(() => this.draw()).observe(element("chart"));
  }

  listenToPointer() {
    const [{ plot }, selection] = [this, element("selection")];
    const positionPx = ({ clientX }) =>
      clamp(clientX - plot.getBoundingClientRect().left, 0, plot.clientWidth);
    let startPx = null;
    let isDrag = false;
    plot.onpointerdown = (event) => {
      if (event.button !== 0) return;
      [startPx, isDrag] = [positionPx(event), false];
      plot.setPointerCapture(event.pointerId);
    };
    plot.onpointermove = (event) => {
      const nowPx = positionPx(event);
      element("cursor").style.left = `${nowPx}px`;
      if (startPx === null) return;
      isDrag = Math.abs(nowPx - startPx) >= MIN_DRAG_PX;
      selection.style.left = `${Math.min(startPx, nowPx)}px`;
      selection.style.width = `${isDrag ? Math.abs(nowPx - startPx) : 0}px`;
    };
    plot.onpointerup = (event) => {
      if (startPx === null || !isDrag) return;
      const endsS = [startPx, positionPx(event)].map((xPx) => this.timeAt(xPx));
      this.showSpan(Math.min(...endsS), Math.max(...endsS));
    };
    plot.onlostpointercapture = () => {
      startPx = null;
      selection.style.width = 0;
    };
    plot.onclick = (event) => {
      if (!isDrag) this.click(event.detail, this.timeAt(positionPx(event)));
    };
  }

  /** A double click zooms out. Its first click has moved the playhead, so the second undoes that. */
  click(count, timeS) {
    if (count > 1) {
      this.showSpan(...this.wholeS);
      return this.seekToS(this.beforeClickS);
    }
    this.beforeClickS = this.timesS[this.frame];
    this.seekToS(timeS);
  }

  timeAt(xPx) {
    const [lowS, highS] = this.spanS;
    return lowS + ((highS - lowS) * xPx) / this.plot.clientWidth;
  }

  /** Shows the nearest span that lies within the result. */
  showSpan(lowS, highS) {
    const [firstS, endS] = this.wholeS;
    const frameS = (endS - firstS) / this.timesS.length;
    const widthS = clamp(highS - lowS, MIN_SPAN_FRAMES * frameS, endS - firstS);
    const startS = clamp((lowS + highS - widthS) / 2, firstS, endS - widthS);
    this.spanS = [startS, startS + widthS];
    this.draw();
  }

  /** Zooms about the current frame. */
  zoom(factor) {
    const nowS = this.timesS[this.frame];
    const halfS = (this.spanS[1] - this.spanS[0]) / factor / 2;
    this.showSpan(nowS - halfS, nowS + halfS);
  }

  /** Moves the playhead, and the span with it if the playhead leaves. */
  show(frame) {
    const [{ timesS }, [lowS, highS]] = [this, this.spanS];
    const isOutside = (timesS[frame + 1] ?? Infinity) <= lowS || timesS[frame] > highS;
    const hasMoved = frame !== this.frame;
    this.frame = frame;
    if (hasMoved && isOutside) this.zoom(1);
    this.placePlayhead();
  }

  /** A playhead outside the span waits at the nearer edge. */
  placePlayhead() {
    const [nowS, [lowS, highS]] = [this.timesS[this.frame], this.spanS];
    const withinS = clamp(nowS, lowS, highS);
    element("playhead").style.left = `${(100 * (withinS - lowS)) / (highS - lowS)}%`;
    element("playhead").classList.toggle("outside", withinS !== nowS);
  }

  /** The limits of the vertical axis: the lines' range over those frames, with a margin. */
  rangeDeg(first, end) {
    const values = this.lines.flatMap((line) => line.degrees.slice(first, end));
    const known = values.filter(Number.isFinite);
    const low = known.reduce((a, b) => Math.min(a, b), known[0] ?? 0);
    const high = known.reduce((a, b) => Math.max(a, b), low);
    const half = 0.6 * Math.max(high - low, MIN_RANGE_DEG);
    return [(low + high) / 2 - half, (low + high) / 2 + half];
  }

  draw() {
    const { timesS, plot, spanS } = this;
    const [width, height] = [plot.clientWidth, plot.clientHeight];
    if (!width) return; // The chart is hidden.
    const canvas = element("chart").querySelector("canvas");
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const pen = canvas.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(plot.offsetLeft, plot.offsetTop);

    const first = lastUpTo(timesS, spanS[0]);
    const end = Math.min(lastUpTo(timesS, spanS[1]) + 2, timesS.length);
    const [lowDeg, highDeg] = this.rangeDeg(first, end);
    const x = (timeS) => (width * (timeS - spanS[0])) / (spanS[1] - spanS[0]);
    const y = (degrees) => (height * (highDeg - degrees)) / (highDeg - lowDeg);

    Object.assign(pen, { font: "12px system-ui", fillStyle: "#9aa5b4", strokeStyle: "#2a3341" });
    Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
    for (const timeS of ticks(...spanS, width / MIN_TICK_GAP_PX.x)) {
      pen.strokeRect(x(timeS), 0, 0, height);
      pen.fillText(`${timeS} s`, x(timeS), height + 14);
    }
    pen.textAlign = "right";
    for (const degrees of ticks(lowDeg, highDeg, height / MIN_TICK_GAP_PX.y)) {
      pen.strokeRect(0, y(degrees), width, 0);
      pen.fillText(`${degrees}°`, -8, y(degrees));
    }

    pen.rect(0, 0, width, height);
    pen.clip();
    for (const { degrees, colour, dash } of this.lines) {
      Object.assign(pen, { strokeStyle: colour, lineWidth: 1.5, lineJoin: "round" });
      pen.setLineDash(dash);
      pen.stroke(polyline(timesS.slice(first, end).map(x), degrees.slice(first, end).map(y)));
    }
    this.placePlayhead();
  }
}

/** A path that breaks at each NaN. Points that add nothing to their column of pixels are skipped. */
function polyline(xsPx, ysPx) {
  const path = new Path2D();
  let [column, top, bottom] = [null, 0, 0];
  ysPx.forEach((y, i) => {
    if (Number.isNaN(y)) return;
    if (!Number.isFinite(ysPx[i - 1])) path.moveTo(xsPx[i], y);
    if (Math.round(xsPx[i]) !== column) [column, top, bottom] = [Math.round(xsPx[i]), y, y];
    else if (top <= y && y <= bottom) return;
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
    path.lineTo(xsPx[i], y);
  });
  return path;
}
