id: PTO-AVS-BLOCK-HL-QMT-DECODE-001
summary: The fixed bits and the fields of HL.QMT
instruction: HL.QMT
origin: avs fill, with the model's results
given: {x3: 3}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 65, a4: 0x400, s4: -91}
    run: |
      HL.QMT.i a4, x3, ->zero
      HL.QPUSH a4, x3, ->zero
      HL.QMT.is a4, a1, ->s4
      HL.QPUSH a4, zero, ->x0
      HL.QPOP a4, ->x1, x2
    expect: {s4: 0x208, x0: 0x4000000000000041, x2: 0x4000000000000000}
  - name: pattern 2
    given: {a3: 0x400, s6: -91, u: [28, 17]}
    run: |
      HL.QMT.i a3, x3, ->zero
      HL.QPUSH a3, x3, ->zero
      HL.QMT.i a3, u#2, ->s6
      HL.QPUSH a3, zero, ->x0
      HL.QPOP a3, ->x1, x2
    expect: {s6: 0x88, x0: 16}
  - name: pattern 3
    given: {s7: -91, x0: 0x400, x2: 92}
    run: |
      HL.QMT.i x0, x3, ->zero
      HL.QPUSH x0, x3, ->zero
      HL.QMT.es x0, x2, ->s7
      HL.QPUSH x0, zero, ->x0
      HL.QPOP x0, ->x1, x2
    expect: {s7: 2, x0: 0x4000000000000002, x2: 0x8000000000000000}
  - name: pattern 4
    given: {s0: 84, x0: -91, t: [24, 25, 0x400]}
    run: |
      HL.QMT.is t#3, x3, ->zero
      HL.QPUSH t#3, x3, ->zero
      HL.QMT.r t#3, s0, ->x0
      HL.QPUSH t#3, zero, ->x0
      HL.QPOP t#3, ->x1, x2
    expect: {x0: 2}
  - name: pattern 5
    given: {a7: 0x400, s4: -91, t: [50]}
    run: |
      HL.QMT.is a7, x3, ->zero
      HL.QPUSH a7, x3, ->zero
      HL.QMT.er a7, t#1, ->s4
      HL.QPUSH a7, zero, ->x0
      HL.QPOP a7, ->x1, x2
    expect: {s4: 3, x0: 2}
  - name: pattern 6
    given: {a2: 81, a6: -91, t: [24, 25, 26, 0x400]}
    run: |
      HL.QMT.i t#4, x3, ->zero
      HL.QPUSH t#4, x3, ->zero
      HL.QMT.ies t#4, a2, ->a6
      HL.QPUSH t#4, zero, ->x0
      HL.QPOP t#4, ->x1, x2
    expect: {a6: 0x288, x0: 0x4000000000000051, x2: 0x4000000000000000}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0x400, a1: 58, a2: -91, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: |
      HL.QMT.is a0, x3, ->zero
      HL.QPUSH a0, x3, ->zero
      HL.QMT.r a0, a1, ->a2
      HL.QPUSH a0, zero, ->x0
      HL.QPOP a0, ->x1, x2
    expect: {a2: 3, x0: 2}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x400, a1: 58, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0431027d001e
  - name: bit 5
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0431027d002e
  - name: bit 6
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0431027d004e
  - name: bit 7
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0431027d008e
  - name: bit 8
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0431027d010e
  - name: bit 9
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0431027d020e
  - name: bit 10
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0431027d040e
  - name: bit 11
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0431027d080e
  - name: bit 12
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0431027d100e
  - name: bit 13
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0431027d200e
  - name: bit 14
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0431027d400e
  - name: bit 15
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0431027d800e
  - name: bit 16
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0431027c000e
  - name: bit 17
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0431027f000e
  - name: bit 18
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x04310279000e
  - name: bit 20
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0431026d000e
  - name: bit 21
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0431025d000e
  - name: bit 22
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0431023d000e
  - name: bit 29
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0431227d000e
  - name: bit 30
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0431427d000e
  - name: bit 45
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x2431027d000e
  - name: bit 46
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x4431027d000e
  - name: bit 47
    run: HL.QMT.is a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x8431027d000e
