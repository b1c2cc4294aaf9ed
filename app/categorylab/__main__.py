from categorylab.cli import main

main(prog_name="categorylab")
