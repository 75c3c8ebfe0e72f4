id: PTO-AVS-AGU-HL-LWIP-BOUND-001
summary: HL.LWIP at the limits of its offset and of memory
instruction: HL.LWIP
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x878, memory: {0x878: 814be2d6dfda2109}}
    run: hl.lwip [a0, 0], ->a1, a2
    expect: {a1: 0xffffffffd6e24b81, a2: 0x921dadf}
  - name: by -1
    given: {a0: 0x870, memory: {0x86c: bfa45fedcb0af7ff}}
    run: hl.lwip [a0, -1], ->a1, a2
    expect: {a1: 0xffffffffed5fa4bf, a2: 0xfffffffffff70acb}
  - name: by the largest
    given: {a0: 0xfffffffffffc0770, memory: {0x76c: b1a88083e5ec447b}}
    run: hl.lwip [a0, 0xffff], ->a1, a2
    expect: {a1: 0xffffffff8380a8b1, a2: 0x7b44ece5}
  - name: by the smallest
    given: {a0: 0x408c0, memory: {0x8c0: 7dc96d45db5b6744}}
    run: hl.lwip [a0, -0x10000], ->a1, a2
    expect: {a1: 0x456dc97d, a2: 0x44675bdb}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfc4, ring: 1, memory: {0xff8: 571b902bc711316c}}
    run: hl.lwip [a0, 13], ->a1, a2
    expect: {a1: 0x2b901b57, a2: 0x6c3111c7}
  - name: the end of an application's memory
    given: {a0: 0xc30, ring: 14, memory: {0xbf8: 49dfdf825381a5}}
    run: hl.lwip [a0, -14], ->a1, a2
    expect: {a1: 0xffffffff82dfdf49, a2: 0xa58153}
