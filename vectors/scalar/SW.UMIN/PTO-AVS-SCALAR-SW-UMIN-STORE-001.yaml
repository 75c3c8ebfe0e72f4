id: PTO-AVS-SCALAR-SW-UMIN-STORE-001
summary: SW.UMIN at the limits of its values
instruction: SW.UMIN
origin: avs fill, with the model's results
run: sw.umin [a0], a1
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  cases:
  - name: zeros
    given: {a0: 0x73c, a1: 0xf6a9803d00000000, memory: {0x73a: a18a000000006150}}
    expect: {}
  - name: all ones
    given: {a0: 0x840, a1: 0x1d7e04c7ffffffff, memory: {0x83e: 5026fffffffffe28}}
    expect: {}
  - name: 0 and -1
    given: {a0: 0x628, a1: 0x516acbefffffffff, memory: {0x626: 2a5200000000b999}}
    expect: {}
  - name: "-1 and 0"
    given: {a0: 0x77c, a1: 0xdbf0d4df00000000, memory: {0x77a: 8001ffffffffd240}}
    expect: {memory: {0x77c: 00000000}}
  - name: "-1 and 1"
    given: {a0: 0x9c0, a1: 0xe995c63900000001, memory: {0x9be: d3baffffffff16bf}}
    expect: {memory: {0x9c0: 01000000}}
  - name: the largest and 1
    given: {a0: 0x9d0, a1: 0xec4b466300000001, memory: {0x9ce: 4009ffffff7f9634}}
    expect: {memory: {0x9d0: 01000000}}
  - name: the largest and the smallest
    given: {a0: 0x6fc, a1: 0x5ca0b3db80000000, memory: {0x6fa: d26affffff7fa35e}}
    expect: {}
  - name: the smallest and the largest
    given: {a0: 0x800, a1: 0x944a495d7fffffff, memory: {0x7fe: e056000000800368}}
    expect: {memory: {0x800: ffffff7f}}
  - name: equal upper halves
    given: {a0: 0x68c, a1: 0x7f99ee6be69e8001, memory: {0x68a: ea2fff7f9ee65d9a}}
    expect: {}
  - name: positive and negative
    given: {a0: 0xa3c, a1: 0x44d8c02fb8b1896f, memory: {0xa3a: 1f2d02ca7a64064b}}
    expect: {}
  - name: negative and positive
    given: {a0: 0x740, a1: 0x8b43cad761329a90, memory: {0x73e: 2410afd1a2b267d5}}
    expect: {memory: {0x740: 909a3261}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, a1: 0x4c243a4b, ring: 1, memory: {0xffc: be47a955}}
    expect: {memory: {0xffc: 4b3a244c}}
  - name: the end of an application's memory
    given: {a0: 0xbfc, a1: 0x508afe16, ring: 14, memory: {0xbfc: f8a7365d}}
    expect: {memory: {0xbfc: 16fe8a50}}
