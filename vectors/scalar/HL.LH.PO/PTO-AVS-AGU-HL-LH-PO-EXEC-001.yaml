id: PTO-AVS-AGU-HL-LH-PO-EXEC-001
summary: "HL.LH.PO: elements, lanes"
instruction: HL.LH.PO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.lh.po [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x69a, a1: -10, memory: {0x698: c47c0080c3e9}}
    expect: {a2: 0xffffffffffff8000, a3: 0x690}
  - name: the largest
    given: {a0: 0x684, a1: 8, memory: {0x682: 9fe0ff7f1c28}}
    expect: {a2: 0x7fff, a3: 0x68c}
  - name: mixed bytes
    given: {a0: 0x9b2, a1: -7, memory: {0x9b0: e72b5ad0ae6d}}
    expect: {a2: 0xffffffffffffd05a, a3: 0x9ab}
  - name: their complement
    given: {a0: 0x886, a1: 10, memory: {0x884: b9b0a52f186b}}
    expect: {a2: 0x2fa5, a3: 0x890}
  - name: zero, from address 0
    given: {a1: -9}
    expect: {a2: 0, a3: -9}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a0: 1, a3: 0x622, a4: 14, a7: 0x644, ra: -3, s2: 0x666, s3: 10, s6: 0x688, s7: -6, memory: {0x600: ad47, 0x622: 6bf1, 0x644: 0f9e, 0x666: a9, 0x688: d55f}}
    run: hl.lh.po [sp, a0], ->a1, a2; hl.lh.po [a3, a4], ->a5, a6; hl.lh.po [a7, ra], ->s0, s1; hl.lh.po [s2, s3], ->s4, s5; hl.lh.po [s6, s7], ->s8, x0
    expect: {a1: 0x47ad, a2: 0x601, a5: 0xfffffffffffff16b, a6: 0x630, s0: 0xffffffffffff9e0f, s1: 0x641, s4: 0xa9, s5: 0x670, s8: 0x5fd5, x0: 0x682}
  - name: at byte 10 to 14
    given: {sp: 0x6aa, a0: -9, a3: 0x6cc, a4: 10, a7: 0x6ee, ra: 13, memory: {0x6aa: 817a, 0x6cc: 4f77, 0x6ee: 8124}}
    run: hl.lh.po [sp, a0], ->a1, a2; hl.lh.po [a3, a4], ->a5, a6; hl.lh.po [a7, ra], ->s0, s1
    expect: {a1: 0x7a81, a2: 0x6a1, a5: 0x774f, a6: 0x6d6, s0: 0x2481, s1: 0x6fb}
