id: PTO-AVS-BLOCK-HL-QPUSH-ORDER-001
summary: "HL.QPUSH: order, addresses"
instruction: HL.QPUSH
origin: avs fill, with the model's results
given: {a0: 0x400, a1: 3, a3: 5}
run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a3, ->s1; HL.QPUSH a2, a3, ->s0; HL.QMT.i a2, a3, ->zero; HL.QMT a0, ->s8
expect: {s0: 0x8000000000000000, s1: 2, s8: 2}
cases:
- rule: An entry goes to the tail, or with `h` to the head, and the result is the room that is left
  given: {x0: -1}
  cases:
  - name: plain, plain, plain
    given: {a2: 0x47d10edf5b83653f, a3: 0xa20e226d6a7cf62d, a4: 80}
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QPUSH a0, a3, ->s1; HL.QPUSH a0, a4, ->s2; HL.QPOP a0, ->x0, s4; HL.QPOP a0, ->x1, s5; HL.QPOP a0, ->x2, s6
    expect: {s0: 2, s1: 1, s4: 2, s5: 1, x0: 0x47d10edf5b83653f, x1: 0xa20e226d6a7cf62d, x2: 80}
  - name: plain, plain, h
    given: {a2: 0x53958ab55e18f184, a3: 0x9d6fcb8ae63ab2f7, a4: 91}
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QPUSH a0, a3, ->s1; HL.QPUSH.h a0, a4, ->s2; HL.QPOP a0, ->x0, s4; HL.QPOP a0, ->x1, s5; HL.QPOP a0, ->x2, s6
    expect: {s0: 2, s1: 1, s4: 2, s5: 1, x0: 91, x1: 0x53958ab55e18f184, x2: 0x9d6fcb8ae63ab2f7}
  - name: h, h, plain
    given: {a2: 0x68de3aded0016077, a3: 0xb7021b05654fd569, a4: 40}
    run: |
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH.h a0, a2, ->s0
      HL.QPUSH.h a0, a3, ->s1
      HL.QPUSH a0, a4, ->s2
      HL.QPOP a0, ->x0, s4
      HL.QPOP a0, ->x1, s5
      HL.QPOP a0, ->x2, s6
    expect: {s0: 2, s1: 1, s4: 2, s5: 1, x0: 0xb7021b05654fd569, x1: 0x68de3aded0016077, x2: 40}
  - name: e, he, r
    given: {a2: 0x5c2baba35534f8f0, a3: 0xa5f451fb72794e3a, a4: 33}
    run: |
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH.e a0, a2, ->s0
      HL.QPUSH.he a0, a3, ->s1
      HL.QPUSH.r a0, a4, ->s2
      HL.QPOP a0, ->x0, s4
      HL.QPOP a0, ->x1, s5
      HL.QPOP a0, ->x2, s6
    expect: {s0: 2, s1: 1, s4: 2, s5: 1, x0: 0xa5f451fb72794e3a, x1: 0x5c2baba35534f8f0, x2: 33}
  - name: er, hr, her
    given: {a2: 0x56631f4bc835b7bf, a3: 0xaefc96447bcd165b, a4: 60}
    run: |
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH.er a0, a2, ->s0
      HL.QPUSH.hr a0, a3, ->s1
      HL.QPUSH.her a0, a4, ->s2
      HL.QPOP a0, ->x0, s4
      HL.QPOP a0, ->x1, s5
      HL.QPOP a0, ->x2, s6
    expect: {s0: 2, s1: 1, s4: 2, s5: 1, x0: 60, x1: 0xaefc96447bcd165b, x2: 0x56631f4bc835b7bf}
  - name: round a queue of two
    given: {a1: 2, a2: 0x7e98f69796c03010, a3: 0x8af27f16c30ee062, a4: 12}
    run: |
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH a0, a2, ->s0
      HL.QPUSH a0, a3, ->s1
      HL.QPOP a0, ->x0, s4
      HL.QPUSH a0, a4, ->s2
      HL.QPOP a0, ->x1, s5
      HL.QPUSH.h a0, a2, ->s0
      HL.QPOP a0, ->x2, s6
      HL.QPOP a0, ->x3, s7
    expect: {s4: 1, s5: 1, s6: 1, x0: 0x7e98f69796c03010, x1: 0x8af27f16c30ee062, x2: 0x7e98f69796c03010, x3: 12}
  - name: into the largest queue
    given: {a1: 0x3ff, a2: 0x68d7e8bfb54f19ba, a3: 0x803a8a5754b0a065, a4: 69}
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH.h a0, a2, ->s0; HL.QPOP a0, ->x0, s4
    expect: {s0: 0x3fe, x0: 0x68d7e8bfb54f19ba}
  - name: a queue of 17, overfilled and drained
    given: {a1: 17, a2: 0x680402e8e00516f6, a3: 0xae78e63bd36a7c2c, a4: 16}
    run: HL.QMT.i a0, a1, ->zero; (HL.QPUSH a0, a2, ->s0; add a2, a3, ->a2)*18; (HL.QPOP a0, ->x0, s4; add s1, s1, ->s1; add s1, x0, ->s1)*18
    expect: {a2: 0xac84331dbd81d20e, s0: 0x4000000000000000, s1: 0x4b8a6782d1845be4, s4: 0x4000000000000000, x0: 0}
- rule: All 64 bits of the address name the queue
  cases:
  - name: a random address
    given: {a0: 0xaa083a445c559cf4, a2: 0x4cc22263e23b5629, a3: 0xa3efb64a1d55aa4b, a4: 16, x0: -1}
    run: &run1 HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QMT a0, ->s8; HL.QPOP a0, ->x0, s4
    expect: {s0: 2, s8: 2, x0: 0x4cc22263e23b5629}
  - name: its complement
    given: {a0: 0x55f7c5bba3aa630b, a2: 0x47bb7385379f9911, a3: 0x8c892a7de58502ce, a4: 30, x0: -1}
    run: *run1
    expect: {s0: 2, s8: 2, x0: 0x47bb7385379f9911}
  - name: one that differs in bit 0
    given: {a2: 0x401}
  - name: one that differs in bit 3
    given: {a2: 0x408}
  - name: one that differs in bit 12
    given: {a2: 0x1400}
  - name: one that differs in bit 31
    given: {a2: 0x80000400}
  - name: one that differs in bit 32
    given: {a2: 0x100000400}
  - name: one that differs in bit 48
    given: {a2: 0x1000000000400}
  - name: one that differs in bit 63
    given: {a2: 0x8000000000000400}
