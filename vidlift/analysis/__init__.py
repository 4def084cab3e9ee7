"""A scene goes in; joint angles and tables of measures come out."""
