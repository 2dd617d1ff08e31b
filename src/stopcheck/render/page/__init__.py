"""The report page, with its styles and scripts."""
