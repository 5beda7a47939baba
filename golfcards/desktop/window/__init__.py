"""The main window, its menus and docks, and the first screen."""
