id: PTO-AVS-SCALAR-SWAPB-RESULT-001
summary: SWAPB at the limits of its values
instruction: SWAPB
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a2: -91}
cases:
- rule: Memory gets the low bytes of SrcR. The old value is zero-extended
  run: swapb [a0], a1, ->a2
  cases:
  - name: the smallest
    given: {a0: 0xa78, a1: 0xe5e48db15684f57f, memory: {0xa76: 7ad880f2ca}}
    expect: {a2: 0x80, memory: {0xa78: 7f}}
  - name: the largest
    given: {a0: 0x6b1, a1: 0x29996a818ee71180, memory: {0x6af: 8a607f7857}}
    expect: {a2: 127, memory: {0x6b1: 80}}
  - name: mixed bytes
    given: {a0: 0xaff, a1: 0x8492aea241ba3b4c, memory: {0xafd: b4dab355c3}}
    expect: {a2: 0xb3, memory: {0xaff: 4c}}
  - name: zero
    given: {a0: 0x5f2, a1: 0x50455b5c2bac05ff, memory: {0x5f0: 253100785f}}
    expect: {a2: 0, memory: {0x5f2: ff}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfff, a1: 0xe5678bf52a321773, memory: {0xfff: 13}}
    run: swapb [a0], a1, ->a2
    expect: {a2: 19, memory: {0xfff: 73}}
  - name: the end of an application's memory
    given: {a0: 0xbff, a1: 0xbc64bd31f91ef9f2, core_state: 2, memory: {0xbff: 70}}
    run: swapb.rl [a0], a1, ->a2
    expect: {a2: 112, memory: {0xbff: f2}}
