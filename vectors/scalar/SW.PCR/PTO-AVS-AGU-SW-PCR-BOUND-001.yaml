id: PTO-AVS-AGU-SW-PCR-BOUND-001
summary: "SW.PCR: offsets, crossings, last places"
instruction: SW.PCR
origin: avs fill, with the model's results
run: sw.pcr a0, [0x100]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc0988, a0: 0x76586db2eef1b5a5, memory: {0x984: cf1b8a5e}}
    run: sw.pcr a0, [0xffff]
    expect: {memory: {0x984: a5b5f1ee}}
  - name: by the smallest
    given: {tpc: 0x409e8, a0: 0xcef439ddb4c4f06, memory: {0x9e8: c9940014}}
    run: sw.pcr a0, [-0x10000]
    expect: {memory: {0x9e8: 064f4cdb}}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, a0: 0xd2f39194e7d9f8b4, memory: {0x5e8: 75e594b2}}
    run: sw.pcr a0, [0x13a]
    expect: {memory: {0x5e8: b4f8d9e7}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, a0: 0x5acbc4677384eaa4, memory: {0x540: 63cb886d}}
    expect: {memory: {0x540: a4ea8473}}
  - name: down across a line
    given: {tpc: 0xe7c, a0: 0x4bc54f28e738f2d9, memory: {0xa7c: 47d1c116}}
    run: sw.pcr a0, [-0x100]
    expect: {memory: {0xa7c: d9f238e7}}
  - name: up across a page
    given: {tpc: 0x4c00, a0: 0xe3358963e9313d03, memory_size: 32768, memory: {0x5000: 47eefbe8}}
    expect: {memory: {0x5000: 033d31e9}}
  - name: down across a page
    given: {tpc: 0xf3fc, a0: 0x98ba20c8e2afa438, memory_size: 65536, memory: {0xeffc: bbebc6b2}}
    run: sw.pcr a0, [-0x100]
    expect: {memory: {0xeffc: 38a4afe2}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x47f819885adeb596, memory: {0xffc: 37047075}}
    run: sw.pcr a0, [0x3bf]
    expect: {memory: {0xffc: 96b5de5a}}
  - name: the end of an application's memory
    given: {a0: 0x4cc4fec0f7224624, ring: 10, memory: {0xbfc: 9f2a17de}}
    run: sw.pcr a0, [0x2bf]
    expect: {memory: {0xbfc: 244622f7}}
