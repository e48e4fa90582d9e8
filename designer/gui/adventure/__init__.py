"""An adventure's tab: its steps, and the verdict on the whole evening."""
