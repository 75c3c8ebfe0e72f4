"""Why a case is not for a target."""

PES_DIFFER = "the device does not load PEs that differ"
OTHER_RELEASE = "written for another release"
OUTSIDE = "outside the target"


class Inapplicable(Exception):
    """The case cannot be said to such a device. That is settled before it runs, and is neither a pass nor a gap."""
