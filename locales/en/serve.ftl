serve-ready = Gusheh is ready. Open this address in a browser:
serve-shared = On a phone or another computer, open this address or scan the code:
serve-private = Only this computer can reach it. To let in phones on the same network, run:
serve-stop = Press Ctrl+C to stop.
serve-port-taken = port { $port } is taken. If Gusheh is already running, use that one; otherwise choose another port with --port.
serve-bad-host = “{ $host }” is not an address of this computer. Use 127.0.0.1 for this computer alone, or 0.0.0.0 for the whole network.
serve-cannot-listen = cannot listen on { $address }: { $cause }
serve-bad-url = “{ $url }” is not a web address. Write it like https://othello.example.org
serve-bad-folder = cannot keep data in { $path }: { $cause }. Choose another folder with --data.
serve-no-data-folder = this user has no home folder. Choose a folder for the data with --data.
serve-folder-in-use = another Gusheh is already serving the games in { $path }. Stop that one, or choose another folder with --data.
serve-newer-database = { $path } was written by a newer Gusheh. Update this one, or choose another folder with --data.
serve-emptied-database = { $path } is empty or missing, so its games and players may be lost. Nothing was touched. Restore a backup; or, to start afresh, move away every file whose name begins with games.sqlite.
serve-bad-database = cannot open { $path }: { $cause }. Restore a backup, or choose another folder with --data.

backup-written = Wrote { $path }
backup-nothing = there is no database in { $path }. Name the server’s folder with --data.
backup-exists = { $path } already exists, and a backup replaces nothing. Choose a new folder.
backup-failed = cannot copy { $path } to { $out }: { $cause }
backup-damaged = { $path } is damaged, so it was not copied: { $cause }. Keep your earlier backups, and restore the last of them.

players-barred = barred
players-removed = Removed { $name }
players-none = { $path } has no players, because this version has not served it yet. Name the server’s folder with --data.
players-unknown = no player has the name or id “{ $name }”. Leave it out to list them all.
players-name-taken = another player has that name, or one that looks like it. Choose another.
players-bad-name = write a name of 1 to 24 characters.
players-failed = cannot read or change the players: { $cause }
