"""What the rooms share: a sheet that each fills in, and the script that is made of it."""
