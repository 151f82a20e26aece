#!/usr/bin/env python
"""The same as the `skillsplatform` command."""

from skillsplatform.cli import main

if __name__ == "__main__":
    main()
