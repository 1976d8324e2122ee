#!/usr/bin/env python
from oracion_site.cli import main

if __name__ == "__main__":
    main()
