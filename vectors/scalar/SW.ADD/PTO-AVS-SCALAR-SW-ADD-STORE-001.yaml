id: PTO-AVS-SCALAR-SW-ADD-STORE-001
summary: SW.ADD at the limits of its values
instruction: SW.ADD
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  run: sw.add [a0], a1
  cases:
  - name: zeros
    given: {a0: 0x5e0, a1: 0xb797a3fd00000000, memory: {0x5de: 12fb00000000b8ef}}
    expect: {}
  - name: all ones
    given: {a0: 0x458, a1: 0x3c4809ebffffffff, memory: {0x456: aab5ffffffffd62c}}
    expect: {memory: {0x458: fe}}
  - name: 0 and -1
    given: {a0: 0x9b8, a1: 0x3e236761ffffffff, memory: {0x9b6: 3b3f00000000c1e5}}
    expect: {memory: {0x9b8: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x5e8, a1: 0x94413d2900000000, memory: {0x5e6: 36f0ffffffff1afe}}
    expect: {}
  - name: "-1 and 1"
    given: {a0: 0x950, a1: 0x943b057900000001, memory: {0x94e: 411bffffffff75e8}}
    expect: {memory: {0x950: 00000000}}
  - name: the largest and 1
    given: {a0: 0x5b0, a1: 0xf15ad6c100000001, memory: {0x5ae: eac5ffffff7f6faa}}
    expect: {memory: {0x5b0: 00000080}}
  - name: the largest and the smallest
    given: {a0: 0x4cc, a1: 0xf674cf780000000, memory: {0x4ca: fb15ffffff7f36d3}}
    expect: {memory: {0x4cf: ff}}
  - name: the smallest and the largest
    given: {a0: 0x688, a1: 0xa352b9477fffffff, memory: {0x686: 705500000080b49b}}
    expect: {memory: {0x688: ffffffff}}
  - name: equal upper halves
    given: {a0: 0xa44, a1: 0x1ecea023d12d8001, memory: {0xa42: 4738ff7f2dd132e1}}
    expect: {memory: {0xa44: 00005ba2}}
  - name: positive and negative
    given: {a0: 0x8dc, a1: 0x244bff33980f9712, memory: {0x8da: b28a6cbeaa5d7e09}}
    expect: {memory: {0x8dc: 7e55baf5}}
  - name: negative and positive
    given: {a0: 0x8f0, a1: 0x8f8232f958b10d0b, memory: {0x8ee: 6f0ae3e823b52ba3}}
    expect: {memory: {0x8f0: eef5d40d}}
- rule: The last bytes that a ring may reach are like any others
  run: sw.add.rlf [a0], a1
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x4db0e8de5956133c, memory: {0xffc: c227de07}}
    expect: {memory: {0xffc: fe3a3461}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x2882bd785cb247bd, core_state: 12, memory: {0xbfc: 94431bf3}}
    expect: {memory: {0xbfc: 518bcd4f}}
