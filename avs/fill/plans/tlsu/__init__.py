"""Plans for the TLSU's operations, the commands that start them, and B.IOS."""
