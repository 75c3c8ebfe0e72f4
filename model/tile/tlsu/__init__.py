"""The operations of the TLSU, which move tiles to and from memory, Shared registers and other PEs."""
