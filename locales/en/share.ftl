share-copy = Copy
share-copied = Copied
share-selected = Selected. Copy it from your browser’s menu.
share-send = Send the link
