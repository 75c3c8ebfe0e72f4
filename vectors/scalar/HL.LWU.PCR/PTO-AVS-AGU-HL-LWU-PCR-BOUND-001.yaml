id: PTO-AVS-AGU-HL-LWU-PCR-BOUND-001
summary: HL.LWU.PCR at the limits of its offset and of memory
instruction: HL.LWU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xffffffffc0000a8c, memory: {0xa88: e9e6bda2}}
    run: hl.lwu.pcr [0xfffffff], ->a0
    expect: {a0: 0xa2bde6e9}
  - name: by the smallest
    given: {tpc: 0x40000650, memory: {0x650: c3cb84c2}}
    run: hl.lwu.pcr [-0x10000000], ->a0
    expect: {a0: 0xc284cbc3}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, memory: {0x948: 575e69d9}}
    run: hl.lwu.pcr [0x212], ->a0
    expect: {a0: 0xd9695e57}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {ring: 1, memory: {0xffc: 2d68fc87}}
    run: hl.lwu.pcr [0x3bf], ->a0
    expect: {a0: 0x87fc682d}
  - name: the end of an application's memory
    given: {ring: 15, memory: {0xbfc: 71dc1644}}
    run: hl.lwu.pcr [0x2bf], ->a0
    expect: {a0: 0x4416dc71}
