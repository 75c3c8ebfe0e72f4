id: PTO-AVS-AGU-HL-LHI-UPO-EXEC-001
summary: "HL.LHI.UPO: elements, lanes"
instruction: HL.LHI.UPO
origin: avs fill, with the model's results
run: hl.lhi.upo [a0, 7], ->a1, a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91, a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x660, memory: {0x65e: a00600802b27}}
    run: hl.lhi.upo [a0, -14], ->a1, a2
    expect: {a1: 0xffffffffffff8000, a2: 0x652}
  - name: the largest
    given: {a0: 0x5c0, memory: {0x5be: 91bbff7f5eb4}}
    run: hl.lhi.upo [a0, -4], ->a1, a2
    expect: {a1: 0x7fff, a2: 0x5bc}
  - name: mixed bytes
    given: {a0: 0x510, memory: {0x50e: 0713a0c10765}}
    expect: {a1: 0xffffffffffffc1a0, a2: 0x517}
  - name: their complement
    given: {a0: 0x792, memory: {0x790: 4dca5f3ebad8}}
    expect: {a1: 0x3e5f, a2: 0x799}
  - name: zero, from address 0
    run: hl.lhi.upo [a0, 12], ->a1, a2
    expect: {a1: 0, a2: 12}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a2: 0x622, a5: 0x644, ra: 0x666, s2: 0x688, s5: 0x6aa, s8: 0x6cc, memory: {0x600: 3920, 0x622: c9c8, 0x644: 3158, 0x666: dffc, 0x688: 33dd, 0x6aa: 11a0, 0x6cc: 0f56}}
    run: |
      hl.lhi.upo [sp, 10], ->a0, a1
      hl.lhi.upo [a2, 4], ->a3, a4
      hl.lhi.upo [a5, -1], ->a6, a7
      hl.lhi.upo [ra, -11], ->s0, s1
      hl.lhi.upo [s2, -15], ->s3, s4
      hl.lhi.upo [s5, 9], ->s6, s7
      hl.lhi.upo [s8, 4], ->x0, x1
    expect: {a0: 0x2039, a1: 0x60a, a3: 0xffffffffffffc8c9, a4: 0x626, a6: 0x5831, a7: 0x643, s0: 0xfffffffffffffcdf, s1: 0x65b, s3: 0xffffffffffffdd33, s4: 0x679, s6: 0xffffffffffffa011, s7: 0x6b3, x0: 0x560f, x1: 0x6d0}
  - name: at byte 14
    given: {sp: 0x6ee, memory: {0x6ee: 9ddb}}
    run: hl.lhi.upo [sp, -1], ->a0, a1
    expect: {a0: 0xffffffffffffdb9d, a1: 0x6ed}
