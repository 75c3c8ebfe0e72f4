id: PTO-AVS-BLOCK-HL-QPUSH-DECODE-001
summary: The fixed bits and the fields of HL.QPUSH
instruction: HL.QPUSH
origin: avs fill, with the model's results
given: {x3: 3}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {sp: -91, t: [24, 25, 11], u: [28, 29, 0x400]}
    run: |
      HL.QMT.i u#3, x3, ->zero
      HL.QPUSH u#3, x3, ->zero
      HL.QPUSH.he u#3, t#3, ->sp
      HL.QPUSH u#3, zero, ->x0
      HL.QPOP u#3, ->x1, x2
    expect: {sp: 1, x1: 11, x2: 2}
  - name: pattern 2
    given: {s3: 0x400, s5: 55, x2: -91}
    run: |
      HL.QMT.i s3, x3, ->zero
      HL.QPUSH s3, x3, ->zero
      HL.QPUSH.r s3, s5, ->x2
      HL.QPUSH s3, zero, ->x0
      HL.QPOP s3, ->x1, x2
    expect: {x1: 3, x2: 2}
  - name: pattern 3
    given: {a3: 0x400, s4: 46, s6: -91}
    run: |
      HL.QMT.i a3, x3, ->zero
      HL.QPUSH a3, x3, ->zero
      HL.QPUSH.r a3, s4, ->s6
      HL.QPUSH a3, zero, ->x0
      HL.QPOP a3, ->x1, x2
    expect: {s6: 1, x1: 3, x2: 2}
  - name: pattern 4
    given: {a1: 0x400, a7: 68}
    run: |
      HL.QMT.i a1, x3, ->zero
      HL.QPUSH a1, x3, ->zero
      HL.QPUSH.he a1, a7, ->u
      HL.QPUSH a1, zero, ->x0
      HL.QPOP a1, ->x1, x2
    expect: {x1: 68, x2: 2, u: [1]}
  - name: pattern 5
    given: {s0: -91, s5: 0x400, x1: 45}
    run: |
      HL.QMT.i s5, x3, ->zero
      HL.QPUSH s5, x3, ->zero
      HL.QPUSH.hr s5, x1, ->s0
      HL.QPUSH s5, zero, ->x0
      HL.QPOP s5, ->x1, x2
    expect: {s0: 1, x2: 2}
  - name: pattern 6
    given: {a4: 18, s1: -91, t: [24, 0x400]}
    run: |
      HL.QMT.i t#2, x3, ->zero
      HL.QPUSH t#2, x3, ->zero
      HL.QPUSH.e t#2, a4, ->s1
      HL.QPUSH t#2, zero, ->x0
      HL.QPOP t#2, ->x1, x2
    expect: {s1: 1, x1: 3, x2: 2}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: 0x400, a1: 16, a2: -91, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: |
      HL.QMT.i a0, x3, ->zero
      HL.QPUSH a0, x3, ->zero
      HL.QPUSH.e a0, a1, ->a2
      HL.QPUSH a0, zero, ->x0
      HL.QPOP a0, ->x1, x2
    expect: {a2: 1, x1: 3, x2: 2}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x400, a1: 16, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0231127d001e
  - name: bit 5
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0231127d002e
  - name: bit 6
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0231127d004e
  - name: bit 7
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0231127d008e
  - name: bit 8
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0231127d010e
  - name: bit 9
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0231127d020e
  - name: bit 10
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0231127d040e
  - name: bit 11
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0231127d080e
  - name: bit 12
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0231127d100e
  - name: bit 13
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0231127d200e
  - name: bit 14
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0231127d400e
  - name: bit 15
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0231127d800e
  - name: bit 16
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0231127c000e
  - name: bit 17
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0231127f000e
  - name: bit 18
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x02311279000e
  - name: bit 20
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0231126d000e
  - name: bit 22
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0231123d000e
  - name: bit 29
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0231327d000e
  - name: bit 30
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x0231527d000e
  - name: bit 44
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x1231127d000e
  - name: bit 45
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x2231127d000e
  - name: bit 46
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x4231127d000e
  - name: bit 47
    run: HL.QMT.i a0, x3, ->zero; HL.QPUSH a0, x3, ->zero; 0x8231127d000e
