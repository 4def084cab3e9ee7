// The video beside the 3D view. The page names no folder, so it looks in the usual places.

const OVERLAYS = ["overlay.mp4", "overlay-2d.mp4"];
const ASPECT_TOLERANCE = 0.02;

/** A browser can't seek in a file from a server without range requests, so that is read whole. */
async function seekableUrl(url) {
  if (location.protocol === "file:") return url;
  const response = await fetch(url, { headers: { Range: "bytes=0-0" } });
  return response.status === 200 ? URL.createObjectURL(await response.blob()) : url;
}

/** A video element that is not on the page yet, or null if this browser can't play the file. */
function loadVideo(url) {
  const video = document.createElement("video");
  return new Promise((resolve) => {
    video.onloadeddata = () => resolve(video.videoWidth ? video : null);
    video.onerror = () => resolve(null);
    Object.assign(video, { muted: true, playsInline: true, preload: "auto", src: url }).load();
  });
}

async function sha256Of(file) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

class VideoPanel {
  constructor(result, onReady) {
    this.result = result;
    this.onReady = onReady;
    this.video = document.querySelector("video");
    this.aspect = result.sizePx[0] / result.sizePx[1];
    element("video-panel").style.setProperty("--aspect", this.aspect);
    element("pick").onchange = ({ target }) => {
      if (target.files.length) this.choose(target.files[0]);
      target.value = ""; // So that the same file can be chosen again.
    };
  }

  get isOpen() {
    return !element("video-panel").hidden;
  }

  get hasEnded() {
    return this.isOpen && this.video.ended;
  }

  async search() {
    const { source } = this.result;
    const folders = source ? ["./", "../", "../../"] : [];
    for (const url of [...OVERLAYS, ...folders.map((up) => up + encodeURIComponent(source))]) {
      const video = await seekableUrl(url).then(loadVideo, () => null);
      if (this.isOpen) return;
      if (video && this.startOf(video) !== null && (OVERLAYS.includes(url) || this.hasShape(video)))
        return this.open(video);
    }
  }

  /** The video that is open stays until another has passed every check. */
  async choose(file) {
    this.chosen = file;
    const video = await loadVideo(URL.createObjectURL(file));
    const fits = video !== null && this.startOf(video) !== null;
    const mismatch = fits ? await this.mismatchOf(file, video) : null;
    if (this.chosen !== file) return;
    if (fits && !mismatch) return this.open(video);
    const problem = video
      ? (mismatch ?? "its length is not that of this result's video")
      : "this browser can't play it; vidlift render makes one that it can";
    element("problem").textContent = `${file.name}: ${problem}`;
    element("anyway").hidden = !fits;
    element("anyway").onclick = () => this.open(video);
  }

  /** Why a video of the right length may still be another one, or null. */
  async mismatchOf(file, video) {
    const { source, sourceSha256 } = this.result;
    if (!source) return this.hasShape(video) ? null : "its shape is not that of this result's video";
    // The browser has no checksums for a file of gigabytes, or on a page from a plain HTTP host.
    const sha256 = await sha256Of(file).catch(() => null);
    if (!sha256) return `this browser can't check that it is ${source}`;
    if (sha256 === sourceSha256) return null;
    return "it is not the file that this result was made from, unless it was converted or drawn on";
  }

  hasShape({ videoWidth, videoHeight }) {
    return Math.abs(videoWidth / videoHeight / this.aspect - 1) < ASPECT_TOLERANCE;
  }

  /**
   * The time in the result at which a video starts, or null if its length doesn't fit.
   * An overlay covers only the part that was processed, while the source starts at 0.
   */
  startOf({ duration }) {
    const { timesS, endS, endsEarly } = this.result;
    if (Math.abs(duration - endS + timesS[0]) < Math.min(0.5, timesS[0] / 2 || 0.5))
      return timesS[0];
    return duration > endS - 0.5 && (endsEarly || duration < endS + 1) ? 0 : null;
  }

  open(video) {
    URL.revokeObjectURL(this.video.src);
    this.video.replaceWith(video);
    this.video = video;
    this.startS = this.startOf(video);
    element("video-panel").hidden = false;
    element("problem").textContent = "";
    element("anyway").hidden = true;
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
    this.video.play().catch(() => {}); // It is rejected if a pause comes before it starts.
  }
}
