from lexenrich.cli import main

main()
