id: PTO-AVS-AGU-LWU-PCR-BOUND-001
summary: "LWU.PCR: offsets, crossings, last places"
instruction: LWU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: lwu.pcr [0x100], ->a0
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc09fc, memory: {0x9f8: 55a62c38}}
    run: lwu.pcr [0xffff], ->a0
    expect: {a0: 0x382ca655}
  - name: by the smallest
    given: {tpc: 0x40698, memory: {0x698: 4d6cb603}}
    run: lwu.pcr [-0x10000], ->a0
    expect: {a0: 0x3b66c4d}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x600: e959c049}}
    run: lwu.pcr [0x140], ->a0
    expect: {a0: 0x49c059e9}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, memory: {0x540: 0fe16d9a}}
    expect: {a0: 0x9a6de10f}
  - name: down across a line
    given: {tpc: 0xe7c, memory: {0xa7c: 35dc9ffd}}
    run: lwu.pcr [-0x100], ->a0
    expect: {a0: 0xfd9fdc35}
  - name: up across a page
    given: {tpc: 0x4c00, memory_size: 32768, memory: {0x5000: ffada8cd}}
    expect: {a0: 0xcda8adff}
  - name: down across a page
    given: {tpc: 0xf3fc, memory_size: 65536, memory: {0xeffc: a7e9c362}}
    run: lwu.pcr [-0x100], ->a0
    expect: {a0: 0x62c3e9a7}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {ring: 1, memory: {0xffc: e5ac6142}}
    run: lwu.pcr [0x3bf], ->a0
    expect: {a0: 0x4261ace5}
  - name: the end of an application's memory
    given: {ring: 2, memory: {0xbfc: b18d15bf}}
    run: lwu.pcr [0x2bf], ->a0
    expect: {a0: 0xbf158db1}
