id: PTO-AVS-AGU-HL-LWU-PCR-BOUND-001
summary: "HL.LWU.PCR: offsets, crossings, last places"
instruction: HL.LWU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: hl.lwu.pcr [0x100], ->a0
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc00007a4, memory: {0x7a0: 53b147c3}}
    run: hl.lwu.pcr [0xfffffff], ->a0
    expect: {a0: 0xc347b153}
  - name: by the smallest
    given: {tpc: 0x40000648, memory: {0x648: 930155b8}}
    run: hl.lwu.pcr [-0x10000000], ->a0
    expect: {a0: 0xb8550193}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x448: 37e14ec6}}
    run: hl.lwu.pcr [210], ->a0
    expect: {a0: 0xc64ee137}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, memory: {0x540: 3b014773}}
    expect: {a0: 0x7347013b}
  - name: down across a line
    given: {tpc: 0xe7c, memory: {0xa7c: 17c13a49}}
    run: hl.lwu.pcr [-0x100], ->a0
    expect: {a0: 0x493ac117}
  - name: up across a page
    given: {tpc: 0x4c00, memory_size: 32768, memory: {0x5000: 7166eb8a}}
    expect: {a0: 0x8aeb6671}
  - name: down across a page
    given: {tpc: 0xf3fc, memory_size: 65536, memory: {0xeffc: c1031cc1}}
    run: hl.lwu.pcr [-0x100], ->a0
    expect: {a0: 0xc11c03c1}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {memory: {0xffc: b3d61450}}
    run: hl.lwu.pcr [0x3bf], ->a0
    expect: {a0: 0x5014d6b3}
  - name: the end of an application's memory
    given: {ring: 6, memory: {0xbfc: 311b70c9}}
    run: hl.lwu.pcr [0x2bf], ->a0
    expect: {a0: 0xc9701b31}
