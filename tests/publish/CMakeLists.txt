# no_locks_test.cpp stands between the library and fcntl.
target_link_options(publish_tests PRIVATE LINKER:--wrap=fcntl)
