"""Why a case is not for a target."""


class Inapplicable(Exception):
    """The case cannot be said to such a device. That is settled before it runs, and is neither a pass nor a gap."""
