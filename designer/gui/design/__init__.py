"""The dialogs that design a creature from an idea, and fit any creature to a party."""
