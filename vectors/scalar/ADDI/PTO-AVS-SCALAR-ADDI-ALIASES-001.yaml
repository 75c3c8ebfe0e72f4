id: PTO-AVS-SCALAR-ADDI-ALIASES-001
summary: "ADDI: routing, own queue, aliasing, nowhere, missing entries"
instruction: ADDI
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xf20fba4c9e3f0017], u: [28, 29, 30, 31]}
    run: addi t#4, 0x65f, ->u
    expect: {u: [0xf20fba4c9e3f0676, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x874352840281a270]}
    run: addi u#4, 0x376, ->t
    expect: {t: [0x874352840281a5e6, 24, 25, 26]}
  - name: U to U
    given: {u: [0x42ef4c19e8b8bd1d]}
    run: addi u#1, 0xa3e, ->u
    expect: {u: [0x42ef4c19e8b8c75b, 0x42ef4c19e8b8bd1d]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xc7eb1a48b8a474e2]}
    run: "(addi t#1, 0x143, ->t)*2"
    expect: {t: [0xc7eb1a48b8a47768, 0xc7eb1a48b8a47625, 0xc7eb1a48b8a474e2]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xd0165f11a33276f7]}
    run: addi t#4, 0x3e8, ->t
    expect: {t: [0xd0165f11a3327adf, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x3ff65cb8daf2a8d1]}
    run: "(addi u#1, 0x972, ->u)*2"
    expect: {u: [0x3ff65cb8daf2bbb5, 0x3ff65cb8daf2b243, 0x3ff65cb8daf2a8d1]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xd6ea9d4adb724ed2]}
    run: addi u#4, 0x6c0, ->u
    expect: {u: [0xd6ea9d4adb725592, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x5c5248ff92aa9ffe}
    run: addi x3, 0x1f6, ->x3
    expect: {x3: 0x5c5248ff92aaa1f4}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: addi zero, 0xa41, ->a0
    expect: {a0: 0xa41}
  - name: RegDst is zero
    given: {a0: 0x152feee0b2ca7}
    run: addi a0, 0x799, ->zero
  - name: discard codes
    given: {a0: 0x8c563c37e863231, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      addi a0, 0x9ae, ->discard25
      addi a0, 0x9ae, ->discard27
      addi a0, 0x9ae, ->discard28
      addi a0, 0x9ae, ->discard24
      addi a0, 0x9ae, ->discard26
      addi a0, 0x9ae, ->discard29
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x35fec134dba2977, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: addi t#1, 0x28a, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: addi t#2, 0x28a, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: addi t#3, 0x28a, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: addi t#4, 0x28a, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: addi u#1, 0x28a, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: addi u#2, 0x28a, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: addi u#3, 0x28a, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: addi u#4, 0x28a, ->a1
