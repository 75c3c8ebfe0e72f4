id: PTO-AVS-AGU-HL-LW-PCR-BOUND-001
summary: "HL.LW.PCR: offsets, crossings, last places"
instruction: HL.LW.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: hl.lw.pcr [0x100], ->a0
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc0000578, memory: {0x574: 3f945e7f}}
    run: hl.lw.pcr [0xfffffff], ->a0
    expect: {a0: 0x7f5e943f}
  - name: by the smallest
    given: {tpc: 0x40000a30, memory: {0xa30: 9b2f00e2}}
    run: hl.lw.pcr [-0x10000000], ->a0
    expect: {a0: 0xffffffffe2002f9b}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x618: 5bbbe2f7}}
    run: hl.lw.pcr [0x146], ->a0
    expect: {a0: 0xfffffffff7e2bb5b}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, memory: {0x540: 3f091ee7}}
    expect: {a0: 0xffffffffe71e093f}
  - name: down across a line
    given: {tpc: 0xe7c, memory: {0xa7c: 83c3b833}}
    run: hl.lw.pcr [-0x100], ->a0
    expect: {a0: 0x33b8c383}
  - name: up across a page
    given: {tpc: 0x4c00, memory_size: 32768, memory: {0x5000: 5b70018a}}
    expect: {a0: 0xffffffff8a01705b}
  - name: down across a page
    given: {tpc: 0xf3fc, memory_size: 65536, memory: {0xeffc: 4df1d967}}
    run: hl.lw.pcr [-0x100], ->a0
    expect: {a0: 0x67d9f14d}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {memory: {0xffc: 41b0d2d3}}
    run: hl.lw.pcr [0x3bf], ->a0
    expect: {a0: 0xffffffffd3d2b041}
  - name: the end of an application's memory
    given: {ring: 7, memory: {0xbfc: d1001424}}
    run: hl.lw.pcr [0x2bf], ->a0
    expect: {a0: 0x241400d1}
