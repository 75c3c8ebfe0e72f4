id: PTO-AVS-BLOCK-HL-QMT-INIT-001
summary: HL.QMT makes a queue, or reports on one
instruction: HL.QMT
origin: avs fill, with the model's results
run: HL.QMT.i a0, a1, ->s0; HL.QMT a0, ->s8
cases:
- rule: A new queue takes its capacity from bits 9:0, and reports its size in bytes
  given: {a0: 0x400}
  cases:
  - name: a capacity of 0
    expect: {}
  - name: a capacity of 1
    given: {a1: 1}
    expect: {s0: 8, s8: 1}
  - name: a capacity of 341
    given: {a1: 0x155}
    expect: {s0: 0xaa8, s8: 0x155}
  - name: a capacity of 682
    given: {a1: 0x2aa}
    expect: {s0: 0x1550, s8: 0x2aa}
  - name: a capacity of 1023
    given: {a1: 0x3ff}
    expect: {s0: 0x1ff8, s8: 0x3ff}
  - name: a capacity of 1024
    given: {a1: 0x400}
    expect: {}
  - name: a capacity of -2
    given: {a1: -2}
    expect: {s0: 0x1ff0, s8: 0x3fe}
- rule: Without `i` it reports the free entries, or status 1 if there is no such queue
  given: {a0: 0x400}
  run: HL.QMT.i a0, a1, ->zero; HL.QMT a2, ->s0; HL.QMT.i a2, a3, ->zero; HL.QMT a0, ->s8
  cases:
  - name: no queue
    run: HL.QMT a0, ->s8
    expect: {s8: 0x4000000000000000}
  - name: after a push
    given: {a1: 3, a2: 0x42c825104b3041d6, a3: 0xb8a23ad4ce95b0df, a4: 25}
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QMT a0, ->s8
    expect: {s0: 2, s8: 2}
  - name: SrcR is not read
    given: {a1: 3, a2: 0x517339553a6968ab, a3: 0xa6a692fbbb0aac20, a4: 25}
    run: HL.QMT.i a0, a1, ->zero; HL.QMT a0, t#1, ->s0
    expect: {s0: 3}
  - name: inside a bundle
    given: {a1: 3, a2: 0x448bdc5178875897, a3: 0xafc33fa4943f840a, a4: 79}
    run: BSTART.STD FALL; HL.QMT.i a0, a1, ->zero; HL.QMT a0, ->s8; BSTOP
    expect: {s8: 3}
  - name: an address that differs in bit 0
    given: {a1: 3, a2: 0x401, a3: 5}
    expect: {s0: 0x4000000000000000, s8: 3}
  - name: an address that differs in bit 3
    given: {a1: 3, a2: 0x408, a3: 5}
    expect: {s0: 0x4000000000000000, s8: 3}
  - name: an address that differs in bit 32
    given: {a1: 3, a2: 0x100000400, a3: 5}
    expect: {s0: 0x4000000000000000, s8: 3}
  - name: an address that differs in bit 63
    given: {a1: 3, a2: 0x8000000000000400, a3: 5}
    expect: {s0: 0x4000000000000000, s8: 3}
- rule: All 64 bits of the address name the queue
  given: {a1: 3, a2: 7}
  run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QMT a0, ->s8
  expect: {s0: 2, s8: 2}
  cases:
  - name: a random address
    given: {a0: 0x5e8b71726ea68461}
  - name: its complement
    given: {a0: 0xa1748e8d91597b9e}
- rule: Initializing again empties a queue and lifts its suspension
  cases:
  - name: a used queue
    given: {a0: 0x400, a1: 3, a2: 0x4671c4d721f29fd1, a3: 0xa83c0c99e8503a51, a4: 94}
    run: |
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH a0, a2, ->s0
      HL.QMT.s a0, ->zero
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH a0, a3, ->s1
      HL.QPOP a0, ->x0, s4
      HL.QPOP a0, ->x1, s5
    expect: {s0: 2, s1: 2, s5: 0x4000000000000000, x0: 0xa83c0c99e8503a51}
- rule: A source that it reads must be available
  breaks: queue-source-available
  given: {a0: 0x400, a1: 3, s0: -1, s1: -1, t: [0x400]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: HL.QMT.i t#2, a1, ->s0
    run: HL.QMT.i a0, a1, ->zero; HL.QMT.i t#2, a1, ->s0
  - name: HL.QMT.i t#1, u#1, ->s0
    run: HL.QMT.i a0, a1, ->zero; HL.QMT.i t#1, u#1, ->s0
  - name: HL.QMT u#1, ->s0
    run: HL.QMT.i a0, a1, ->zero; HL.QMT u#1, ->s0
