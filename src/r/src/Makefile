# CMake knows the libraries that termcover needs. CMAKE_ARGS passes it further options.
all:
	cmake -S termcover -B termcover/build -DTERMCOVER_APPS=r -DTERMCOVER_WERROR=OFF \
		-DTERMCOVER_RSCRIPT="$(R_HOME)/bin/Rscript" $(CMAKE_ARGS)
	cmake --build termcover/build --target termcover_r --parallel "$${CMAKE_BUILD_PARALLEL_LEVEL:-2}"
	cp termcover/build/src/r/termcover.so .
	rm -r termcover/build

clean:
	rm -rf termcover/build termcover.so
