id: PTO-AVS-AGU-HL-LBU-PCR-BOUND-001
summary: "HL.LBU.PCR: offsets, crossings, last places"
instruction: HL.LBU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: hl.lbu.pcr [0x100], ->a0
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc00005f8, memory: {0x5f4: d5}}
    run: hl.lbu.pcr [0xfffffff], ->a0
    expect: {a0: 0xd5}
  - name: by the smallest
    given: {tpc: 0x40000774, memory: {0x774: ef}}
    run: hl.lbu.pcr [-0x10000000], ->a0
    expect: {a0: 0xef}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x4b0: ed}}
    run: hl.lbu.pcr [236], ->a0
    expect: {a0: 0xed}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, memory: {0x540: 49}}
    expect: {a0: 73}
  - name: down across a line
    given: {tpc: 0xe7c, memory: {0xa7c: 31}}
    run: hl.lbu.pcr [-0x100], ->a0
    expect: {a0: 49}
  - name: up across a page
    given: {tpc: 0x4c00, memory_size: 32768, memory: {0x5000: 53}}
    expect: {a0: 83}
  - name: down across a page
    given: {tpc: 0xf3fc, memory_size: 65536, memory: {0xeffc: 2d}}
    run: hl.lbu.pcr [-0x100], ->a0
    expect: {a0: 45}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {ring: 1, memory: {0xffc: 2f}}
    run: hl.lbu.pcr [0x3bf], ->a0
    expect: {a0: 47}
  - name: the end of an application's memory
    given: {ring: 10, memory: {0xbfc: 61}}
    run: hl.lbu.pcr [0x2bf], ->a0
    expect: {a0: 97}
