"""The tunable numbers of tracking.

Scores and overlaps (intersection over union) run from 0 to 1. "Sizes" are body sizes: multiples of
the long side of a person's box. Colour distances are in CIELAB.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Matching:
    velocity_span_s: float = 0.15  # Velocity over a shorter time is mostly the boxes' jitter.
    max_coast_s: float = 0.5  # People do not keep their velocity for longer.
    colour_memory_s: float = 0.5  # A track's colours are a running mean, since light changes.
    margin_sizes: float = 0.12  # The search region leaves this much room for limbs.
    margin_sizes_per_s: float = 0.5  # It grows while the person is missed,
    max_margin_sizes: float = 0.45  # but not until they are too small in the crop.
    sprint_sizes_per_s: float = 4.0  # The speed to allow for while the velocity is unknown.
    leg_room_sizes: float = 0.4  # Added below a body whose ankles were not seen.
    padding_sizes: float = 0.15  # Boxes are padded before comparison, since a runner's is narrow.
    file_padding_sizes_per_s: float = 2.0  # More in a keypoint file, whose frames may be far apart.
    partial_pose_sizes: float = 0.9  # A file's pose that shrinks to less may be partly hidden.
    min_overlap: float = 0.3  # Of the predicted and the detected box.
    high_score: float = 0.6  # A detection with less may be a fragment, or flipped,
    max_jump_sizes: float = 0.18  # so its joints may move only this far at once,
    jump_sizes_per_s: float = 1.0  # and this much more as time passes.
    joint_scale_sizes: float = 0.1  # A joint that moved this far counts as half alike.
    typical_colour_distance: float = 8  # Between two frames of one person.
    max_colour_distance: float = 16  # Beyond this, somebody who reappears is somebody else,
    brief_miss_s: float = 0.15  # unless they were missed for no longer than this.


@dataclass(frozen=True)
class Following:
    batch_s: float = 0.09  # Crops are placed this far ahead, so that they can run as one batch.
    min_score: float = 0.25  # With less, the landmark network has found nobody.
    high_score: float = 0.65  # With more, its pose needs no check by the person detector.
    max_unconfirmed_s: float = 1.5  # It drifts if it goes on for longer with low scores.
    max_missed_s: float = 0.3  # After that, only the person detector searches for them.
    max_roi_change: float = 0.3  # Of half its side. A crop that is further off is placed again.
    rotated_roi_sizes: float = 1.4  # The side of a crop for a body that may lie any way up.
    tucked_score: float = 0.55  # A pose with less may be a tucked body,
    tucked_lean_rad: float = 0.9  # so a crop that leans this far is tried too.
    crop_sides_px: tuple[int, ...] = (192, 256, 384)  # Few: a back end prepares each shape anew.
    max_large_crops: int = 2  # In one frame, to bound the cost of a crowd.
    min_size_px: float = 90  # The person detector's points are better for smaller people.
    min_face_confidence: float = 0.3  # With less, the head may be out of the picture,
    head_room_sizes: float = 0.15  # if the shoulders are this near to its edge.
    near_overlap: float = 0.1  # With more, the landmark network may slide onto the neighbour.
    max_trunk_distance_sizes: float = 0.15  # Between two networks that see the same person.
    min_trunk_width_sizes: float = 0.06  # A narrower trunk is side-on, and shows no left or right.
    detector_penalty: float = 0.45  # Off the person detector's score, as its points are worse.
    agreement_bonus: float = 0.3  # The fraction of that score which a pose gains by agreeing.
    high_detector_score: float = 0.7  # With more, it can tell front from back.
    blend_s: float = 0.2  # A change of network is spread over this time on either side.
    max_blended_step_sizes: float = 0.08  # The networks' conventions differ by no more.


@dataclass(frozen=True)
class Scanning:
    min_new_score: float = 0.45  # A detection with less starts no track.
    fine_side_px: int = 1280  # The detector overlooks people under about 90 pixels tall.
    max_enlargement: int = 2  # More shows the detector nothing new.
    close_shot_fraction: float = 0.2  # Somebody this large in the picture makes it a close shot.
    wide_fine_step_s: float = 0.9  # Between fine scans, which cost most, in a moving wide shot;
    close_fine_step_s: float = 3.9  # in a moving close shot, which seldom has distant people;
    max_fine_step_s: float = 7.9  # and in a still picture.
    rotated_step_s: float = 3.9  # Between rotated scans of an empty picture, which may be sideways.
    cells: int = 160  # Along the long side of the frame difference; coarse, to average out noise.
    change_contrast: float = 0.4  # Of the picture's standard deviation, so that dim video works,
    change_grey_levels: tuple[int, int] = (3, 14)  # within these bounds.
    min_change_cells: int = 8  # A smaller change is noise.
    joining_cells: int = 5  # Changes this near are parts of one body.
    change_margin: float = 0.25  # Of a change's long side, for the parts that kept still.
    change_sides_px: tuple[int, ...] = (192, 256, 384, 512)  # Few, like the crops' sides.
    typical_change_side_px: int = 256  # In a close shot, a larger change is scanned more coarsely.
    max_changes: int = 4  # With more, one scan of the whole picture is cheaper.


@dataclass(frozen=True)
class Posters:
    body_side_px: int = 256  # The body's size in the patch that optical flow runs on.
    margin_sizes: float = 0.3  # The background in the margin shows how the camera moved.
    max_shift_px: float = 0.25  # In the patch. It is under 2 mm at the body.
    shift_percentile: float = 85  # Of the corners in the body's box, as some are background.
    max_corners: int = 80  # On the body, and again around it, to bound the cost.
    min_corners: int = 12  # Fewer give no reliable shift.
    corner_quality: float = 0.02  # Of the best corner's; low, since clothes have weak corners.
    corner_gap_px: int = 6  # It spreads the corners over the body.
    clearance_sizes: float = 0.1  # From other people and the picture's edges, which spoil the flow.
    min_still_s: float = 1.4  # A person can keep still for a shorter time.
    min_still_fraction: float = 0.75  # Of the comparisons, since a few fail by noise.
    max_excess_moves: int = 2  # After so many more moves than rests, the answer is known.


@dataclass(frozen=True)
class Linking:
    min_gap_s: float = 0.2  # After a longer gap, a tracklet may have changed person.
    meeting_overlap: float = 0.2  # So it may where two boxes overlap by more.
    max_meeting_s: float = 1.5  # People who stay together for longer are left as they were tracked.
    max_double_s: float = 0.35  # Two tracklets of one person may coexist for this long.
    end_span_s: float = 0.7  # A segment's end is described by this much of it, against noise.
    side_band: float = 0.3  # Of the box's width. Nearer to the picture's side, they may be leaving.
    # The typical changes across a true link: at once, and for each second of its gap.
    position_change_sizes: tuple[float, float] = (0.15, 0.3)
    speed_change_sizes_s: tuple[float, float] = (0.35, 0.3)
    log_size_change: tuple[float, float] = (0.12, 0.1)
    colour_distance: float = 5.0  # Typical too, between the two ends' mean colours.
    max_cost: float = 7.0  # A negative log-likelihood, by those typical changes.
    same_tracklet_bonus: float = 1.5  # The tracker's own link is evidence.
    time_cost: float = 4.0  # Almost anything fits across a long gap, so such links are made last.
    reliable_gap_s: float = 0.5  # The tracker seldom errs across a shorter gap.
    min_life_s: float = 0.4  # Anything briefer is a false detection.
    min_tracklet_s: float = 0.1  # A briefer tracklet has no velocity to link it by.
    min_score: float = 0.5  # A person's median. Furniture and animals score lower.
    min_segment_score: float = 0.4  # Lower, since a person's segment may be partly hidden.
    min_confident_joints: int = 4  # A stray limb has fewer.


@dataclass(frozen=True)
class Swaps:
    max_swap_s: float = 0.4  # Detectors exchange limbs only briefly.
    max_flip_s: float = 2.0  # For the whole body, which cannot really turn round in one frame.
    max_step_s: float = 0.07  # At lower rates, a sprinter's legs look exchanged in every frame.
    min_jump_sizes: float = 0.1  # A smaller jump is noise.
    max_acceleration_left: float = 0.55  # The fraction of it that a real correction leaves.
    max_acceleration_added: float = 0.1  # To any pairs. With more, a smaller group was exchanged.


MATCHING, FOLLOWING, SCANNING = Matching(), Following(), Scanning()
POSTERS, LINKING, SWAPS = Posters(), Linking(), Swaps()
