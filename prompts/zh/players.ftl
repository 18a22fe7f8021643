usage-players-command = 列出这台电脑上的玩家，查看他们的进步，或删除他们的资料。
