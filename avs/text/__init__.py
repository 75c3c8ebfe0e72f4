"""Cases, instructions and outside text, made fit for people to read."""
