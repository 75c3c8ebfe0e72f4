"""What programs are woven from. Each stream is legal, and has fixed results, whatever the registers hold."""
