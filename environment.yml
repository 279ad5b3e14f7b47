# All that is needed to build termcover without root. docs/install.md has the commands.
name: termcover
channels:
  - conda-forge
  - nodefaults
dependencies:
  - c-compiler
  - cxx-compiler
  - cmake >=3.25
  - ninja
  - pkg-config
  - cairo
  - cli11
  - eigen =3.4  # pagmo's CMake package asks for it
  - fmt
  - icu
  - isa-l
  - libabseil
  - libboost-devel
  - libhwy
  - libzip
  - nlohmann_json
  - pagmo-devel
  - pugixml
  - spdlog >=1.11  # earlier builds bring a fmt of their own
  - tbb-devel
  - xxhash
  - zlib
