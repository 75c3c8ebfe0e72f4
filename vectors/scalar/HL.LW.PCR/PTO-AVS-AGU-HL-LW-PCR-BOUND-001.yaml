id: PTO-AVS-AGU-HL-LW-PCR-BOUND-001
summary: HL.LW.PCR at the limits of its offset and of memory
instruction: HL.LW.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc0000660, memory: {0x65c: 478cb5d0}}
    run: hl.lw.pcr [0xfffffff], ->a0
    expect: {a0: 0xffffffffd0b58c47}
  - name: by the smallest
    given: {tpc: 0x40000524, memory: {0x524: 6bc39c7d}}
    run: hl.lw.pcr [-0x10000000], ->a0
    expect: {a0: 0x7d9cc36b}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x8ec: 89edacd3}}
    run: hl.lw.pcr [0x1fb], ->a0
    expect: {a0: 0xffffffffd3aced89}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {memory: {0xffc: 8bce3fd2}}
    run: hl.lw.pcr [0x3bf], ->a0
    expect: {a0: 0xffffffffd23fce8b}
  - name: the end of an application's memory
    given: {ring: 2, memory: {0xbfc: d152df07}}
    run: hl.lw.pcr [0x2bf], ->a0
    expect: {a0: 0x7df52d1}
