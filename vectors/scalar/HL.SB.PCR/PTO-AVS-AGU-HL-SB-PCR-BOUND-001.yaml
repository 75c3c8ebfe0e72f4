id: PTO-AVS-AGU-HL-SB-PCR-BOUND-001
summary: HL.SB.PCR at the limits of its offset and of memory
instruction: HL.SB.PCR
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc0000760, a0: 0xf8c9a204713a1bb5, memory: {0x75c: ad}}
    run: hl.sb.pcr a0, [0xfffffff]
    expect: {memory: {0x75c: b5}}
  - name: by the smallest
    given: {tpc: 0x400009b4, a0: 0x6fa2b1cb7ffd880b, memory: {0x9b4: 7d}}
    run: hl.sb.pcr a0, [-0x10000000]
    expect: {memory: {0x9b4: 0b}}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, a0: 0xd186f715031ca73a, memory: {0x7e0: e9}}
    run: hl.sb.pcr a0, [0x1b8]
    expect: {memory: {0x7e0: 3a}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x5292c326f0644854, memory: {0xffc: 5b}}
    run: hl.sb.pcr a0, [0x3bf]
    expect: {memory: {0xffc: 54}}
  - name: the end of an application's memory
    given: {a0: 0x59851d4205ef6105, ring: 9, memory: {0xbfc: 63}}
    run: hl.sb.pcr a0, [0x2bf]
    expect: {memory: {0xbfc: 05}}
