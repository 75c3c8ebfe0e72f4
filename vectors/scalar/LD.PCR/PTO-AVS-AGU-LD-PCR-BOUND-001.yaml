id: PTO-AVS-AGU-LD-PCR-BOUND-001
summary: "LD.PCR: offsets, crossings, last places"
instruction: LD.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: ld.pcr [0x100], ->a0
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc0aec, memory: {0xae8: 67dcf3a1704ab240}}
    run: ld.pcr [0xffff], ->a0
    expect: {a0: 0x40b24a70a1f3dc67}
  - name: by the smallest
    given: {tpc: 0x40958, memory: {0x958: f101044403f34a15}}
    run: ld.pcr [-0x10000], ->a0
    expect: {a0: 0x154af303440401f1}
- rule: The base is TPC, rounded down to 4
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x470: e9c4ed83fb296120}}
    run: ld.pcr [220], ->a0
    expect: {a0: 0x206129fb83edc4e9}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {tpc: 0x140, memory: {0x540: 09f0b2f952d94d3c}}
    expect: {a0: 0x3c4dd952f9b2f009}
  - name: down across a line
    given: {tpc: 0xe78, memory: {0xa78: 2debf46f6869fd8d}}
    run: ld.pcr [-0x100], ->a0
    expect: {a0: 0x8dfd69686ff4eb2d}
  - name: up across a page
    given: {tpc: 0x4c00, memory_size: 32768, memory: {0x5000: 3fbd2b23b29e9a86}}
    expect: {a0: 0x869a9eb2232bbd3f}
  - name: down across a page
    given: {tpc: 0xf3f8, memory_size: 65536, memory: {0xeff8: 1f62812079b4561e}}
    run: ld.pcr [-0x100], ->a0
    expect: {a0: 0x1e56b4792081621f}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {ring: 1, memory: {0xff8: a916d42587a90428}}
    run: ld.pcr [0x3be], ->a0
    expect: {a0: 0x2804a98725d416a9}
  - name: the end of an application's memory
    given: {ring: 15, memory: {0xbf8: 1b080759e7bee559}}
    run: ld.pcr [0x2be], ->a0
    expect: {a0: 0x59e5bee75907081b}
