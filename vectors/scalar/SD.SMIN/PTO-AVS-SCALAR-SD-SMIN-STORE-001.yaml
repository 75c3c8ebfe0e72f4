id: PTO-AVS-SCALAR-SD-SMIN-STORE-001
summary: SD.SMIN at the limits of its values
instruction: SD.SMIN
origin: avs fill, with the model's results
run: sd.smin [a0], a1
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  cases:
  - name: zeros
    given: {a0: 0x738, memory: {0x736: 918f, 0x740: 6648}}
    expect: {}
  - name: all ones
    given: {a0: 0x9c0, a1: -1, memory: {0x9be: 66e2ffffffffffff ffffa764}}
    expect: {}
  - name: 0 and -1
    given: {a0: 0x810, a1: -1, memory: {0x80e: 2017, 0x818: a89a}}
    expect: {memory: {0x810: ffffffffffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x678, memory: {0x676: e677ffffffffffff ffff813e}}
    expect: {}
  - name: "-1 and 1"
    given: {a0: 0x600, a1: 1, memory: {0x5fe: d837ffffffffffff ffffbcc9}}
    expect: {}
  - name: the largest and 1
    given: {a0: 0x7d0, a1: 1, memory: {0x7ce: 1e50ffffffffffff ff7f18fd}}
    expect: {memory: {0x7d0: 0100000000000000}}
  - name: the largest and the smallest
    given: {a0: 0xab8, a1: 0x8000000000000000, memory: {0xab6: d0d2ffffffffffff ff7ff397}}
    expect: {memory: {0xab8: 0000000000000080}}
  - name: the smallest and the largest
    given: {a0: 0x500, a1: 0x7fffffffffffffff, memory: {0x4fe: e279000000000000 0080028c}}
    expect: {}
  - name: equal upper halves
    given: {a0: 0xa00, a1: 0x977da0980000001, memory: {0x9fe: d80cffffff7f09da 7709d3bc}}
    expect: {}
  - name: positive and negative
    given: {a0: 0x9f8, a1: 0xb8aed8c1b25556ab, memory: {0x9f6: 484e13d473428c57 375d1f10}}
    expect: {memory: {0x9f8: ab5655b2c1d8aeb8}}
  - name: negative and positive
    given: {a0: 0x840, a1: 0x61026349891e5847, memory: {0x83e: 18266437ed9478ce a48caf6e}}
    expect: {}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x5fa8ff3749432580, memory: {0xff8: 29e2258898e82063}}
    run: sd.smin.rlf [a0], a1
    expect: {memory: {0xff8: 8025434937ffa85f}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x40f4ad3c88c6e9d4, ring: 7, memory: {0xbf8: 0280694066c1a169}}
    expect: {memory: {0xbf8: d4e9c6883cadf440}}
