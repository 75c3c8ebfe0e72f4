id: PTO-AVS-AGU-HL-LHUIP-U-EXEC-001
summary: "HL.LHUIP.U: elements, lanes"
instruction: HL.LHUIP.U
origin: avs fill, with the model's results
run: hl.lhuip.u [a0, 14], ->a1, a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91, a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x499, memory: {0x4a6: 23420080ff7f8d2b}}
    run: hl.lhuip.u [a0, 15], ->a1, a2
    expect: {a1: 0x8000, a2: 0x7fff}
  - name: the largest
    given: {a0: 0x590, memory: {0x596: b155ff7f018084a2}}
    run: hl.lhuip.u [a0, 8], ->a1, a2
    expect: {a1: 0x7fff, a2: 0x8001}
  - name: mixed bytes
    given: {a0: 0x47a, memory: {0x486: bb92e4cb1b34b442}}
    expect: {a1: 0xcbe4, a2: 0x341b}
  - name: their complement
    given: {a0: 0x64e, memory: {0x65a: e62f1b34e4cb4e84}}
    expect: {a1: 0x341b, a2: 0xcbe4}
  - name: zero, from address 0
    given: {a0: 6}
    run: hl.lhuip.u [a0, -6], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x60a, a2: 0x62c, a5: 0x63b, ra: 0x672, s2: 0x681, s5: 0x6b8, s8: 0x6cb, memory: {0x600: 9f7109a0, 0x622: d3807327, 0x644: dd9fdb45, 0x666: 3b2f1deb, 0x688: 8d8a7b2b, 0x6aa: 29a3f1d3, 0x6cc: 8d33554c}}
    run: |
      hl.lhuip.u [sp, -10], ->a0, a1
      hl.lhuip.u [a2, -10], ->a3, a4
      hl.lhuip.u [a5, 9], ->a6, a7
      hl.lhuip.u [ra, -12], ->s0, s1
      hl.lhuip.u [s2, 7], ->s3, s4
      hl.lhuip.u [s5, -14], ->s6, s7
      hl.lhuip.u [s8, 1], ->x0, x1
    expect: {a0: 0x719f, a1: 0xa009, a3: 0x80d3, a4: 0x2773, a6: 0x9fdd, a7: 0x45db, s0: 0x2f3b, s1: 0xeb1d, s3: 0x8a8d, s4: 0x2b7b, s6: 0xa329, s7: 0xd3f1, x0: 0x338d, x1: 0x4c55}
  - name: at byte 14
    given: {sp: 0x6df, memory: {0x6ee: 8da7b59b}}
    run: hl.lhuip.u [sp, 15], ->a0, a1
    expect: {a0: 0xa78d, a1: 0x9bb5}
