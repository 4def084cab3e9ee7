"""Many inputs: paths go in, local workers or Ray do the jobs, and a report on each comes out."""
