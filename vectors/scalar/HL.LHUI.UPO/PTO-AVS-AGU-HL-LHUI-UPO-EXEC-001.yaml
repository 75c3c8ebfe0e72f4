id: PTO-AVS-AGU-HL-LHUI-UPO-EXEC-001
summary: "HL.LHUI.UPO: elements, lanes"
instruction: HL.LHUI.UPO
origin: avs fill, with the model's results
run: hl.lhui.upo [a0, 12], ->a1, a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91, a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x500, memory: {0x4fe: 969f00805287}}
    run: hl.lhui.upo [a0, 9], ->a1, a2
    expect: {a1: 0x8000, a2: 0x509}
  - name: the largest
    given: {a0: 0x6c6, memory: {0x6c4: 85d3ff7fa0a6}}
    run: hl.lhui.upo [a0, -2], ->a1, a2
    expect: {a1: 0x7fff, a2: 0x6c4}
  - name: mixed bytes
    given: {a0: 0x67a, memory: {0x678: 053c57c0ce35}}
    expect: {a1: 0xc057, a2: 0x686}
  - name: their complement
    given: {a0: 0x5e8, memory: {0x5e6: c40ca83f0bd1}}
    run: hl.lhui.upo [a0, -3], ->a1, a2
    expect: {a1: 0x3fa8, a2: 0x5e5}
  - name: zero, from address 0
    expect: {a1: 0, a2: 12}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a2: 0x622, a5: 0x644, ra: 0x666, s2: 0x688, s5: 0x6aa, s8: 0x6cc, memory: {0x600: 47ff, 0x622: 4b84, 0x644: 8d86, 0x666: 35bf, 0x688: c502, 0x6aa: 13b7, 0x6cc: 3bd7}}
    run: |
      hl.lhui.upo [sp, -14], ->a0, a1
      hl.lhui.upo [a2, -14], ->a3, a4
      hl.lhui.upo [a5, 2], ->a6, a7
      hl.lhui.upo [ra, -6], ->s0, s1
      hl.lhui.upo [s2, -8], ->s3, s4
      hl.lhui.upo [s5, -7], ->s6, s7
      hl.lhui.upo [s8, -4], ->x0, x1
    expect: {a0: 0xff47, a1: 0x5f2, a3: 0x844b, a4: 0x614, a6: 0x868d, a7: 0x646, s0: 0xbf35, s1: 0x660, s3: 0x2c5, s4: 0x680, s6: 0xb713, s7: 0x6a3, x0: 0xd73b, x1: 0x6c8}
  - name: at byte 14
    given: {sp: 0x6ee, memory: {0x6ee: 2110}}
    run: hl.lhui.upo [sp, -11], ->a0, a1
    expect: {a0: 0x1021, a1: 0x6e3}
