"""The control state that carries from one command to the next."""


class Sequencer:
    pass
