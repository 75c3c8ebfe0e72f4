"""`asl:ASLREF SPEC`: the specification itself, under its reference interpreter."""
