id: PTO-AVS-AGU-HL-LB-PCR-BOUND-001
summary: HL.LB.PCR at the limits of its offset and of memory
instruction: HL.LB.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc000058c, memory: {0x588: ef}}
    run: hl.lb.pcr [0xfffffff], ->a0
    expect: {a0: -17}
  - name: by the smallest
    given: {tpc: 0x4000093c, memory: {0x93c: 77}}
    run: hl.lb.pcr [-0x10000000], ->a0
    expect: {a0: 119}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0xa0c: 87}}
    run: hl.lb.pcr [0x243], ->a0
    expect: {a0: -121}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {ring: 1, memory: {0xffc: dd}}
    run: hl.lb.pcr [0x3bf], ->a0
    expect: {a0: -35}
  - name: the end of an application's memory
    given: {ring: 9, memory: {0xbfc: 6b}}
    run: hl.lb.pcr [0x2bf], ->a0
    expect: {a0: 107}
