id: PTO-AVS-SCALAR-SD-SMAX-STORE-001
summary: SD.SMAX at the limits of its values
instruction: SD.SMAX
origin: avs fill, with the model's results
run: sd.smax [a0], a1
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  cases:
  - name: zeros
    given: {a0: 0xab8, memory: {0xab6: 5ddd, 0xac0: 7673}}
    expect: {}
  - name: all ones
    given: {a0: 0x7c0, a1: -1, memory: {0x7be: 0a6fffffffffffff ffff995d}}
    expect: {}
  - name: 0 and -1
    given: {a0: 0xa90, a1: -1, memory: {0xa8e: 3eda, 0xa98: a014}}
    expect: {}
  - name: "-1 and 0"
    given: {a0: 0x4f8, memory: {0x4f6: c3aeffffffffffff ffff80d3}}
    expect: {memory: {0x4f8: 0000000000000000}}
  - name: "-1 and 1"
    given: {a0: 0x9c0, a1: 1, memory: {0x9be: 9997ffffffffffff ffff5f71}}
    expect: {memory: {0x9c0: 0100000000000000}}
  - name: the largest and 1
    given: {a0: 0x9a8, a1: 1, memory: {0x9a6: 5f30ffffffffffff ff7fcc80}}
    expect: {}
  - name: the largest and the smallest
    given: {a0: 0x638, a1: 0x8000000000000000, memory: {0x636: 192fffffffffffff ff7fbc02}}
    expect: {}
  - name: the smallest and the largest
    given: {a0: 0x700, a1: 0x7fffffffffffffff, memory: {0x6fe: d1a5000000000000 0080bef5}}
    expect: {memory: {0x700: ffffffffffffff7f}}
  - name: equal upper halves
    given: {a0: 0x820, a1: 0x97afaa8480000001, memory: {0x81e: dbd3ffffff7f84aa af979195}}
    expect: {memory: {0x820: 01000080}}
  - name: positive and negative
    given: {a0: 0x5b8, a1: 0x98412cefa9665095, memory: {0x5b6: 87b7648bcd179dbb c05f6496}}
    expect: {}
  - name: negative and positive
    given: {a0: 0x900, a1: 0x76842d7c4ec554f5, memory: {0x8fe: 6f4bdea12e69ac79 d588639b}}
    expect: {memory: {0x900: f554c54e7c2d8476}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x7e012308e56e5b07, memory: {0xff8: f5a5a5d7e6f3df4f}}
    expect: {memory: {0xff8: 075b6ee50823017e}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x4cb406c4d4b41ebc, ring: 2, memory: {0xbf8: dfc2c16fbf6ead40}}
    expect: {memory: {0xbf8: bc1eb4d4c406b44c}}
