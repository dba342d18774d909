{\rtf1\ansi squares: 20}
