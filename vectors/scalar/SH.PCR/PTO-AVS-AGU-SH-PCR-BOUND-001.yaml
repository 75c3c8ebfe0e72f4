id: PTO-AVS-AGU-SH-PCR-BOUND-001
summary: SH.PCR at the limits of its offset and of memory
instruction: SH.PCR
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc08e8, a0: 0xc3b38c4b940d4466, memory: {0x8e4: d93b}}
    run: sh.pcr a0, [0xffff]
    expect: {memory: {0x8e4: 6644}}
  - name: by the smallest
    given: {tpc: 0x404f8, a0: 0xa35fe6bc607f83d8, memory: {0x4f8: e9c5}}
    run: sh.pcr a0, [-0x10000]
    expect: {memory: {0x4f8: d883}}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, a0: 0xc3fb27112d671233, memory: {0xae8: 9b92}}
    run: sh.pcr a0, [0x27a]
    expect: {memory: {0xae8: 3312}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xbe6929e8f4d86be9, ring: 1, memory: {0xffc: 49f0}}
    run: sh.pcr a0, [0x3bf]
    expect: {memory: {0xffc: e96b}}
  - name: the end of an application's memory
    given: {a0: 0x616cc381babeba0c, ring: 9, memory: {0xbfc: 93d0}}
    run: sh.pcr a0, [0x2bf]
    expect: {memory: {0xbfc: 0cba}}
