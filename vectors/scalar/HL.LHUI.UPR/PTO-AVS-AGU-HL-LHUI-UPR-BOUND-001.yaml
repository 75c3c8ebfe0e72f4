id: PTO-AVS-AGU-HL-LHUI-UPR-BOUND-001
summary: HL.LHUI.UPR at the limits of its offset and of memory
instruction: HL.LHUI.UPR
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
run: hl.lhui.upr [a0, -1], ->a1, a2
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x658, memory: {0x658: fd5f}}
    run: hl.lhui.upr [a0, 0], ->a1, a2
    expect: {a1: 0x5ffd, a2: 0x658}
  - name: by -1
    given: {a0: 0x63d, memory: {0x63c: 293c}}
    expect: {a1: 0x3c29, a2: 0x63c}
  - name: by the largest
    given: {a0: 0xffffffffffff0a11, memory: {0xa10: 0771}}
    run: hl.lhui.upr [a0, 0xffff], ->a1, a2
    expect: {a1: 0x7107, a2: 0xa10}
  - name: by the smallest
    given: {a0: 0x10694, memory: {0x694: 7722}}
    run: hl.lhui.upr [a0, -0x10000], ->a1, a2
    expect: {a1: 0x2277, a2: 0x694}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1004, memory: {0xffe: 5b38}}
    run: hl.lhui.upr [a0, -6], ->a1, a2
    expect: {a1: 0x385b, a2: 0xffe}
  - name: the end of an application's memory
    given: {a0: 0xbff, ring: 2, memory: {0xbfe: 35c4}}
    expect: {a1: 0xc435, a2: 0xbfe}
