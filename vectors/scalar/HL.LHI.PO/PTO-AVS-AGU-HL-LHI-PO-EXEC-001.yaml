id: PTO-AVS-AGU-HL-LHI-PO-EXEC-001
summary: "HL.LHI.PO: elements, lanes"
instruction: HL.LHI.PO
origin: avs fill, with the model's results
run: hl.lhi.po [a0, 13], ->a1, a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91, a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x686, memory: {0x684: a9b1008043c8}}
    run: hl.lhi.po [a0, 9], ->a1, a2
    expect: {a1: 0xffffffffffff8000, a2: 0x698}
  - name: the largest
    given: {a0: 0x5aa, memory: {0x5a8: 7927ff7f9f19}}
    expect: {a1: 0x7fff, a2: 0x5c4}
  - name: mixed bytes
    given: {a0: 0xa20, memory: {0xa1e: 0db3adcc0d4c}}
    expect: {a1: 0xffffffffffffccad, a2: 0xa3a}
  - name: their complement
    given: {a0: 0xaaa, memory: {0xaa8: 4bf05233afd1}}
    run: hl.lhi.po [a0, -14], ->a1, a2
    expect: {a1: 0x3352, a2: 0xa8e}
  - name: zero, from address 0
    run: hl.lhi.po [a0, 10], ->a1, a2
    expect: {a1: 0, a2: 20}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a2: 0x622, a5: 0x644, ra: 0x666, s2: 0x688, s5: 0x6aa, s8: 0x6cc, memory: {0x600: 936b, 0x622: 7307, 0x644: 43f3, 0x666: 6552, 0x688: 758b, 0x6aa: d5e0, 0x6cc: 81d0}}
    run: |
      hl.lhi.po [sp, -6], ->a0, a1
      hl.lhi.po [a2, -7], ->a3, a4
      hl.lhi.po [a5, 10], ->a6, a7
      hl.lhi.po [ra, 4], ->s0, s1
      hl.lhi.po [s2, 12], ->s3, s4
      hl.lhi.po [s5, -14], ->s6, s7
      hl.lhi.po [s8, -2], ->x0, x1
    expect: {a0: 0x6b93, a1: 0x5f4, a3: 0x773, a4: 0x614, a6: 0xfffffffffffff343, a7: 0x658, s0: 0x5265, s1: 0x66e, s3: 0xffffffffffff8b75, s4: 0x6a0, s6: 0xffffffffffffe0d5, s7: 0x68e, x0: 0xffffffffffffd081, x1: 0x6c8}
  - name: at byte 14
    given: {sp: 0x6ee, memory: {0x6ee: 7b47}}
    run: hl.lhi.po [sp, -4], ->a0, a1
    expect: {a0: 0x477b, a1: 0x6e6}
