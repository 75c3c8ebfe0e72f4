id: PTO-AVS-SCALAR-SW-UMAX-STORE-001
summary: SW.UMAX at the limits of its values
instruction: SW.UMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  run: sw.umax [a0], a1
  cases:
  - name: zeros
    given: {a0: 0x700, a1: 0x9e2d4c7300000000, memory: {0x6fe: a2900000000042a5}}
    expect: {}
  - name: all ones
    given: {a0: 0xa80, a1: 0x16acbb7fffffffff, memory: {0xa7e: 1328ffffffffaa7d}}
    expect: {}
  - name: 0 and -1
    given: {a0: 0xa8c, a1: 0x7508675dffffffff, memory: {0xa8a: 538600000000aa2c}}
    expect: {memory: {0xa8c: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x4bc, a1: 0xc3a21bd900000000, memory: {0x4ba: 0dbeffffffff93ef}}
    expect: {}
  - name: "-1 and 1"
    given: {a0: 0x6d4, a1: 0xbd1f614300000001, memory: {0x6d2: 92a5ffffffff67a0}}
    expect: {}
  - name: the largest and 1
    given: {a0: 0x588, a1: 0xa73b106b00000001, memory: {0x586: 3c22ffffff7f6fa1}}
    expect: {}
  - name: the largest and the smallest
    given: {a0: 0x44c, a1: 0x6658bf5980000000, memory: {0x44a: 818effffff7f1bf2}}
    expect: {memory: {0x44c: 00000080}}
  - name: the smallest and the largest
    given: {a0: 0x8c4, a1: 0xdf5e9a8d7fffffff, memory: {0x8c2: 08d600000080d7ac}}
    expect: {}
  - name: equal upper halves
    given: {a0: 0x998, a1: 0xa2284a8b63da8001, memory: {0x996: dcdbff7fda635379}}
    expect: {memory: {0x998: 0180}}
  - name: positive and negative
    given: {a0: 0x6ac, a1: 0xfb8f2adb2864e63, memory: {0x6aa: 3dc254cff975d3bd}}
    expect: {memory: {0x6ac: 634e86b2}}
  - name: negative and positive
    given: {a0: 0xae4, a1: 0xb65bf6834129b6dc, memory: {0xae2: 3661f4eb539544bb}}
    expect: {}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x4dd8381c, memory: {0xffc: fac12548}}
    run: sw.umax.f [a0], a1
    expect: {memory: {0xffc: 1c38d84d}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x7e32c9b8, core_state: 2, memory: {0xbfc: 50722173}}
    run: sw.umax [a0], a1
    expect: {memory: {0xbfc: b8c9327e}}
