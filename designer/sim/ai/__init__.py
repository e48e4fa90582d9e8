"""[house] How figures choose, in either game. Nothing here changes what the rules allow."""
