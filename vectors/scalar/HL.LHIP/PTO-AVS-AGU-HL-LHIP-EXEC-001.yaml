id: PTO-AVS-AGU-HL-LHIP-EXEC-001
summary: "HL.LHIP: elements, lanes"
instruction: HL.LHIP
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91, a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x614, memory: {0x622: 06d90080ff7f805b}}
    run: hl.lhip [a0, 8], ->a1, a2
    expect: {a1: 0xffffffffffff8000, a2: 0x7fff}
  - name: the largest
    given: {a0: 0xa5a, memory: {0xa5e: 15edff7f0180b4c7}}
    run: hl.lhip [a0, 3], ->a1, a2
    expect: {a1: 0x7fff, a2: 0xffffffffffff8001}
  - name: mixed bytes
    given: {a0: 0x838, memory: {0x824: 2ee786d0792fde4d}}
    run: hl.lhip [a0, -9], ->a1, a2
    expect: {a1: 0xffffffffffffd086, a2: 0x2f79}
  - name: their complement
    given: {a0: 0x484, memory: {0x496: 7264792f86d030c7}}
    run: hl.lhip [a0, 10], ->a1, a2
    expect: {a1: 0x2f79, a2: 0xffffffffffffd086}
  - name: zero, from address 0
    given: {a0: -14}
    run: hl.lhip [a0, 7], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x5ec, a2: 0x608, a5: 0x65e, ra: 0x654, s2: 0x692, s5: 0x6a4, s8: 0x6dc, memory: {0x600: eb76c16e, 0x622: f1330d09, 0x644: d1924364, 0x666: 99350d7d, 0x688: 8926cf54, 0x6aa: f5470f85, 0x6cc: 635ce39e}}
    run: |
      hl.lhip [sp, 10], ->a0, a1
      hl.lhip [a2, 13], ->a3, a4
      hl.lhip [a5, -13], ->a6, a7
      hl.lhip [ra, 9], ->s0, s1
      hl.lhip [s2, -5], ->s3, s4
      hl.lhip [s5, 3], ->s6, s7
      hl.lhip [s8, -8], ->x0, x1
    expect: {a0: 0x76eb, a1: 0x6ec1, a3: 0x33f1, a4: 0x90d, a6: 0xffffffffffff92d1, a7: 0x6443, s0: 0x3599, s1: 0x7d0d, s3: 0x2689, s4: 0x54cf, s6: 0x47f5, s7: 0xffffffffffff850f, x0: 0x5c63, x1: 0xffffffffffff9ee3}
  - name: at byte 14
    given: {sp: 0x704, memory: {0x6ee: d5780f49}}
    run: hl.lhip [sp, -11], ->a0, a1
    expect: {a0: 0x78d5, a1: 0x490f}
