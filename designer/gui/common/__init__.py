"""What every part of the window uses: widgets, looks, dialogs and jobs."""
