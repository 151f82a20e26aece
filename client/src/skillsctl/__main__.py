from skillsctl.cli import main

raise SystemExit(main())
