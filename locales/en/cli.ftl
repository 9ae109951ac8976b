cli-unreadable = cannot read { $path }
