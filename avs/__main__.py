from avs.cli import main

main(prog_name="avs")
