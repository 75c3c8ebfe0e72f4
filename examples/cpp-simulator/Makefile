CXXFLAGS ?= -O2 -Wall -Wextra
OBJECTS = main.o protocol.o json.o core.o tsel.o

pto-sim: $(OBJECTS)
	$(CXX) $(CXXFLAGS) -o $@ $^

%.o: %.cpp $(wildcard *.hpp)
	$(CXX) -std=c++17 $(CXXFLAGS) -c $<
