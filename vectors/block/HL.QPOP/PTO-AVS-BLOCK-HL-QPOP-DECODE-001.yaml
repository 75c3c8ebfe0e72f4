id: PTO-AVS-BLOCK-HL-QPOP-DECODE-001
summary: The fixed bits and the fields of HL.QPOP
instruction: HL.QPOP
origin: avs fill, with the model's results
given: {x3: 3}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: -91, a5: 0x400, s8: -91}
    run: |
      HL.QMT.i a5, x3, ->zero
      HL.QPUSH a5, x3, ->zero
      HL.QPOP a5, ->a3, s8
      HL.QPUSH a5, zero, ->x0
      HL.QPOP a5, ->x1, x2
    expect: {a3: 3, s8: 0, x0: 2}
  - name: pattern 2
    given: {a1: -91, a2: -91, u: [0x400]}
    run: |
      HL.QMT.i u#1, x3, ->zero
      HL.QPUSH u#1, x3, ->zero
      HL.QPOP.r u#1, ->a1, a2
      HL.QPUSH u#1, zero, ->x0
      HL.QPOP u#1, ->x1, x2
    expect: {a1: 3, a2: 0, x0: 2}
  - name: pattern 3
    given: {s0: 0x400, s2: -91}
    run: |
      HL.QMT.i s0, x3, ->zero
      HL.QPUSH s0, x3, ->zero
      HL.QPOP.r s0, ->discard24, s2
      HL.QPUSH s0, zero, ->x0
      HL.QPOP s0, ->x1, x2
    expect: {s2: 0, x0: 2}
  - name: pattern 4
    given: {s0: -91, s7: 0x400}
    run: |
      HL.QMT.i s7, x3, ->zero
      HL.QPUSH s7, x3, ->zero
      HL.QPOP.e s7, ->s0, u
      HL.QPUSH s7, zero, ->x0
      HL.QPOP s7, ->x1, x2
    expect: {s0: 3, x0: 2, u: [0]}
  - name: pattern 5
    given: {s0: -91, x0: -91, u: [0x400]}
    run: |
      HL.QMT.i u#1, x3, ->zero
      HL.QPUSH u#1, x3, ->zero
      HL.QPOP.e u#1, ->x0, s0
      HL.QPUSH u#1, zero, ->x0
      HL.QPOP u#1, ->x1, x2
    expect: {s0: 0, x0: 2}
  - name: pattern 6
    given: {sp: 0x400, s5: -91}
    run: |
      HL.QMT.i sp, x3, ->zero
      HL.QPUSH sp, x3, ->zero
      HL.QPOP.er sp, ->u, s5
      HL.QPUSH sp, zero, ->x0
      HL.QPOP sp, ->x1, x2
    expect: {s5: 0, x0: 2, u: [3]}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0x400, a1: -91, a2: -91, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: |
      HL.QMT.i a0, x3, ->zero
      HL.QPUSH a0, x3, ->zero
      HL.QPOP.er a0, ->a1, a2
      HL.QPUSH a0, zero, ->x0
      HL.QPOP a0, ->x1, x2
    expect: {a1: 3, a2: 0, x0: 2}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x400, a1: -91, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x060121fd201e
  - name: bit 5
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x060121fd202e
  - name: bit 6
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x060121fd204e
  - name: bit 7
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x060121fd208e
  - name: bit 8
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x060121fd210e
  - name: bit 9
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x060121fd220e
  - name: bit 10
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x060121fd240e
  - name: bit 16
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x060121fc200e
  - name: bit 17
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x060121ff200e
  - name: bit 18
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x060121f9200e
  - name: bit 20
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x060121ed200e
  - name: bit 22
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x060121bd200e
  - name: bit 28
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x060131fd200e
  - name: bit 29
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x060101fd200e
  - name: bit 30
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x060161fd200e
  - name: bit 36
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x061121fd200e
  - name: bit 37
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x062121fd200e
  - name: bit 38
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x064121fd200e
  - name: bit 39
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x068121fd200e
  - name: bit 40
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x070121fd200e
  - name: bit 43
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0e0121fd200e
  - name: bit 44
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x160121fd200e
  - name: bit 45
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x260121fd200e
  - name: bit 46
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x460121fd200e
  - name: bit 47
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x860121fd200e
