id: PTO-AVS-AGU-SB-PCR-BOUND-001
summary: SB.PCR at the limits of its offset and of memory
instruction: SB.PCR
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc0978, a0: 0xab018b7f8016fe21, memory: {0x974: 5d}}
    run: sb.pcr a0, [0xffff]
    expect: {memory: {0x974: 21}}
  - name: by the smallest
    given: {tpc: 0x40448, a0: 0x3e4b0b0ce971f844, memory: {0x448: 5d}}
    run: sb.pcr a0, [-0x10000]
    expect: {memory: {0x448: 44}}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, a0: 0xcf49e2778c0a0c29, memory: {0x8dc: ef}}
    run: sb.pcr a0, [0x1f7]
    expect: {memory: {0x8dc: 29}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x50094d4a13c9553d, ring: 1, memory: {0xffc: 7d}}
    run: sb.pcr a0, [0x3bf]
    expect: {memory: {0xffc: 3d}}
  - name: the end of an application's memory
    given: {a0: 0x2373c8a3b3fa05d9, ring: 12, memory: {0xbfc: d3}}
    run: sb.pcr a0, [0x2bf]
    expect: {memory: {0xbfc: d9}}
