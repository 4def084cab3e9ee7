"""People to one world: up, a floor, their sizes, and paths on which their feet don't slide."""
