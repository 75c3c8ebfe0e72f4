id: PTO-AVS-AGU-HL-LDI-PR-BOUND-001
summary: HL.LDI.PR at the limits of its offset and of memory
instruction: HL.LDI.PR
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x858, memory: {0x858: 2930dc654c90a04a}}
    run: hl.ldi.pr [a0, 0], ->a1, a2
    expect: {a1: 0x4aa0904c65dc3029, a2: 0x858}
  - name: by -1
    given: {a0: 0xac0, memory: {0xab8: 8df2ffa8d7dceb1d}}
    run: hl.ldi.pr [a0, -1], ->a1, a2
    expect: {a1: 0x1debdcd7a8fff28d, a2: 0xab8}
  - name: by the largest
    given: {a0: 0xfffffffffff80ad0, memory: {0xac8: 3b75f7c58da720f4}}
    run: hl.ldi.pr [a0, 0xffff], ->a1, a2
    expect: {a1: 0xf420a78dc5f7753b, a2: 0xac8}
  - name: by the smallest
    given: {a0: 0x804a8, memory: {0x4a8: 751c922fb528b062}}
    run: hl.ldi.pr [a0, -0x10000], ->a1, a2
    expect: {a1: 0x62b028b52f921c75, a2: 0x4a8}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1030, memory: {0xff8: f3c1dfb9825e6bb3}}
    run: hl.ldi.pr [a0, -7], ->a1, a2
    expect: {a1: 0xb36b5e82b9dfc1f3, a2: 0xff8}
  - name: the end of an application's memory
    given: {a0: 0xbe0, ring: 2, memory: {0xbf8: 2d8fde80275066bb}}
    run: hl.ldi.pr [a0, 3], ->a1, a2
    expect: {a1: 0xbb66502780de8f2d, a2: 0xbf8}
