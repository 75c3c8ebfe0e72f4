id: PTO-AVS-BLOCK-MCOPY-OVERLAP-001
summary: MCOPY refuses ranges that overlap
instruction: MCOPY
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Ranges that share a byte are illegal, and nothing is copied
  run: MCOPY [a0, a1, a2]
  expect: {fault: IllegalInstruction}
  cases:
  - name: 0 apart
    given: {a0: 0x400, a1: 0x400, a2: 12, memory: {0x400: 98ec577795c3804b 5e50fb24a2}}
  - name: 1 apart
    given: {a0: 0x401, a1: 0x400, a2: 12, memory: {0x400: 6f504ca4ce2d1a5b 67030cd383}}
  - name: "-1 apart"
    given: {a0: 0x3ff, a1: 0x400, a2: 12, memory: {0x400: 2120bf288483cd8b 7bfd4309e1}}
  - name: 11 apart
    given: {a0: 0x40b, a1: 0x400, a2: 12, memory: {0x400: 856ed58177cf58ba ed6e6a251d}}
  - name: "-11 apart"
    given: {a0: 0x3f5, a1: 0x400, a2: 12, memory: {0x400: 4ee71dadc9161677 dd9e0b2fb7}}
  - name: which outranks a page fault
    given: {a0: 0x1000, a1: 0x1001, a2: 2}
  - name: by a length over 32 bits
    given: {a0: 0x600, a1: 0x400, a2: 0x100000001, memory: {0x400: 03bc}}
- rule: Ranges that only touch do not overlap
  given: {a1: 0x400}
  run: MCOPY [a0, a1, a2]
  cases:
  - name: 12 apart
    given: {a0: 0x40c, a2: 12, memory: {0x400: af5b69d9af2037a1 2c2bda58a1}}
    expect: {memory: {0x40c: af5b69d9af2037a1 2c2bda58}}
  - name: "-12 apart"
    given: {a0: 0x3f4, a2: 12, memory: {0x400: f1a1cc47fcb896b9 9b2179dcc8}}
    expect: {memory: {0x3f4: f1a1cc47fcb896b9 9b2179dc}}
  - name: no bytes at one address
    given: {a0: 0x400, memory: {0x400: ce}}
    expect: {}
