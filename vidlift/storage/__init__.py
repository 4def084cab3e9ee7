"""A stored result of any release goes in; a checked scene of today's layout comes out."""
