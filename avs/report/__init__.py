"""Every form in which a run is reported. See docs/reports.md."""
