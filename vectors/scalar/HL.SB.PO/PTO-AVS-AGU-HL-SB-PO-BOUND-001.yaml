id: PTO-AVS-AGU-HL-SB-PO-BOUND-001
summary: HL.SB.PO at the limits of its offset and of memory
instruction: HL.SB.PO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sb.po a0, [a1, a2], ->a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x9625bcf3af50c89, a1: 0x714, a2: 0x51500614fea7f910, memory: {0x714: bd}}
    expect: {a3: 0x51500614fea80024, memory: {0x714: 89}}
  - name: its complement
    given: {a0: 0x5a9a2dcc42db8847, a1: 0x466, a2: 0xaeaff9eb015806ef, memory: {0x466: 61}}
    expect: {a3: 0xaeaff9eb01580b55, memory: {0x466: 47}}
  - name: ".sw of a negative word"
    given: {a0: 0x2d8e0ac5ee576f57, a1: 0x4b4, a2: 0x458f4eebb2efe51a, memory: {0x4b4: df}}
    run: hl.sb.po a0, [a1, a2.sw], ->a3
    expect: {a3: 0xffffffffb2efe9ce, memory: {0x4b4: 57}}
  - name: ".uw of a negative word"
    given: {a0: 0x80c6bd2cd890cda, a1: 0x846, a2: 0x6c78188baaa61f10, memory: {0x846: 45}}
    run: hl.sb.po a0, [a1, a2.uw], ->a3
    expect: {a3: 0xaaa62756, memory: {0x846: da}}
  - name: ".neg of a negative word"
    given: {a0: 0xdd6c08838f75c813, a1: 0x9af, a2: 0x5dcc11cd8492b318, memory: {0x9af: a9}}
    run: hl.sb.po a0, [a1, a2.neg], ->a3
    expect: {a3: 0xa233ee327b6d5697, memory: {0x9af: 13}}
  - name: ".sw of a positive word"
    given: {a0: 0x782d1605d69b03a3, a1: 0x7a2, a2: 0x9b0ca3216853b692, memory: {0x7a2: d3}}
    run: hl.sb.po a0, [a1, a2.sw], ->a3
    expect: {a3: 0x6853be34, memory: {0x7a2: a3}}
  - name: a page back
    given: {a0: 0x81ef685845e31445, a1: 0x727, a2: 0xfffffffffffff000, memory: {0x727: 8b}}
    expect: {a3: 0xfffffffffffff727, memory: {0x727: 45}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffd0599d75608792, a1: 0xfff, a2: -15, ring: 1, memory: {0xfff: 3f}}
    expect: {a3: 0xff0, memory: {0xfff: 92}}
  - name: the end of an application's memory
    given: {a0: 0x4df8cf5f4f3136c, a1: 0xbff, a2: 2, ring: 2, memory: {0xbff: 0b}}
    expect: {a3: 0xc01, memory: {0xbff: 6c}}
