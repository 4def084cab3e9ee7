"""Motion capture and lab data sets go in; arrays of 3D joints come out."""
