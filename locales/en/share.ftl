share-copy = Copy
share-copied = Copied
share-selected = Selected. Copy it from your browser’s menu.
share-send = Send the link
share-no-file = No file arrived?
    .about = The browser inside an app such as Telegram may not save files. Take it another way, and keep it in a note or a message to yourself.
    .send = Send the file to an app
    .text = The file’s text
