id: PTO-AVS-SCALAR-HL-BFI-ALIAS-001
summary: "HL.BFI: routing, own queue, aliasing, nowhere"
instruction: HL.BFI
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5781d1fb6a8ca49], u: [28, 29, 30, 0xac421afdcd9c19c6]}
    run: hl.bfi t#4, u#4, 14, 26, ->u
    expect: {u: [0x5781d1fb6718a49, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x35a638b96e0b9faa], u: [28, 29, 30, 0xf951dea61445608f]}
    run: hl.bfi u#4, t#4, 61, 10, ->t
    expect: {t: [0x5951dea6144563f5, 24, 25, 26]}
  - name: U to U
    given: {u: [0xb8014eb7cc484d5a, 0xc05fac3a3dee526c]}
    run: hl.bfi u#1, u#2, 50, 52, ->u
    expect: {u: [0xb8114eb7cc484d5a, 0xb8014eb7cc484d5a, 0xc05fac3a3dee526c]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xf0996b2f50ba13f0]}
    run: "(hl.bfi t#1, t#1, 59, 48, ->t)*2"
    expect: {t: [0xf898c65acbd42e84, 0x8098cb597a85d09f, 0xf0996b2f50ba13f0]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4a4e280a81c6d82]}
    run: hl.bfi t#4, t#4, 46, 25, ->t
    expect: {t: [0x1b60a280a8a02a07, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x2618994375fbf80d]}
    run: "(hl.bfi u#1, u#1, 32, 0, ->u)*2"
    expect: {u: [0x75fbf80d75fbf80d, 0x75fbf80d75fbf80d, 0x2618994375fbf80d]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xe950d7057eae3e66]}
    run: hl.bfi u#4, u#4, 19, 36, ->u
    expect: {u: [0xe950d711f3363e66, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xee5d9976ff03a66, x3: 0x51cfdbc496756194}
    run: hl.bfi x3, a0, 23, 28, ->x3
    expect: {x3: 0x51cfdbc493756194}
  - name: RegDst is SrcR
    given: {a0: 0x4a1e6b951c8f6dba, x3: 0xc9a899964b980b60}
    run: hl.bfi a0, x3, 11, 31, ->x3
    expect: {x3: 0x4a1e6b95c05b05ba}
  - name: one register in every source
    given: {a0: -91, x3: 0xf9b6d9054d08c613}
    run: hl.bfi x3, x3, 10, 6, ->a0
    expect: {a0: 0xdb64153423184e66}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xdd31c13659a4e4c}
    run: hl.bfi zero, a0, 60, 24, ->a1
    expect: {a1: 0xc00000000059a4e4}
  - name: SrcR is zero
    given: {a0: 0xeeabc2f3843bf098}
    run: hl.bfi a0, zero, 49, 53, ->a1
    expect: {a1: 0xee81c2f3843bf098}
  - name: RegDst is zero
    given: {a0: 0xdf5da40cce5436b7, a1: 0x2061a5949cb133cb}
    run: hl.bfi a0, a1, 54, 6, ->zero
  - name: discard codes
    given: {a0: 0xc8af12c74fd53050, a1: 0xd4004a9d1b4386ab, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.bfi a0, a1, 41, 26, ->discard26
      hl.bfi a0, a1, 41, 26, ->discard27
      hl.bfi a0, a1, 41, 26, ->discard29
      hl.bfi a0, a1, 41, 26, ->discard24
      hl.bfi a0, a1, 41, 26, ->discard28
      hl.bfi a0, a1, 41, 26, ->discard25
