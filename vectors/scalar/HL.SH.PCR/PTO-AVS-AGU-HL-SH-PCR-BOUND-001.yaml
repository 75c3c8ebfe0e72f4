id: PTO-AVS-AGU-HL-SH-PCR-BOUND-001
summary: HL.SH.PCR at the limits of its offset and of memory
instruction: HL.SH.PCR
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc00006ec, a0: 0xe0956afc4e27e2ff, memory: {0x6e8: 2d35}}
    run: hl.sh.pcr a0, [0xfffffff]
    expect: {memory: {0x6e8: ffe2}}
  - name: by the smallest
    given: {tpc: 0x40000838, a0: 0x8d61e48bb44479b7, memory: {0x838: 2fd3}}
    run: hl.sh.pcr a0, [-0x10000000]
    expect: {memory: {0x838: b779}}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, a0: 0xa803a4a154bcde6, memory: {0x860: ff92}}
    run: hl.sh.pcr a0, [0x1d8]
    expect: {memory: {0x860: e6cd}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x107eb9c6719c2d7, memory: {0xffc: e5f6}}
    run: hl.sh.pcr a0, [0x3bf]
    expect: {memory: {0xffc: d7c2}}
  - name: the end of an application's memory
    given: {a0: 0x38fc486a8c3b52ce, ring: 11, memory: {0xbfc: fb54}}
    run: hl.sh.pcr a0, [0x2bf]
    expect: {memory: {0xbfc: ce52}}
