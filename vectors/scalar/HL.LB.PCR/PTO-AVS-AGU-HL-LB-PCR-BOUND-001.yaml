id: PTO-AVS-AGU-HL-LB-PCR-BOUND-001
summary: "HL.LB.PCR: offsets, crossings, last places"
instruction: HL.LB.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: hl.lb.pcr [0x100], ->a0
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc0000900, memory: {0x8fc: 6f}}
    run: hl.lb.pcr [0xfffffff], ->a0
    expect: {a0: 111}
  - name: by the smallest
    given: {tpc: 0x40000644, memory: {0x644: 55}}
    run: hl.lb.pcr [-0x10000000], ->a0
    expect: {a0: 85}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x844: 11}}
    run: hl.lb.pcr [0x1d1], ->a0
    expect: {a0: 17}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, memory: {0x540: 37}}
    expect: {a0: 55}
  - name: down across a line
    given: {tpc: 0xe7c, memory: {0xa7c: 47}}
    run: hl.lb.pcr [-0x100], ->a0
    expect: {a0: 71}
  - name: up across a page
    given: {tpc: 0x4c00, memory_size: 32768, memory: {0x5000: ad}}
    expect: {a0: -83}
  - name: down across a page
    given: {tpc: 0xf3fc, memory_size: 65536, memory: {0xeffc: 09}}
    run: hl.lb.pcr [-0x100], ->a0
    expect: {a0: 9}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {memory: {0xffc: 4f}}
    run: hl.lb.pcr [0x3bf], ->a0
    expect: {a0: 79}
  - name: the end of an application's memory
    given: {ring: 11, memory: {0xbfc: 2b}}
    run: hl.lb.pcr [0x2bf], ->a0
    expect: {a0: 43}
