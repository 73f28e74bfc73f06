add_clove_library(CloveInitAll InitAll.cpp Upstream.cpp LINK_LIBS ClovePipelines)
