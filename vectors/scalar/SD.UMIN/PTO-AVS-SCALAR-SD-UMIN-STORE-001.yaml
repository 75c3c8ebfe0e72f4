id: PTO-AVS-SCALAR-SD-UMIN-STORE-001
summary: SD.UMIN at the limits of its values
instruction: SD.UMIN
origin: avs fill, with the model's results
run: sd.umin [a0], a1
cases:
- rule: Memory gets the operation's result at its own width, and no register changes
  cases:
  - name: zeros
    given: {a0: 0x5f8, memory: {0x5f6: d809, 0x600: c28c}}
    expect: {}
  - name: all ones
    given: {a0: 0x980, a1: -1, memory: {0x97e: 2a68ffffffffffff ffff99c4}}
    expect: {}
  - name: 0 and -1
    given: {a0: 0x548, a1: -1, memory: {0x546: d9da, 0x550: dac6}}
    expect: {}
  - name: "-1 and 0"
    given: {a0: 0x4b8, memory: {0x4b6: 5abeffffffffffff ffff84da}}
    expect: {memory: {0x4b8: 0000000000000000}}
  - name: "-1 and 1"
    given: {a0: 0x980, a1: 1, memory: {0x97e: ddb8ffffffffffff ffff412d}}
    expect: {memory: {0x980: 0100000000000000}}
  - name: the largest and 1
    given: {a0: 0x8a0, a1: 1, memory: {0x89e: d13bffffffffffff ff7f4f5a}}
    expect: {memory: {0x8a0: 0100000000000000}}
  - name: the largest and the smallest
    given: {a0: 0x638, a1: 0x8000000000000000, memory: {0x636: 274bffffffffffff ff7f687c}}
    expect: {}
  - name: the smallest and the largest
    given: {a0: 0x980, a1: 0x7fffffffffffffff, memory: {0x97e: b232000000000000 0080fe44}}
    expect: {memory: {0x980: ffffffffffffff7f}}
  - name: equal upper halves
    given: {a0: 0x778, a1: 0x63fd4f9280000001, memory: {0x776: f3efffffff7f924f fd6368cf}}
    expect: {}
  - name: positive and negative
    given: {a0: 0x6b8, a1: 0xbd416aee0585a1a2, memory: {0x6b6: 90d2aa3b58cfddd6 2e4ba3ee}}
    expect: {}
  - name: negative and positive
    given: {a0: 0x8c0, a1: 0x5c47bc6e30bfe0d7, memory: {0x8be: 57b0a2b52167d742 0e8ab646}}
    expect: {memory: {0x8c0: d7e0bf306ebc475c}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x6de5035eed4b684c, memory: {0xff8: 6a43447828142d7c}}
    run: sd.umin.rlf [a0], a1
    expect: {memory: {0xff8: 4c684bed5e03e56d}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x44c1c5c42249296f, ring: 2, memory: {0xbf8: 055ef441848c2c50}}
    run: sd.umin.rl [a0], a1
    expect: {memory: {0xbf8: 6f294922c4c5c144}}
