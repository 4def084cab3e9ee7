// The video beside the 3D view. The page names no folder, so it looks in the usual places.

class Film {
  constructor(result, onReady) {
    this.result = result;
    this.onReady = onReady;
    this.video = document.querySelector("video");
    element("film").style.setProperty("--aspect", result.sizePx[0] / result.sizePx[1]);
    element("pick").onchange = async ({
      target: {
        files: [file],
      },
    }) => {
      if (!file) return;
      const problem = await this.open(URL.createObjectURL(file));
      element("problem").textContent = problem ? `${file.name}: ${problem}` : "";
    };
  }

  get isOpen() {
    return !element("film").hidden;
  }

  async search() {
    const { source } = this.result;
    const sources = source
      ? ["./", "../", "../../"].map((up) => up + encodeURIComponent(source))
      : [];
    for (const url of ["overlay.mp4", "overlay-2d.mp4", ...sources]) {
      if (!(await this.open(url))) return;
    }
  }

  /** Resolves to what is wrong with it, if anything is. */
  async open(url) {
    const { video, result } = this;
    element("film").hidden = true;
    const loaded = await new Promise((resolve) => {
      video.onloadedmetadata = () => resolve(true);
      video.onerror = () => resolve(false);
      video.src = url;
    });
    if (!loaded || !video.videoWidth)
      return "this browser can't play it; vidlift render makes one that it can";
    // An overlay is of the result's part alone, and the source is of everything.
    const lasts = (seconds) =>
      Math.abs(video.duration - seconds) < Math.min(0.5, result.timesS[0] / 2 || 0.5);
    if (lasts(result.endS - result.timesS[0])) this.startS = result.timesS[0];
    else if (
      video.duration > result.endS - 0.5 &&
      (result.endsEarly || video.duration < result.endS + 1)
    )
      this.startS = 0;
    else return "its length is not that of this result's video";
    element("film").hidden = false;
    this.onReady();
  }

  get timeS() {
    return this.video.currentTime + this.startS;
  }

  seek(timeS) {
    if (this.isOpen) this.video.currentTime = timeS - this.startS;
  }

  run(speed) {
    if (!this.isOpen || !speed) return this.video.pause();
    this.video.playbackRate = speed;
    this.video.play().catch(() => {}); // A pause that comes first cancels it.
  }
}
