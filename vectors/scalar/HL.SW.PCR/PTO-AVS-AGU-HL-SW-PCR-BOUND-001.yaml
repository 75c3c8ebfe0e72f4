id: PTO-AVS-AGU-HL-SW-PCR-BOUND-001
summary: HL.SW.PCR at the limits of its offset and of memory
instruction: HL.SW.PCR
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc0000470, a0: 0x340ba6caef45196d, memory: {0x46c: 47c3d674}}
    run: hl.sw.pcr a0, [0xfffffff]
    expect: {memory: {0x46c: 6d1945ef}}
  - name: by the smallest
    given: {tpc: 0x40000960, a0: 0x87a204750f72c6b, memory: {0x960: 5bb556cf}}
    run: hl.sw.pcr a0, [-0x10000000]
    expect: {memory: {0x960: 6b2cf750}}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, a0: 0xd7b8864b017c09fd, memory: {0x528: 9dddf0f1}}
    run: hl.sw.pcr a0, [0x10a]
    expect: {memory: {0x528: fd097c01}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xdd97cddc86e2e084, memory: {0xffc: 2ff44d30}}
    run: hl.sw.pcr a0, [0x3bf]
    expect: {memory: {0xffc: 84e0e286}}
  - name: the end of an application's memory
    given: {a0: 0xc67340a27bd87483, ring: 4, memory: {0xbfc: e169a394}}
    run: hl.sw.pcr a0, [0x2bf]
    expect: {memory: {0xbfc: 8374d87b}}
