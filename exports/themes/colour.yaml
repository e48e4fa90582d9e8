format: 1
name: Full colour
solid: true        # a filled frame and title band; false draws them as lines
title_font: serif  # or sans
paper: "#fffefb"
ink: "#1c1a19"
muted: "#57524d"
common: "#245c52"  # Standard and Basic
strong: "#2b4590"  # Mini-Boss and Special
boss: "#8c1c24"    # Boss and Elite
hero: "#8a5a0c"
