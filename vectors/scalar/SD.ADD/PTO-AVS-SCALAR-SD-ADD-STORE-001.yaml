id: PTO-AVS-SCALAR-SD-ADD-STORE-001
summary: SD.ADD at the limits of its values
instruction: SD.ADD
origin: avs fill, with the model's results
run: sd.add [a0], a1
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  cases:
  - name: zeros
    given: {a0: 0x438, memory: {0x436: 2cd8, 0x440: 9235}}
    expect: {}
  - name: all ones
    given: {a0: 0x640, a1: -1, memory: {0x63e: 87bdffffffffffff ffff7436}}
    expect: {memory: {0x640: fe}}
  - name: 0 and -1
    given: {a0: 0x690, a1: -1, memory: {0x68e: eae0, 0x698: 363d}}
    expect: {memory: {0x690: ffffffffffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x5f8, memory: {0x5f6: 3f68ffffffffffff ffff3bf3}}
    expect: {}
  - name: "-1 and 1"
    given: {a0: 0x480, a1: 1, memory: {0x47e: 5409ffffffffffff ffff71e5}}
    expect: {memory: {0x480: 0000000000000000}}
  - name: the largest and 1
    given: {a0: 0xab0, a1: 1, memory: {0xaae: 34d8ffffffffffff ff7f6207}}
    expect: {memory: {0xab0: 0000000000000080}}
  - name: the largest and the smallest
    given: {a0: 0x9f8, a1: 0x8000000000000000, memory: {0x9f6: 44a8ffffffffffff ff7f27de}}
    expect: {memory: {0x9ff: ff}}
  - name: the smallest and the largest
    given: {a0: 0x900, a1: 0x7fffffffffffffff, memory: {0x8fe: 6890000000000000 00803ee8}}
    expect: {memory: {0x900: ffffffffffffffff}}
  - name: equal upper halves
    given: {a0: 0xa78, a1: 0x27937fe80000001, memory: {0xa76: c970ffffff7ffe37 7902e577}}
    expect: {memory: {0xa78: 00000000fd6ff204}}
  - name: positive and negative
    given: {a0: 0x8b8, a1: 0xb37ae70781666b2a, memory: {0x8b6: c04543035ccf03aa fa759c61}}
    expect: {memory: {0x8b8: 6d6ec2500b917529}}
  - name: negative and positive
    given: {a0: 0x700, a1: 0x7697268072138d89, memory: {0x6fe: 4c9f015811001229 ab9ed6e7}}
    expect: {memory: {0x700: 8ae52472924f4215}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x7668f41462f51e88, ring: 1, memory: {0xff8: 68e159862815d782}}
    run: sd.add.f [a0], a1
    expect: {memory: {0xff8: f0ff4ee93c0940f9}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0xa8735d7ceb78a780, ring: 10, memory: {0xbf8: 9e6d1e17ccb45305}}
    run: sd.add.rlf [a0], a1
    expect: {memory: {0xbf8: 1e1597024912c7ad}}
