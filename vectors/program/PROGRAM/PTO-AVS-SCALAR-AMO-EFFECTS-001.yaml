id: PTO-AVS-SCALAR-AMO-EFFECTS-001
summary: "PROGRAM: LW.ADD updates, CASD mismatches, SC.D successes, SC.D losses"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: Memory gets the operation's result at its own width
  given: {sp: 0x800, a2: 0x804, a5: 0x808}
  cases:
  - name: LW.ADD, the limits, 0 and 0 to 1 and -1
    given: {a0: 0x9234817100000000, a3: 0xd494697300000001, a6: 0x72e4af5ffffffff, ra: 0x80c, s0: 0xdfe5c0157fffffff, s2: 0x810, s3: 0x7970e0a380000000, s5: 0x814, s7: 0x818, x0: 0x81c, memory: {0x814: 0100000001000000 01}}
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
    given: {a0: 0xf4b1e45b68dcee31, a3: 0x463522cb972311ce, a7: 0x80c, memory: {0x800: a9e60057a9e60057 5619ffa85619ffa8}}
    run: lw.add [sp], a0, ->a1; lw.add [a2], a3, ->a4; lw.add [a5], a0, ->a6; lw.add [a7], a3, ->ra
    expect: {a1: 0x5700e6a9, a4: 0x5700e6a9, a6: 0xffffffffa8ff1956, ra: 0xffffffffa8ff1956, memory: {0x800: dad4ddbf77f823ee 8707dc11242b2240}}
- rule: Memory that differs from SrcR in any bit is read, and left as it is
  cases:
  - name: CASD, a difference only in bit 0 to 8
    given: {sp: 0x800, a0: 0x5cf59400506de383, a1: 0xa30a6bffaf921c7c, a3: 0x808, a5: 0x810, a7: 0x818, s0: 0x820, s2: 0x828, s4: 0x830, s6: 0x838, s8: 0x840, memory: {0x800: 82e36d500094f55c 81e36d500094f55c 87e36d500094f55c 8be36d500094f55c 93e36d500094f55c a3e36d500094f55c c3e36d500094f55c 03e36d500094f55c 83e26d500094f55c}}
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
    expect: {a2: 0x5cf59400506de382, a4: 0x5cf59400506de381, a6: 0x5cf59400506de387, ra: 0x5cf59400506de38b, s1: 0x5cf59400506de393, s3: 0x5cf59400506de3a3, s5: 0x5cf59400506de3c3, s7: 0x5cf59400506de303, x0: 0x5cf59400506de283}
- rule: The address and the size of the LR do not matter within its line
  cases:
  - name: SC.D, at byte 56
    given: {a0: 0x818, a1: 0x838, a2: 0xd428ce9af2f1137c}
    run: lr.b [a0], ->zero; sc.d a2, [a1], ->t
    expect: {t: [0], memory: {0x838: 7c13f1f29ace28d4}}
- rule: Any write to the line ends its reservation
  cases:
  - name: SC.D, after SD
    given: {tpc: 0xfc, a0: 0xf3d4086d941861cc, a1: 0x820, a2: 3, x3: 0x818, memory: {0x838: 4341689ebaed747d}}
    run: lr.d [x3], ->zero; sd a0, [a1, a2<<3]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x838: cc6118946d08d4f3}}
