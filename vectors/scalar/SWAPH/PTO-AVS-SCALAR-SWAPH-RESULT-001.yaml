id: PTO-AVS-SCALAR-SWAPH-RESULT-001
summary: SWAPH at the limits of its values
instruction: SWAPH
origin: avs fill, with the model's results
given: {a2: -91}
run: swaph [a0], a1, ->a2
cases:
- rule: Memory gets the low bytes of SrcR. The old value is zero-extended
  cases:
  - name: the smallest
    given: {a0: 0x63e, a1: 0xd482b54b65ab7fff, memory: {0x63c: eb2f00807468}}
    expect: {a2: 0x8000, memory: {0x63e: ff7f}}
  - name: the largest
    given: {a0: 0x580, a1: 0x3ef78070ec278000, memory: {0x57e: e5e4ff7fcbf9}}
    expect: {a2: 0x7fff, memory: {0x580: 0080}}
  - name: mixed bytes
    given: {a0: 0xaf0, a1: 0xa3e6f3802f3b5a7b, memory: {0xaee: 893a84a5069a}}
    expect: {a2: 0xa584, memory: {0xaf0: 7b5a}}
  - name: zero
    given: {a0: 0x7be, a1: 0x7a136df82d2fffff, memory: {0x7bc: 1aba0000c54d}}
    expect: {a2: 0, memory: {0x7be: ffff}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffe, a1: 0xbaf8f64758b30bf7, memory: {0xffe: d6c8}}
    run: swaph.aqf [a0], a1, ->a2
    expect: {a2: 0xc8d6, memory: {0xffe: f70b}}
  - name: the end of an application's memory
    given: {a0: 0xbfe, a1: 0x60ae37cc1232bf6, ring: 2, memory: {0xbfe: 550f}}
    expect: {a2: 0xf55, memory: {0xbfe: f62b}}
