id: PTO-AVS-BLOCK-HL-QPOP-ACQUIRE-001
summary: "HL.QPOP: pops, addresses"
instruction: HL.QPOP
origin: avs fill, with the model's results
given: {a0: 0x400, a1: 3, a2: 0x6b2ae3aadcea381f, a3: 5}
run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a3, ->s1; HL.QPOP a2, ->s0, s1; HL.QMT.i a2, a3, ->zero; HL.QMT a0, ->s8
expect: {s1: 0x8000000000000000, s8: 2}
cases:
- rule: The head goes to RegDst0, then the number of entries left to RegDst1
  given: {a3: 0x881ba51702fdc299, a4: 19, x0: -1}
  expect: {s0: 2, s1: 1, s4: 1, s8: 3, x0: 0x6b2ae3aadcea381f, x1: 0x881ba51702fdc299}
  cases:
  - name: flags clear
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QPUSH a0, a3, ->s1; HL.QPOP a0, ->x0, s4; HL.QPOP a0, ->x1, s5; HL.QMT a0, ->s8
  - name: flags e
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QPUSH a0, a3, ->s1; HL.QPOP.e a0, ->x0, s4; HL.QPOP.e a0, ->x1, s5; HL.QMT a0, ->s8
  - name: flags r
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QPUSH a0, a3, ->s1; HL.QPOP.r a0, ->x0, s4; HL.QPOP.r a0, ->x1, s5; HL.QMT a0, ->s8
  - name: flags er
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QPUSH a0, a3, ->s1; HL.QPOP.er a0, ->x0, s4; HL.QPOP.er a0, ->x1, s5; HL.QMT a0, ->s8
  - name: from a suspended queue
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QPUSH a0, a3, ->s1; HL.QMT.s a0, ->zero; HL.QPOP a0, ->x0, s4
    expect: {s0: 2, s1: 1, s4: 1, x0: 0x6b2ae3aadcea381f}
- rule: All 64 bits of the address name the queue
  cases:
  - name: a random address
    given: {a0: 0xf164f5a1da96b55a, a2: 0x58b745fa97e76211, a3: 0x843e0c39c2413d74, a4: 96, x0: -1}
    run: &run1 HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QMT a0, ->s8; HL.QPOP a0, ->x0, s4
    expect: {s0: 2, s8: 2, x0: 0x58b745fa97e76211}
  - name: its complement
    given: {a0: 0xe9b0a5e25694aa5, a2: 0x56796b92a92c55c7, a3: 0xae8a2a4f6d53f8ba, a4: 15, x0: -1}
    run: *run1
    expect: {s0: 2, s8: 2, x0: 0x56796b92a92c55c7}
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
