id: PTO-AVS-SCALAR-SW-UMAX-STORE-001
summary: SW.UMAX at the limits of its values
instruction: SW.UMAX
origin: avs fill, with the model's results
run: sw.umax [a0], a1
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  cases:
  - name: zeros
    given: {a0: 0x87c, a1: 0xd84b877d00000000, memory: {0x87a: a2900000000042a5}}
    expect: {}
  - name: all ones
    given: {a0: 0x640, a1: 0x484d0a69ffffffff, memory: {0x63e: 1328ffffffffaa7d}}
    expect: {}
  - name: 0 and -1
    given: {a0: 0x620, a1: 0x793af557ffffffff, memory: {0x61e: ca530000000086aa}}
    expect: {memory: {0x620: ffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x57c, a1: 0xc3a21bd900000000, memory: {0x57a: 100dffffffffbe93}}
    expect: {}
  - name: "-1 and 1"
    given: {a0: 0x980, a1: 0xd28ba82300000001, memory: {0x97e: 92a5ffffffff67a0}}
    expect: {}
  - name: the largest and 1
    given: {a0: 0x480, a1: 0xfe60888b00000001, memory: {0x47e: 2a3cffffff7f226f}}
    expect: {}
  - name: the largest and the smallest
    given: {a0: 0x93c, a1: 0x6658bf5980000000, memory: {0x93a: 0281ffffff7f8e1b}}
    expect: {memory: {0x93c: 00000080}}
  - name: the smallest and the largest
    given: {a0: 0x7c0, a1: 0x9094b7b57fffffff, memory: {0x7be: 08d600000080d7ac}}
    expect: {}
  - name: equal upper halves
    given: {a0: 0x83c, a1: 0xab7d372f63da8001, memory: {0x83a: dcdbff7fda635379}}
    expect: {memory: {0x83c: 0180}}
  - name: positive and negative
    given: {a0: 0x4fc, a1: 0x4db1b86bb2864e63, memory: {0x4fa: 3dc254cff975d3bd}}
    expect: {memory: {0x4fc: 634e86b2}}
  - name: negative and positive
    given: {a0: 0x980, a1: 0xd4c004634129b6dc, memory: {0x97e: 3661f4eb539544bb}}
    expect: {}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x4dd8381c, memory: {0xffc: fac12548}}
    run: sw.umax.f [a0], a1
    expect: {memory: {0xffc: 1c38d84d}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x7e32c9b8, ring: 2, memory: {0xbfc: 50722173}}
    expect: {memory: {0xbfc: b8c9327e}}
