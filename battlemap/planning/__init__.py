"""What-if runs and rams for any vehicle, with every figure taken from the rules' own plans."""
