from texarkana.cli.app import main

main()
