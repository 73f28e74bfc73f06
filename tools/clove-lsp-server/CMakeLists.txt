add_clove_tool(clove-lsp-server clove-lsp-server.cpp LINK_LIBS CloveInitAll)
