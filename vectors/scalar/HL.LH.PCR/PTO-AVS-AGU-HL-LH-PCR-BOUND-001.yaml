id: PTO-AVS-AGU-HL-LH-PCR-BOUND-001
summary: HL.LH.PCR at the limits of its offset and of memory
instruction: HL.LH.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc0000940, memory: {0x93c: 414c}}
    run: hl.lh.pcr [0xfffffff], ->a0
    expect: {a0: 0x4c41}
  - name: by the smallest
    given: {tpc: 0x40000490, memory: {0x490: a566}}
    run: hl.lh.pcr [-0x10000000], ->a0
    expect: {a0: 0x66a5}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x5bc: 81cd}}
    run: hl.lh.pcr [0x12f], ->a0
    expect: {a0: 0xffffffffffffcd81}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {ring: 1, memory: {0xffc: 7128}}
    run: hl.lh.pcr [0x3bf], ->a0
    expect: {a0: 0x2871}
  - name: the end of an application's memory
    given: {ring: 10, memory: {0xbfc: 19f2}}
    run: hl.lh.pcr [0x2bf], ->a0
    expect: {a0: 0xfffffffffffff219}
