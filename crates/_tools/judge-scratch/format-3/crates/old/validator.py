assert input() != "zzz"
