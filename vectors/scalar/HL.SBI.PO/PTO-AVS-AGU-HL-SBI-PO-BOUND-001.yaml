id: PTO-AVS-AGU-HL-SBI-PO-BOUND-001
summary: HL.SBI.PO at the limits of its offset and of memory
instruction: HL.SBI.PO
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xad5bd506191202ba, a1: 0x9af, memory: {0x9af: c5}}
    run: hl.sbi.po a0, [a1, 0], ->a2
    expect: {a2: 0x9af, memory: {0x9af: ba}}
  - name: by -1
    given: {a0: 0xd14bf93fd33c9ce4, a1: 0x670, memory: {0x670: 69}}
    run: hl.sbi.po a0, [a1, -1], ->a2
    expect: {a2: 0x66f, memory: {0x670: e4}}
  - name: by the largest
    given: {a0: 0xa627e7e35681c7ec, a1: 0x6bd, memory: {0x6bd: bb}}
    run: hl.sbi.po a0, [a1, 0xffff], ->a2
    expect: {a2: 0x106bc, memory: {0x6bd: ec}}
  - name: by the smallest
    given: {a0: 0x8bd27f5b55283013, a1: 0xa1b, memory: {0xa1b: 5f}}
    run: hl.sbi.po a0, [a1, -0x10000], ->a2
    expect: {a2: 0xffffffffffff0a1b, memory: {0xa1b: 13}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x2c07254b50eaf172, a1: 0xfff, memory: {0xfff: ed}}
    run: hl.sbi.po a0, [a1, 6], ->a2
    expect: {a2: 0x1005, memory: {0xfff: 72}}
  - name: the end of an application's memory
    given: {a0: 0x65aea0d99279c068, a1: 0xbff, ring: 2, memory: {0xbff: 63}}
    run: hl.sbi.po a0, [a1, -6], ->a2
    expect: {a2: 0xbf9, memory: {0xbff: 68}}
