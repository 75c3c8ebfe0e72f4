"""How a device is reached. An adapter sees a state and a program, never an expectation."""
