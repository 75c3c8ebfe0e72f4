id: PTO-AVS-AGU-HL-LHI-UPR-EXEC-001
summary: "HL.LHI.UPR: elements, lanes"
instruction: HL.LHI.UPR
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91, a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x512, memory: {0x502: 5ad8008075bd}}
    run: hl.lhi.upr [a0, -14], ->a1, a2
    expect: {a1: 0xffffffffffff8000, a2: 0x504}
  - name: the largest
    given: {a0: 0x668, memory: {0x664: 4aeaff7fa80d}}
    run: hl.lhi.upr [a0, -2], ->a1, a2
    expect: {a1: 0x7fff, a2: 0x666}
  - name: mixed bytes
    given: {a0: 0x813, memory: {0x806: c1372ce76f55}}
    run: hl.lhi.upr [a0, -11], ->a1, a2
    expect: {a1: 0xffffffffffffe72c, a2: 0x808}
  - name: their complement
    given: {a0: 0x552, memory: {0x55e: d16cd318afb5}}
    run: hl.lhi.upr [a0, 14], ->a1, a2
    expect: {a1: 0x18d3, a2: 0x560}
  - name: zero, from address 0
    given: {a0: 8}
    run: hl.lhi.upr [a0, -8], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x609, a2: 0x62f, a5: 0x646, ra: 0x661, s2: 0x67a, s5: 0x6ab, s8: 0x6d6, memory: {0x600: c5cc, 0x622: d985, 0x644: fbc1, 0x666: a53e, 0x688: d972, 0x6aa: 0777, 0x6cc: 8ffb}}
    run: |
      hl.lhi.upr [sp, -9], ->a0, a1
      hl.lhi.upr [a2, -13], ->a3, a4
      hl.lhi.upr [a5, -2], ->a6, a7
      hl.lhi.upr [ra, 5], ->s0, s1
      hl.lhi.upr [s2, 14], ->s3, s4
      hl.lhi.upr [s5, -1], ->s6, s7
      hl.lhi.upr [s8, -10], ->x0, x1
    expect: {a0: 0xffffffffffffccc5, a1: 0x600, a3: 0xffffffffffff85d9, a4: 0x622, a6: 0xffffffffffffc1fb, a7: 0x644, s0: 0x3ea5, s1: 0x666, s3: 0x72d9, s4: 0x688, s6: 0x7707, s7: 0x6aa, x0: 0xfffffffffffffb8f, x1: 0x6cc}
  - name: at byte 14
    given: {sp: 0x6e3, memory: {0x6ee: bfa3}}
    run: hl.lhi.upr [sp, 11], ->a0, a1
    expect: {a0: 0xffffffffffffa3bf, a1: 0x6ee}
