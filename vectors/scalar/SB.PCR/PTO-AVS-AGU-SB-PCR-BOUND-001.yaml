id: PTO-AVS-AGU-SB-PCR-BOUND-001
summary: "SB.PCR: offsets, crossings, last places"
instruction: SB.PCR
origin: avs fill, with the model's results
run: sb.pcr a0, [0x100]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc0a20, a0: 0x3e9e1202e9f80a3, memory: {0xa1c: 01}}
    run: sb.pcr a0, [0xffff]
    expect: {memory: {0xa1c: a3}}
  - name: by the smallest
    given: {tpc: 0x40a00, a0: 0x7f67434222e92c77, memory: {0xa00: cf}}
    run: sb.pcr a0, [-0x10000]
    expect: {memory: {0xa00: 77}}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, a0: 0x117ed1571ce91e7a, memory: {0xaa4: 01}}
    run: sb.pcr a0, [0x269]
    expect: {memory: {0xaa4: 7a}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, a0: 0x3636477e55d48be, memory: {0x540: 83}}
    expect: {memory: {0x540: be}}
  - name: down across a line
    given: {tpc: 0xe7c, a0: 0x6803b03b43505648, memory: {0xa7c: 67}}
    run: sb.pcr a0, [-0x100]
    expect: {memory: {0xa7c: 48}}
  - name: up across a page
    given: {tpc: 0x4c00, a0: 0x1056b1ab09d63206, memory_size: 32768, memory: {0x5000: 99}}
    expect: {memory: {0x5000: 06}}
  - name: down across a page
    given: {tpc: 0xf3fc, a0: 0xfc5a4519653c67b2, memory_size: 65536, memory: {0xeffc: 19}}
    run: sb.pcr a0, [-0x100]
    expect: {memory: {0xeffc: b2}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xbfbca4aaf4b6a332, ring: 1, memory: {0xffc: d1}}
    run: sb.pcr a0, [0x3bf]
    expect: {memory: {0xffc: 32}}
  - name: the end of an application's memory
    given: {a0: 0x47ab4ca9e3f9e7c7, ring: 15, memory: {0xbfc: 8b}}
    run: sb.pcr a0, [0x2bf]
    expect: {memory: {0xbfc: c7}}
