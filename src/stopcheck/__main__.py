from stopcheck.cli import main

main()
