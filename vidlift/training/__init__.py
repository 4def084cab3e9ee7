"""Motion capture or a lab data set goes in; a trained lifter comes out."""
