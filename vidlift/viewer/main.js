// The controls, and the clock that keeps the 3D view, the video and the curves in step.

class Player {
  constructor(result) {
    this.result = result;
    this.isPlaying = false;
    this.timeS = result.timesS[0];
    this.frame = 0;
    try {
      this.view = new View3D(result);
    } catch {
      element("view").textContent = "The 3D view needs WebGL, which this browser has turned off.";
    }
    this.curves = new Curves(result, (timeS) => this.seek(this.frameAt(timeS)));
    this.video = new VideoPanel(result, () => {
      this.view?.resize();
      this.view?.frameShot();
      this.seek(this.frame);
      this.play(this.isPlaying);
    });
    this.addControls();
    listenToKeys(this);
    this.show(0);
    this.video.search();
    requestAnimationFrame((nowMs) => this.tick(nowMs, nowMs));
  }

  addControls() {
    const { people, timesS, sideColours } = this.result;
    for (const person of people) {
      const box = Object.assign(document.createElement("input"), {
        type: "checkbox",
        checked: true,
        autocomplete: "off",
      });
      const label = document.createElement("label");
      box.style.accentColor = label.style.color = person.colour;
      box.onchange = () => {
        person.shown = box.checked;
        this.curves.build();
        this.show(this.frame);
      };
      label.append(box, ` Person ${person.id}`);
      element("people").append(label);
    }
    for (const side in sideColours)
      document.querySelector(`.${side}`).style.color = sideColours[side];
    element("scrub").max = timesS.length - 1;
    element("scrub").oninput = () => this.seek(element("scrub").valueAsNumber);
    element("play").onclick = () => this.play(!this.isPlaying);
    element("speed").onchange = () => this.play(this.isPlaying);
    element("previous").onclick = () => this.step(-1);
    element("next").onclick = () => this.step(1);
  }

  frameAt(timeS) {
    return lastUpTo(this.result.timesS, timeS + 1e-4);
  }

  show(frame) {
    this.frame = element("scrub").value = frame;
    const { timesS, firstFrame } = this.result;
    element("clock").value = `${timesS[frame].toFixed(2)} s · frame ${firstFrame + frame}`;
    this.view?.show(frame);
    this.curves.show(frame);
  }

  seek(frame) {
    const { timesS, endS } = this.result;
    // Seek a little into the frame, so that rounding can't show the one before.
    this.timeS = 0.75 * timesS[frame] + 0.25 * (timesS[frame + 1] ?? endS);
    this.video.seek(this.timeS);
    this.show(frame);
  }

  step(frames) {
    this.play(false);
    this.seek(clamp(this.frame + frames, 0, this.result.timesS.length - 1));
  }

  play(isPlaying) {
    const wasPlaying = this.isPlaying;
    this.isPlaying = isPlaying;
    element("play").textContent = isPlaying ? "Pause" : "Play";
    this.video.run(isPlaying ? Number(element("speed").value) : 0);
    if (wasPlaying && !isPlaying) this.seek(this.frame);
  }

  tick(beforeMs, nowMs) {
    if (this.isPlaying) {
      const stepS = ((nowMs - beforeMs) / 1000) * element("speed").value;
      this.timeS = this.video.isOpen ? this.video.timeS : this.timeS + stepS;
      if (this.timeS >= this.result.endS || this.video.hasEnded) {
        this.seek(0);
        this.play(true);
      } else if (this.frameAt(this.timeS) !== this.frame) this.show(this.frameAt(this.timeS));
    }
    this.view?.draw();
    requestAnimationFrame((nextMs) => this.tick(nowMs, nextMs));
  }
}

const player = new Player(readResult());
