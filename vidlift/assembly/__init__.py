"""Each shot's world goes in; one scene comes out. People and parts of it are also chosen here."""
