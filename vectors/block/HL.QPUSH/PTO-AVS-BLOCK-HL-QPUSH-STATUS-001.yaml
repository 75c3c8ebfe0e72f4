id: PTO-AVS-BLOCK-HL-QPUSH-STATUS-001
summary: HL.QPUSH says why it could not push
instruction: HL.QPUSH
origin: avs fill, with the model's results
given: {a0: 0x400}
cases:
- rule: Status 1 is a full or suspended queue, with its room, and status 2 no queue; nothing is pushed
  cases:
  - name: no queue
    given: {a1: 3, a2: 0x57b65ac25561cfec, a3: 0xa159252acc3aa149, a4: 96}
    run: HL.QPUSH a0, a2, ->s0; HL.QMT a0, ->s8
    expect: {s0: 0x8000000000000000, s8: 0x4000000000000000}
  - name: another queue
    given: {a1: 3, a2: 0x4248e53e15530f2b, a3: 0xbc4cde6eebb79d47, a4: 53}
    run: HL.QMT.i a4, a1, ->zero; HL.QPUSH a0, a2, ->s0
    expect: {s0: 0x8000000000000000}
  - name: a capacity of zero
    given: {a2: 0x4fda396a3b317289, a3: 0xbd65e0d981bcb8eb, a4: 81}
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, a2, ->s0; HL.QPOP a0, ->x0, s4
    expect: {s0: 0x4000000000000000, s4: 0x4000000000000000}
  - name: full
    given: {a1: 1, a2: 0x4ba468a8e7ef84c3, a3: 0xa513a058e0b3dce5, a4: 26}
    run: |
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH a0, a2, ->s0
      HL.QPUSH a0, a3, ->s1
      HL.QPOP a0, ->x0, s4
      HL.QPOP a0, ->x1, s5
    expect: {s1: 0x4000000000000000, s5: 0x4000000000000000, x0: 0x4ba468a8e7ef84c3}
  - name: full.he
    given: {a1: 1, a2: 0x565ecd311960217c, a3: 0xa59cbc129a279b0a, a4: 20}
    run: |
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH a0, a2, ->s0
      HL.QPUSH.he a0, a3, ->s1
      HL.QPOP a0, ->x0, s4
      HL.QPOP a0, ->x1, s5
    expect: {s1: 0x4000000000000000, s5: 0x4000000000000000, x0: 0x565ecd311960217c}
  - name: suspended
    given: {a1: 3, a2: 0x4baf267e5042badc, a3: 0xb4342198801b583c, a4: 12}
    run: |
      HL.QMT.i a0, a1, ->zero
      HL.QPUSH a0, a2, ->s0
      HL.QMT.s a0, ->zero
      HL.QPUSH a0, a3, ->s1
      HL.QMT a0, ->s8
    expect: {s0: 2, s1: 0x4000000000000002, s8: 2}
- rule: A source that it reads must be available
  breaks: queue-source-available
  given: {a1: 3, s0: -1, s1: -1, t: [0x400]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: HL.QPUSH t#2, a1, ->s0
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH t#2, a1, ->s0
  - name: HL.QPUSH a0, u#1, ->s0
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH a0, u#1, ->s0
  - name: HL.QPUSH t#1, t#2, ->s0
    run: HL.QMT.i a0, a1, ->zero; HL.QPUSH t#1, t#2, ->s0
