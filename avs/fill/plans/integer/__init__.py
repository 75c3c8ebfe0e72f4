"""Plans for the scalar instructions of the ALU, BRU, AGU and AMO units."""
