"""Private. Cards, sheets, the booklet and text formats. Each returns bytes or text."""
