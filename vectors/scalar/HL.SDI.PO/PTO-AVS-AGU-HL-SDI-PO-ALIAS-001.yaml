id: PTO-AVS-AGU-HL-SDI-PO-ALIAS-001
summary: HL.SDI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.SDI.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0xf3fdd23ed5b4864b, 27], u: [28, 0x880, 30, 31], memory: {0x880: c749ee152dbeba23}}
    run: hl.sdi.po t#3, [u#2, -10], ->u
    expect: {u: [0x830, 28, 0x880, 30], memory: {0x880: 4b86b4d53ed2fdf3}}
  - name: U to T
    given: {t: [24, 0x8f8, 26, 27], u: [0xbc37262c2a7f9a1b, 29, 30, 31], memory: {0x8f8: c92a64a5532b80bd}}
    run: hl.sdi.po u#1, [t#2, -6], ->t
    expect: {t: [0x8c8, 24, 0x8f8, 26], memory: {0x8f8: 1b9a7f2a2c2637bc}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0xa80, s0: 0x1fd03c59b59ddbfc, memory: {0xa80: 874dd64ce6eeccbf}}
    run: hl.sdi.po s0, [a0, 14], ->s0
    expect: {s0: 0xaf0, memory: {0xa80: fcdb9db5593cd01f}}
  - name: RegDst is SrcR
    given: {a0: 0x166cbe47f69c9873, s0: 0x958, memory: {0x958: 03fb346ce796fdda}}
    run: hl.sdi.po a0, [s0, 11], ->s0
    expect: {s0: 0x9b0, memory: {0x958: 73989cf647be6c16}}
  - name: one register in every source
    given: {a0: -91, s0: 0x9e0, memory: {0x9e0: 5bc2343b6e45f61f}}
    run: hl.sdi.po s0, [s0, -12], ->a0
    expect: {a0: 0x980, memory: {0x9e0: e009000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x710, a1: -91, memory: {0x710: 3334d5e06b2a4051}}
    run: hl.sdi.po zero, [a0, 6], ->a1
    expect: {a1: 0x740, memory: {0x710: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x9f10e95aed5a1141, a1: 0xa10, memory: {0xa10: 435fc9452be236a4}}
    run: hl.sdi.po a0, [a1, -15], ->zero
    expect: {memory: {0xa10: 41115aed5ae9109f}}
  - name: RegDst discards
    given: {a0: 0xed31343d31af2e4e, a1: 0x580, memory: {0x580: 3b48ebcc44d82058}}
    run: hl.sdi.po a0, [a1, 9], ->discard26
    expect: {memory: {0x580: 4e2eaf313d3431ed}}
