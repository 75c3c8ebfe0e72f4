id: PTO-AVS-SCALAR-TESTSCALARATOMICDISPATCHEFFECTS-ATOMICITY-001
summary: "PROGRAM: LW.ADD updates, CASD mismatches, SC.D successes, SC.D losses"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a2: 0x804, a5: 0x808}
  cases:
  - name: LW.ADD, the limits, 0 and 0 to 1 and -1
    given: {a0: 0xe3b9d8b900000000, a3: 0x9fbd71dd00000001, a6: 0x652ad47dffffffff, ra: 0x80c, s0: 0xb04426d17fffffff, s2: 0x810, s3: 0x77d9c95580000000, s5: 0x814, s7: 0x818, x0: 0x81c, memory: {0x814: 0100000001000000 01}}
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
    given: {a0: 0xf29c5e3144ec3dea, a3: 0x7b0e806dbb13c215, a7: 0x80c, memory: {0x800: 1641617d1641617d e9be9e82e9be9e82}}
    run: lw.add [sp], a0, ->a1; lw.add [a2], a3, ->a4; lw.add [a5], a0, ->a6; lw.add [a7], a3, ->ra
    expect: {a1: 0x7d614116, a4: 0x7d614116, a6: 0xffffffff829ebee9, ra: 0xffffffff829ebee9, memory: {0x800: 007f4dc22b037538 d3fc8ac7fe80b23d}}
- rule: Memory that differs from SrcR in any bit is read, and left as it is
  cases:
  - name: CASD, a difference only in bit 0 to 8
    given: {sp: 0x800, a0: 0x6b0d0af4eb9077ed, a1: 0x94f2f50b146f8812, a3: 0x808, a5: 0x810, a7: 0x818, s0: 0x820, s2: 0x828, s4: 0x830, s6: 0x838, s8: 0x840, memory: {0x800: ec7790ebf40a0d6b ef7790ebf40a0d6b e97790ebf40a0d6b e57790ebf40a0d6b fd7790ebf40a0d6b cd7790ebf40a0d6b ad7790ebf40a0d6b 6d7790ebf40a0d6b ed7690ebf40a0d6b}}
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
    expect: {a2: 0x6b0d0af4eb9077ec, a4: 0x6b0d0af4eb9077ef, a6: 0x6b0d0af4eb9077e9, ra: 0x6b0d0af4eb9077e5, s1: 0x6b0d0af4eb9077fd, s3: 0x6b0d0af4eb9077cd, s5: 0x6b0d0af4eb9077ad, s7: 0x6b0d0af4eb90776d, x0: 0x6b0d0af4eb9076ed}
- rule: The address and the size of the LR do not matter within its line
  cases:
  - name: SC.D, at byte 56
    given: {a0: 0x818, a1: 0x838, a2: 0x6ccc26d18b37610d}
    run: lr.b [a0], ->zero; sc.d a2, [a1], ->t
    expect: {t: [0], memory: {0x838: 0d61378bd126cc6c}}
- rule: Any write to the line ends its reservation
  cases:
  - name: SC.D, after SD
    given: {tpc: 0xfc, a0: 0xb27229e9cd58f285, a1: 0x7a0, a2: 15, x3: 0x818, memory: {0x818: b514d0777d9a47ff}}
    run: lr.d [x3], ->zero; sd a0, [a1, a2<<3]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x818: 85f258cde92972b2}}
