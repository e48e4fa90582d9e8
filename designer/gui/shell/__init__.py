"""The window itself: its menus, its tabs and what is done to them."""
