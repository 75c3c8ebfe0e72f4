id: PTO-AVS-AGU-HL-LWI-PO-EXEC-001
summary: "HL.LWI.PO: elements, lanes"
instruction: HL.LWI.PO
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x94c, memory: {0x94a: 1d2d00000080a1da}}
    run: hl.lwi.po [a0, 10], ->a1, a2
    expect: {a1: 0xffffffff80000000, a2: 0x974}
  - name: the largest
    given: {a0: 0x9d8, memory: {0x9d6: 9521ffffff7fb836}}
    run: hl.lwi.po [a0, -5], ->a1, a2
    expect: {a1: 0x7fffffff, a2: 0x9c4}
  - name: mixed bytes
    given: {a0: 0x5c4, memory: {0x5c2: 7082f47bd2d2749d}}
    run: hl.lwi.po [a0, -2], ->a1, a2
    expect: {a1: 0xffffffffd2d27bf4, a2: 0x5bc}
  - name: their complement
    given: {a0: 0x534, memory: {0x532: da5d0b842d2d9f5d}}
    run: hl.lwi.po [a0, -7], ->a1, a2
    expect: {a1: 0x2d2d840b, a2: 0x518}
  - name: zero, from address 0
    run: hl.lwi.po [a0, 6], ->a1, a2
    expect: {a1: 0, a2: 24}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a2: 0x644, a5: 0x688, ra: 0x6cc, memory: {0x600: 99d2155f, 0x644: 41c020aa, 0x688: 29ad6db3, 0x6cc: 3386264c}}
    run: hl.lwi.po [sp, -1], ->a0, a1; hl.lwi.po [a2, -15], ->a3, a4; hl.lwi.po [a5, -3], ->a6, a7; hl.lwi.po [ra, 3], ->s0, s1
    expect: {a0: 0x5f15d299, a1: 0x5fc, a3: 0xffffffffaa20c041, a4: 0x608, a6: 0xffffffffb36dad29, a7: 0x67c, s0: 0x4c268633, s1: 0x6d8}
