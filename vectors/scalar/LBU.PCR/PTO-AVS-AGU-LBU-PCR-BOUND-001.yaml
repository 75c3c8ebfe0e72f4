id: PTO-AVS-AGU-LBU-PCR-BOUND-001
summary: "LBU.PCR: offsets, crossings, last places"
instruction: LBU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: lbu.pcr [0x100], ->a0
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc0638, memory: {0x634: 3f}}
    run: lbu.pcr [0xffff], ->a0
    expect: {a0: 63}
  - name: by the smallest
    given: {tpc: 0x4083c, memory: {0x83c: 33}}
    run: lbu.pcr [-0x10000], ->a0
    expect: {a0: 51}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x5b0: 89}}
    run: lbu.pcr [0x12c], ->a0
    expect: {a0: 0x89}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, memory: {0x540: 85}}
    expect: {a0: 0x85}
  - name: down across a line
    given: {tpc: 0xe7c, memory: {0xa7c: b5}}
    run: lbu.pcr [-0x100], ->a0
    expect: {a0: 0xb5}
  - name: up across a page
    given: {tpc: 0x4c00, memory_size: 32768, memory: {0x5000: a5}}
    expect: {a0: 0xa5}
  - name: down across a page
    given: {tpc: 0xf3fc, memory_size: 65536, memory: {0xeffc: 3d}}
    run: lbu.pcr [-0x100], ->a0
    expect: {a0: 61}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {ring: 1, memory: {0xffc: 2b}}
    run: lbu.pcr [0x3bf], ->a0
    expect: {a0: 43}
  - name: the end of an application's memory
    given: {ring: 3, memory: {0xbfc: 5b}}
    run: lbu.pcr [0x2bf], ->a0
    expect: {a0: 91}
