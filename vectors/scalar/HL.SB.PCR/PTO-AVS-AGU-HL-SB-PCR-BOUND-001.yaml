id: PTO-AVS-AGU-HL-SB-PCR-BOUND-001
summary: "HL.SB.PCR: offsets, crossings, last places"
instruction: HL.SB.PCR
origin: avs fill, with the model's results
run: hl.sb.pcr a0, [0x100]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc00007e8, a0: 0xc8d4124426df7d21, memory: {0x7e4: c5}}
    run: hl.sb.pcr a0, [0xfffffff]
    expect: {memory: {0x7e4: 21}}
  - name: by the smallest
    given: {tpc: 0x400007ac, a0: 0xb737c73760ee62a6, memory: {0x7ac: 6f}}
    run: hl.sb.pcr a0, [-0x10000000]
    expect: {memory: {0x7ac: a6}}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, a0: 0x9f5dc0e7bf9631a8, memory: {0x7bc: 81}}
    run: hl.sb.pcr a0, [0x1af]
    expect: {memory: {0x7bc: a8}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, a0: 0x17f5afb312e78fe1, memory: {0x540: 4b}}
    expect: {memory: {0x540: e1}}
  - name: down across a line
    given: {tpc: 0xe7c, a0: 0x51fbefcad3a7ed57, memory: {0xa7c: 91}}
    run: hl.sb.pcr a0, [-0x100]
    expect: {memory: {0xa7c: 57}}
  - name: up across a page
    given: {tpc: 0x4c00, a0: 0x265ae2da2fe06c08, memory_size: 32768, memory: {0x5000: 05}}
    expect: {memory: {0x5000: 08}}
  - name: down across a page
    given: {tpc: 0xf3fc, a0: 0x8d5d5adde504dc87, memory_size: 65536, memory: {0xeffc: 71}}
    run: hl.sb.pcr a0, [-0x100]
    expect: {memory: {0xeffc: 87}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xa2e2641d32ab9f83, memory: {0xffc: 59}}
    run: hl.sb.pcr a0, [0x3bf]
    expect: {memory: {0xffc: 83}}
  - name: the end of an application's memory
    given: {a0: 0xd0780a91764b43d2, ring: 11, memory: {0xbfc: f7}}
    run: hl.sb.pcr a0, [0x2bf]
    expect: {memory: {0xbfc: d2}}
