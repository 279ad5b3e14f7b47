# The program is defined here.
