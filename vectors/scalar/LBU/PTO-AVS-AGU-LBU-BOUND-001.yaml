id: PTO-AVS-AGU-LBU-BOUND-001
summary: LBU at the limits of its offset and of memory
instruction: LBU
origin: avs fill, with the model's results
given: {a2: -91}
run: lbu [a0, a1], ->a2
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x9594023d0b043f37, a1: 0x6a6bfdc2f4fbc926, memory: {0x85d: a7}}
    expect: {a2: 0xa7}
  - name: its complement
    given: {a0: 0x6a6bfdc2f4fbcdfe, a1: 0x9594023d0b0436d9, memory: {0x4d7: 61}}
    expect: {a2: 97}
  - name: ".sw of a negative word"
    given: {a0: 0x6d613360, a1: 0x76892581929ed774, memory: {0xad4: ad}}
    run: lbu [a0, a1.sw], ->a2
    expect: {a2: 0xad}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff67e61da9, a1: 0x2579f8bb9819e8eb, memory: {0x694: 91}}
    run: lbu [a0, a1.uw], ->a2
    expect: {a2: 0x91}
  - name: ".neg of a negative word"
    given: {a0: 0x3abf5e3f874ee8eb, a1: 0x3abf5e3f874ee3ba, memory: {0x531: 05}}
    run: lbu [a0, a1.neg], ->a2
    expect: {a2: 5}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffffaa4d5718, a1: 0xe1f312c555b2b369, memory: {0xa81: cd}}
    run: lbu [a0, a1.sw], ->a2
    expect: {a2: 0xcd}
  - name: ".uw, shifted by 31"
    given: {a0: 0xae2e022d8000079d, a1: 0x642d31f9a3a3fba5, memory: {0x79d: c1}}
    run: lbu [a0, a1.uw<<31], ->a2
    expect: {a2: 0xc1}
  - name: a page back
    given: {a0: 0x19b4, a1: 0xfffffffffffff000, memory: {0x9b4: b3}}
    expect: {a2: 0xb3}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x100c, a1: -13, ring: 1, memory: {0xfff: 47}}
    expect: {a2: 71}
  - name: the end of an application's memory
    given: {a0: 0xc07, a1: -8, ring: 13, memory: {0xbff: 57}}
    expect: {a2: 87}
