id: PTO-AVS-SCALAR-SW-ADD-STORE-001
summary: SW.ADD at the limits of its values
instruction: SW.ADD
origin: avs fill, with the model's results
run: sw.add [a0], a1
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  cases:
  - name: zeros
    given: {a0: 0x9bc, a1: 0x91b670fb00000000, memory: {0x9ba: fbb800000000ef71}}
    expect: {}
  - name: all ones
    given: {a0: 0xa00, a1: 0x293dc369ffffffff, memory: {0x9fe: b5d6ffffffff2c1b}}
    expect: {memory: {0xa00: fe}}
  - name: 0 and -1
    given: {a0: 0xa30, a1: 0x3a482973ffffffff, memory: {0xa2e: 3fc100000000e56b}}
    expect: {memory: {0xa30: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x4bc, a1: 0xb5d323e900000000, memory: {0x4ba: f01afffffffffe26}}
    expect: {}
  - name: "-1 and 1"
    given: {a0: 0x4c0, a1: 0xf591612900000001, memory: {0x4be: a341ffffffff1b75}}
    expect: {memory: {0x4c0: 00000000}}
  - name: the largest and 1
    given: {a0: 0x56c, a1: 0xae00268500000001, memory: {0x56a: eac5ffffff7f6faa}}
    expect: {memory: {0x56c: 00000080}}
  - name: the largest and the smallest
    given: {a0: 0x9bc, a1: 0x7a6fec5580000000, memory: {0x9ba: 12fbffffff7f1536}}
    expect: {memory: {0x9bf: ff}}
  - name: the smallest and the largest
    given: {a0: 0xac0, a1: 0xa352b9477fffffff, memory: {0xabe: 4a700000008055b4}}
    expect: {memory: {0xac0: ffffffff}}
  - name: equal upper halves
    given: {a0: 0x914, a1: 0x1ecea023d12d8001, memory: {0x912: c147ff7f2dd13832}}
    expect: {memory: {0x914: 00005ba2}}
  - name: positive and negative
    given: {a0: 0xa7c, a1: 0x13a3c541980f9712, memory: {0xa7a: b28a6cbeaa5d7e09}}
    expect: {memory: {0xa7c: 7e55baf5}}
  - name: negative and positive
    given: {a0: 0x480, a1: 0x960d4cfd58b10d0b, memory: {0x47e: 6f0ae3e823b52ba3}}
    expect: {memory: {0x480: eef5d40d}}
- rule: The last bytes that a ring may reach are like any others
  run: sw.add.rlf [a0], a1
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x4db0e8de5956133c, memory: {0xffc: c227de07}}
    expect: {memory: {0xffc: fe3a3461}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x2882bd785cb247bd, ring: 12, memory: {0xbfc: 94431bf3}}
    expect: {memory: {0xbfc: 518bcd4f}}
