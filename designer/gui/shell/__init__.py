"""The main window: its menus, its tabs and the actions on them. It may import all but `cli`."""
