id: PTO-AVS-SCALAR-TESTSCALARATOMICS-ATOMICITY-001
summary: "PROGRAM: LW.ADD updates, CASD mismatches, SC.D successes, SC.D losses"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a2: 0x804, a5: 0x808}
  cases:
  - name: LW.ADD, the limits, 0 and 0 to 1 and -1
    given: {a0: 0xbec8920900000000, a3: 0x8eafb05700000001, a6: 0x672c15c9ffffffff, ra: 0x80c, s0: 0xbc0137a17fffffff, s2: 0x810, s3: 0x67dc596d80000000, s5: 0x814, s7: 0x818, x0: 0x81c, memory: {0x814: 0100000001000000 01}}
    run: |
      lw.add [sp], a0, ->a1
      lw.add [a2], a3, ->a4
      lw.add [a5], a6, ->a7
      lw.add [ra], s0, ->s1
      lw.add [s2], s3, ->s4
      lw.add [s5], a0, ->s6
      lw.add [s7], a3, ->s8
      lw.add [x0], a6, ->x1
    expect: {s6: 1, s8: 1, x1: 1, memory: {0x804: 01000000ffffffff ffffff7f00000080 0100000002000000 00}}
  - name: LW.ADD, mixed bits, positive and one value to negative and its complement
    given: {a0: 0x938dad5559be873c, a3: 0x195befdba64178c3, a7: 0x80c, memory: {0x800: 0713717407137174 f8ec8e8bf8ec8e8b}}
    run: lw.add [sp], a0, ->a1; lw.add [a2], a3, ->a4; lw.add [a5], a0, ->a6; lw.add [a7], a3, ->ra
    expect: {a1: 0x74711307, a4: 0x74711307, a6: 0xffffffff8b8eecf8, ra: 0xffffffff8b8eecf8, memory: {0x800: 439a2fceca8bb21a 34744de5bb65d031}}
- rule: Memory that differs from SrcR in any bit is read, and left as it is
  cases:
  - name: CASD, a difference only in bit 0 to 8
    given: {sp: 0x800, a0: 0x5e7f4748b7c25234, a1: 0xa180b8b7483dadcb, a3: 0x808, a5: 0x810, a7: 0x818, s0: 0x820, s2: 0x828, s4: 0x830, s6: 0x838, s8: 0x840, memory: {0x800: 3552c2b748477f5e 3652c2b748477f5e 3052c2b748477f5e 3c52c2b748477f5e 2452c2b748477f5e 1452c2b748477f5e 7452c2b748477f5e b452c2b748477f5e 3453c2b748477f5e}}
    run: |
      casd [sp], a0, a1, ->a2
      casd [a3], a0, a1, ->a4
      casd [a5], a0, a1, ->a6
      casd [a7], a0, a1, ->ra
      casd [s0], a0, a1, ->s1
      casd [s2], a0, a1, ->s3
      casd [s4], a0, a1, ->s5
      casd [s6], a0, a1, ->s7
      casd [s8], a0, a1, ->x0
    expect: {a2: 0x5e7f4748b7c25235, a4: 0x5e7f4748b7c25236, a6: 0x5e7f4748b7c25230, ra: 0x5e7f4748b7c2523c, s1: 0x5e7f4748b7c25224, s3: 0x5e7f4748b7c25214, s5: 0x5e7f4748b7c25274, s7: 0x5e7f4748b7c252b4, x0: 0x5e7f4748b7c25334}
- rule: The address and the size of the LR do not matter within its line
  cases:
  - name: SC.D, at byte 56
    given: {a0: 0x818, a1: 0x838, a2: 0x440d895532c0870c}
    run: lr.b [a0], ->zero; sc.d a2, [a1], ->t
    expect: {t: [0], memory: {0x838: 0c87c03255890d44}}
- rule: Any write to the line ends its reservation
  cases:
  - name: SC.D, after SD
    given: {tpc: 0xfc, a0: 0xf0c41c506a69646, a1: 0x800, a2: 3, x3: 0x818, memory: {0x818: 91f5f9c29688d85d}}
    run: lr.d [x3], ->zero; sd a0, [a1, a2<<3]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x818: 4696a606c5410c0f}}
