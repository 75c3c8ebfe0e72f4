id: PTO-AVS-AGU-LH-PCR-BOUND-001
summary: "LH.PCR: offsets, crossings, last places"
instruction: LH.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: lh.pcr [0x100], ->a0
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc0abc, memory: {0xab8: 0dd8}}
    run: lh.pcr [0xffff], ->a0
    expect: {a0: 0xffffffffffffd80d}
  - name: by the smallest
    given: {tpc: 0x4044c, memory: {0x44c: c788}}
    run: lh.pcr [-0x10000], ->a0
    expect: {a0: 0xffffffffffff88c7}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0xa04: edf5}}
    run: lh.pcr [0x241], ->a0
    expect: {a0: 0xfffffffffffff5ed}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, memory: {0x540: 553a}}
    expect: {a0: 0x3a55}
  - name: down across a line
    given: {tpc: 0xe7c, memory: {0xa7c: fbe7}}
    run: lh.pcr [-0x100], ->a0
    expect: {a0: 0xffffffffffffe7fb}
  - name: up across a page
    given: {tpc: 0x4c00, memory_size: 32768, memory: {0x5000: f39e}}
    expect: {a0: 0xffffffffffff9ef3}
  - name: down across a page
    given: {tpc: 0xf3fc, memory_size: 65536, memory: {0xeffc: c9d1}}
    run: lh.pcr [-0x100], ->a0
    expect: {a0: 0xffffffffffffd1c9}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {ring: 1, memory: {0xffc: d971}}
    run: lh.pcr [0x3bf], ->a0
    expect: {a0: 0x71d9}
  - name: the end of an application's memory
    given: {ring: 2, memory: {0xbfc: 07c8}}
    run: lh.pcr [0x2bf], ->a0
    expect: {a0: 0xffffffffffffc807}
