id: PTO-AVS-BLOCK-CMD-LIFECYCLE-001
summary: "PROGRAM: other commands, ESAVE never executed, ERCOV never executed, XB never executed"
instruction: PROGRAM
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each form runs, with legal operands and in its own kind of bundle
  cases:
  - name: FENTRY
    given: {sp: 0x800, a3: 0x7fee21e105c83f19, memory: {0x7f0: 6688edcc8b26c75b}}
    run: FENTRY [a3 ~ a3], sp!, 0x3280
    expect: {sp: 0xffffffffffffd580, memory: {0x7f8: 193fc805e121ee7f}}
  - name: FEXIT
    given: {sp: 0xffffffffffffcc30, memory: {0x7f0: fb93aa665a04907a 48a4612fcac89361}}
    run: FEXIT [s1 ~ s1], sp!, 0x3bd0
    expect: {sp: 0x800, s1: 0x6193c8ca2f61a448}
  - name: FRET.RA
    given: {sp: 0xfffffffffffff070, memory: {0x7f0: 2e1299c642a21d6e d3c00517c816716e}}
    run: setret 0x480, ->ra; FRET.RA [s2 ~ s2], sp!, 0x1790
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xa00, s2: 0x6e7116c81705c0d3}
  - name: FRET.STK
    given: {sp: 0xffffffffffffb658, memory: {0x7f0: ecb7ee48c9b61a77 b00a}}
    run: FRET.STK [ra ~ ra], sp!, 0x51a8
    expect: {tpc: 0xab0, sp: 0x800, ra: 0xab0}
  - name: MCOPY
    given: {a0: 0x600, a1: 0x407, a2: 3, memory: {0x407: 46b92a5efd4e, 0x600: 7be3c80cb41a}}
    run: MCOPY [a0, a1, a2]
    expect: {memory: {0x600: 46b92a}}
  - name: MSET
    given: {a0: 0x600, a1: 0x407, a2: 3, memory: {0x407: 506eccdcb8bc, 0x600: c92bf40d43f3}}
    run: MSET [a0, a1, a2]
    expect: {memory: {0x600: 070707}}
  - name: HL.QMT
    given: {a0: 0x400, a1: 53, a2: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QMT.es a0, a1, ->a2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 3, x0: 1, x1: 5, x2: 0x4000000000000003, x3: 0x400}
  - name: HL.QPUSH
    given: {a0: 0x400, a1: 41, a2: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPUSH.h a0, a1, ->a2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a2: 2, x0: 3, x1: 41, x2: 1, x3: 0x400}
  - name: HL.QPOP
    given: {a0: 0x400, a1: -91, a2: -91}
    run: |
      addi zero, 0x400, ->x3
      c.movi 5, ->x2
      HL.QMT.i x3, x2, ->zero
      HL.QPUSH x3, x2, ->x2
      HL.QPUSH x3, x2, ->x3
      HL.QPOP.e a0, ->a1, a2
      addi zero, 0x400, ->x3
      HL.QPUSH x3, zero, ->x2
      HL.QPOP x3, ->x1, x0
    expect: {a1: 5, a2: 1, x0: 1, x1: 4, x2: 3, x3: 0x400}
  - name: C.BSTOP
    run: BSTART DIRECT, 0x4f8; C.BSTOP
    expect: {tpc: 0xaf0}
  - name: BSTOP
    run: BSTART DIRECT, 0x4ac; BSTOP
    expect: {tpc: 0xa58}
  - name: L.BSTOP
    run: BSTART DIRECT, 0x4e8; L.BSTOP
    expect: {tpc: 0xad0}
- rule: It is illegal with any operands, in any place and ring, and has no effect
  breaks: command-executable
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: ESAVE, fields of zeros
    run: ESAVE [zero, zero, zero]
  - name: ERCOV, fields of zeros
    run: ERCOV [zero, zero, zero]
  - name: XB, fields of zeros
    run: XB 0, 0
