backup-title = Backup and restore
    .about = Keep your games and progress safe, or move them to another device
backup-make = Make a backup
    .about =
        { $count ->
            [0] One file holds your progress and your settings.
            [one] One file holds your game, your progress and your settings.
           *[other] One file holds your { $count } games, your progress and your settings.
        } It also holds your seats in online games and your player’s recovery code, so keep it to yourself.
    .button = Download backup
    .why = Your games are in this browser alone. Safari deletes them after seven days without a visit, unless Gusheh is on the home screen, and any browser may when space runs out.
backup-incomplete = This backup is incomplete: the browser would not read your stored { $stores }. The file has only what you did in this tab. Keep your older backups, then reload and try again.
    .games = games
    .settings = settings
    .documents = progress
backup-paste = Or paste a backup’s text
    .button = Restore from this text
backup-last = Last backup: { $date }
backup-restore = Restore
    .about = The backup is added to what is here, and its settings are taken over. Nothing is lost: games and lessons add up, and the puzzle rating that rests on more puzzles stays. An online player who is already on this device stays too.
    .button = Choose a backup
backup-restored = Restored. Games added or updated: { $games }. Items of progress: { $others }.
    .damaged = Damaged items that were left out: { $count }.
    .unsaved = The browser could not save this, so keep the backup file.

error-not-a-backup = This is not a Gusheh backup. A file of games goes into My games, under Import.
error-backup-damaged = This backup is damaged or cut short, so nothing was changed. Try another copy of it.
error-backup-newer = This backup was made by a newer Gusheh. Update this one, then restore it.
error-backup-too-large = This file is over { $limit } MiB, which is too large for a backup. Choose another file.
