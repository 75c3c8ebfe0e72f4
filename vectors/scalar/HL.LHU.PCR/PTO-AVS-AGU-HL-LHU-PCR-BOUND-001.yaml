id: PTO-AVS-AGU-HL-LHU-PCR-BOUND-001
summary: HL.LHU.PCR at the limits of its offset and of memory
instruction: HL.LHU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc0000a30, memory: {0xa2c: 17be}}
    run: hl.lhu.pcr [0xfffffff], ->a0
    expect: {a0: 0xbe17}
  - name: by the smallest
    given: {tpc: 0x40000654, memory: {0x654: 4f6c}}
    run: hl.lhu.pcr [-0x10000000], ->a0
    expect: {a0: 0x6c4f}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x4c0: 6939}}
    run: hl.lhu.pcr [240], ->a0
    expect: {a0: 0x3969}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {ring: 1, memory: {0xffc: d55a}}
    run: hl.lhu.pcr [0x3bf], ->a0
    expect: {a0: 0x5ad5}
  - name: the end of an application's memory
    given: {ring: 2, memory: {0xbfc: 1f51}}
    run: hl.lhu.pcr [0x2bf], ->a0
    expect: {a0: 0x511f}
