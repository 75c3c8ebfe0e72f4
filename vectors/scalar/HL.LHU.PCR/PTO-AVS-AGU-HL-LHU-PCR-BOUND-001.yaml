id: PTO-AVS-AGU-HL-LHU-PCR-BOUND-001
summary: "HL.LHU.PCR: offsets, crossings, last places"
instruction: HL.LHU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: hl.lhu.pcr [0x100], ->a0
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc0000948, memory: {0x944: 8b1f}}
    run: hl.lhu.pcr [0xfffffff], ->a0
    expect: {a0: 0x1f8b}
  - name: by the smallest
    given: {tpc: 0x40000678, memory: {0x678: 7b2d}}
    run: hl.lhu.pcr [-0x10000000], ->a0
    expect: {a0: 0x2d7b}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x5a0: 8f57}}
    run: hl.lhu.pcr [0x128], ->a0
    expect: {a0: 0x578f}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, memory: {0x540: 01b4}}
    expect: {a0: 0xb401}
  - name: down across a line
    given: {tpc: 0xe7c, memory: {0xa7c: 41d2}}
    run: hl.lhu.pcr [-0x100], ->a0
    expect: {a0: 0xd241}
  - name: up across a page
    given: {tpc: 0x4c00, memory_size: 32768, memory: {0x5000: 8d5a}}
    expect: {a0: 0x5a8d}
  - name: down across a page
    given: {tpc: 0xf3fc, memory_size: 65536, memory: {0xeffc: 774c}}
    run: hl.lhu.pcr [-0x100], ->a0
    expect: {a0: 0x4c77}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {memory: {0xffc: 0163}}
    run: hl.lhu.pcr [0x3bf], ->a0
    expect: {a0: 0x6301}
  - name: the end of an application's memory
    given: {ring: 2, memory: {0xbfc: 2b27}}
    run: hl.lhu.pcr [0x2bf], ->a0
    expect: {a0: 0x272b}
