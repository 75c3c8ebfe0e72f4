id: PTO-AVS-AGU-HL-SB-PR-BOUND-001
summary: HL.SB.PR at the limits of its offset and of memory
instruction: HL.SB.PR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sb.pr a0, [a1, a2], ->a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x898b14a4ad49d64e, a1: 0x5903560032a94163, a2: 0xa6fca9ffcd56c2f5, memory: {0x458: 37}}
    expect: {a3: 0x458, memory: {0x458: 4e}}
  - name: its complement
    given: {a0: 0x692a7bd15fff4dd, a1: 0xa6fca9ffcd56cb64, a2: 0x5903560032a93d0a, memory: {0x86e: 03}}
    expect: {a3: 0x86e, memory: {0x86e: dd}}
  - name: ".sw of a negative word"
    given: {a0: 0x28302ee19fe56cdf, a1: 0x542aa016, a2: 0x397b81c9abd5649b, memory: {0x4b1: df}}
    run: hl.sb.pr a0, [a1, a2.sw], ->a3
    expect: {a3: 0x4b1}
  - name: ".uw of a negative word"
    given: {a0: 0xb9bbc2d88ab98488, a1: 0xffffffff7449aede, a2: 0x5d5c00af8bb6560c, memory: {0x4ea: 43}}
    run: hl.sb.pr a0, [a1, a2.uw], ->a3
    expect: {a3: 0x4ea, memory: {0x4ea: 88}}
  - name: ".neg of a negative word"
    given: {a0: 0x46ce44015649802a, a1: 0x4f4cdd8d8306627b, a2: 0x4f4cdd8d83065cb8, memory: {0x5c3: 69}}
    run: hl.sb.pr a0, [a1, a2.neg], ->a3
    expect: {a3: 0x5c3, memory: {0x5c3: 2a}}
  - name: ".sw of a positive word"
    given: {a0: 0x4c9e777183bd4b46, a1: 0xffffffffb2d0b9ab, a2: 0xd6de749f4d2f4dfa, memory: {0x7a5: e1}}
    run: hl.sb.pr a0, [a1, a2.sw], ->a3
    expect: {a3: 0x7a5, memory: {0x7a5: 46}}
  - name: a page back
    given: {a0: 0x9be0cf6cf59995fc, a1: 0x1751, a2: 0xfffffffffffff000, memory: {0x751: 7d}}
    expect: {a3: 0x751, memory: {0x751: fc}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xf8a095cf612a9f14, a1: 0x1005, a2: -6, memory: {0xfff: 8d}}
    expect: {a3: 0xfff, memory: {0xfff: 14}}
  - name: the end of an application's memory
    given: {a0: 0x14723a4eabffca6a, a1: 0xbfb, a2: 4, ring: 9, memory: {0xbff: 45}}
    expect: {a3: 0xbff, memory: {0xbff: 6a}}
