"""One clip, stored in every way that cameras and editors store video."""

from tests.support.helpers import ffmpeg

FINE = "-crf", 12, "-preset", "ultrafast"
X265 = "-c:v", "libx265", *FINE, "-x265-params", "log-level=none", "-pix_fmt", "yuv420p10le"
NINE_CHANNELS = "-f", "s16le", "-ch_layout", "9C", "-i", "/dev/zero"
TONE = "-f", "lavfi", "-i", "sine=r=8000"


def _hdr(transfer):
    convert = f"zscale=tin=bt709:pin=bt709:min=170m:t={transfer}:p=bt2020:m=2020_ncl:npl=203"
    return "-vf", f"{convert},format=yuv420p10le", *X265


ENCODINGS = {
    "odd.mp4": ("-vf", "format=yuv444p,crop=iw-1:ih-1:0:0", *FINE),
    "wide pixels.mp4": ("-vf", "setsar=1,scale=iw*3/4:ih", *FINE),
    "10 bits.MOV": X265,
    "hlg.mov": _hdr("arib-std-b67"),
    "pq.mkv": _hdr("smpte2084"),
    "vp9.WebM": ("-crf", 15, "-b:v", 0, "-deadline", "realtime", "-cpu-used", 8),
    "av1.mp4": ("-c:v", "libaom-av1", "-crf", 15, "-usage", "realtime", "-cpu-used", 8),
    "prores.mov": ("-c:v", "prores"),
    "mjpeg.avi": ("-c:v", "mjpeg", "-q:v", 2),
    "palette.gif": ("-vf", "split[a][b];[a]palettegen[p];[b][p]paletteuse"),
    "grey.mkv": ("-c:v", "ffv1", "-pix_fmt", "gray"),
    "4k.mp4": ("-vf", "scale=-2:2160", *FINE),
    "7.1 sound.mkv": (*TONE, "-shortest", "-ac", 8, "-c:a", "pcm_s24le", *FINE),
    "telephone sound.mov": (*TONE, "-shortest", "-c:a", "pcm_mulaw", *FINE),
    "nine channels.mkv": (*NINE_CHANNELS, "-shortest", "-c:a", "copy", *FINE),
    "-a: b%d 'é' $(x);\udcff.mp4": FINE,
}


def _rotated(source, path, video_filter, *tags):
    stored = ffmpeg("-i", source, "-vf", video_filter, *FINE, path.with_name("stored.mp4"))
    return ffmpeg(*tags, "-i", stored, "-c", "copy", path)


def _interlaced(source, path, order):
    """The later field of each frame is from the next one."""
    weave = f"tpad=stop=1:stop_mode=clone,fps=60,trim=start_frame=1,tinterlace=interleave_{order}"
    flags = "-flags", "+ilme+ildct", "-c:v", "mpeg2video", "-q:v", 2
    return ffmpeg("-i", source, "-vf", f"{weave},setfield={order[0]}ff", *flags, path)


def _with_extras(source, path):
    """A thumbnail's stream comes first, and cover art that is larger than the video."""
    cover = ffmpeg(
        "-f", "lavfi", "-i", "testsrc=s=1400x1400", "-frames:v", 1, path.with_suffix(".png")
    )
    inputs = "-f", "lavfi", "-i", "testsrc=s=64x48:d=0.5", "-i", source, "-i", cover
    streams = "-map", 0, "-map", "1:v", "-map", 2, "-c:v:1", "copy", "-c:v:2", "png"
    return ffmpeg(*inputs, *streams, "-disposition:v:2", "attached_pic", path)


def _edit_list(source, path):
    """Half a second of other frames comes first, and is hidden."""
    longer = ffmpeg(
        "-i", source, "-vf", "tpad=start=15", *FINE, "-sc_threshold", 0, path.with_name("long.mp4")
    )
    return ffmpeg("-ss", 0.5, "-i", longer, "-c", "copy", path)


def _slowed(source, path, *tags):
    return ffmpeg("-itsscale", 4, "-i", source, "-c", "copy", *tags, path)


def _junk_sound(source, path):
    ffmpeg("-i", source, *TONE, "-shortest", "-c:a", "pcm_s16le", "-c:v", "copy", path)
    path.write_bytes(path.read_bytes().replace(b"A_PCM/INT/LIT", b"A_MPEG/L3\0\0\0\0"))
    return path


def _images(source, path):
    path.mkdir()
    ffmpeg("-i", source, "-q:v", 2, "-start_number", 5, path / f"shot 2 %d{path.suffix}")
    return path


MAKERS = {
    name: lambda source, path, options=options: ffmpeg("-i", source, *options, path)
    for name, options in ENCODINGS.items()
} | {
    "rotated.mov": lambda *paths: _rotated(*paths, "transpose=clock", "-display_rotation", 90),
    "mirrored.mov": lambda *paths: _rotated(*paths, "hflip", "-display_hflip"),
    "top first.mpg": lambda *paths: _interlaced(*paths, "top"),
    "bottom first.mts": lambda *paths: _interlaced(*paths, "bottom"),
    "junk sound.mkv": _junk_sound,
    "extras.mp4": _with_extras,
    "edit list.mp4": _edit_list,
    "slow, tagged.mp4": lambda *paths: _slowed(
        *paths, "-movflags", "use_metadata_tags", "-metadata", "com.android.capture.fps=30.000000"
    ),
    "slow.mp4": _slowed,
    "images.png": _images,
    "images.JPG": _images,
}
NEED_THE_RATE = {"slow.mp4", "images.png", "images.JPG"}
