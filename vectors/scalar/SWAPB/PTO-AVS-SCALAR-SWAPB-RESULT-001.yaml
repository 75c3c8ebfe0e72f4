id: PTO-AVS-SCALAR-SWAPB-RESULT-001
summary: SWAPB at the limits of its values
instruction: SWAPB
origin: avs fill, with the model's results
given: {a2: -91}
run: swapb [a0], a1, ->a2
cases:
- rule: Memory gets the low bytes of SrcR. The old value is zero-extended
  cases:
  - name: the smallest
    given: {a0: 0x6bf, a1: 0xf807e0b3e5e48d7f, memory: {0x6bd: c87a80d8f2}}
    expect: {a2: 0x80, memory: {0x6bf: 7f}}
  - name: the largest
    given: {a0: 0xa80, a1: 0x29996a818ee71180, memory: {0xa7e: 4f8a7f6078}}
    expect: {a2: 127, memory: {0xa80: 80}}
  - name: mixed bytes
    given: {a0: 0x6f2, a1: 0x8492aea241ba3b4c, memory: {0x6f0: d8b4b3da55}}
    expect: {a2: 0xb3, memory: {0x6f2: 4c}}
  - name: zero
    given: {a0: 0xa3f, a1: 0x50455b5c2bac05ff, memory: {0xa3d: 3725003178}}
    expect: {a2: 0, memory: {0xa3f: ff}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfff, a1: 0xb98e6fa30a709813, ring: 1, memory: {0xfff: 32}}
    expect: {a2: 50, memory: {0xfff: 13}}
  - name: the end of an application's memory
    given: {a0: 0xbff, a1: 0xb61e37c5f1653d70, ring: 2, memory: {0xbff: 89}}
    run: swapb.rl [a0], a1, ->a2
    expect: {a2: 0x89, memory: {0xbff: 70}}
