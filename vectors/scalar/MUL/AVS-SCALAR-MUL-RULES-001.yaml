id: AVS-SCALAR-MUL-RULES-001
summary: "MUL: bystanders, encoding, routing, aliasing, nowhere, readiness"
instruction: MUL
origin: avs fill, with the model's results
run: mul a0, a1, ->a2
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x5a3c0c32318a9a2b, a1: 0xc3a2928e47f938a9, a2: -91}
  expect: {a2: 0x53e2b264e70c2e63}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7e3435213a262bc4, GLOBAL_PTR: 0xc6ef38a09e4672f5}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x107d0ef990aaae7b, ETEMP_ACR0: 0x8f1c30f62cdce0e, EBARG_TPC_ACR0: 0}}
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of mul s4, a1, ->discard26
    given: {a1: 0xa3703a0fca0da438, s4: 0x33965083d9b5734d}
    run: mul s4, a1, ->discard26
    expect: {}
  - name: the fields of mul u#1, t#1, ->a1
    given: {a1: -91, t: [0x73b5b9326760384e], u: [0xf199723f50262c35]}
    run: mul u#1, t#1, ->a1
    expect: {a1: 0xcc9c0246ac2d1026}
  - name: the fields of mul a4, s7, ->s2
    given: {a4: 0x68424abebff0fd6f, s2: -91, s7: 0x616e85d311fef01c}
    run: mul a4, s7, ->s2
    expect: {s2: 0xbd52003bbf15c824}
  - name: the fields of mul s8, a2, ->x0
    given: {a2: 0x80f6d70478aeb829, s8: 0x88ca3d701340f8b5, x0: -91}
    run: mul s8, a2, ->x0
    expect: {x0: 0xeb91d55bab2fecfd}
  - name: the fields of mul t#1, u#4, ->x0
    given: {x0: -91, t: [0x30b3181d45101848], u: [28, 29, 30, 0x6d9b4626f37bce41]}
    run: mul t#1, u#4, ->x0
    expect: {x0: 0xdc1e6d797f381a48}
  - name: the fields of mul sp, s2, ->s0
    given: {sp: 0x1fea811d8f416ac8, s0: -91, s2: 0x192c73c2a6c67292}
    run: mul sp, s2, ->s0
    expect: {s0: 0x7de8c80d1b8bf610}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x41d1108467b4bef7, a1: 0x1f98049195daef94, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 14 inverted
    run: 0x00314247
  - name: bit 25 inverted
    run: 0x02310247
  - name: bit 26 inverted
    run: 0x04310247
  - name: bit 27 inverted
    run: 0x08310247
  - name: bit 28 inverted
    run: 0x10310247
  - name: bit 29 inverted
    run: 0x20310247
  - name: bit 30 inverted
    run: 0x40310247
  - name: bit 31 inverted
    run: 0x80310247
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xe5d1eee093c5d9b2], u: [28, 29, 30, 0x1f6f7e5857774eb]}
    run: mul t#4, u#4, ->u
    expect: {u: [0xc7310068f9017e66, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x221f8e3001819164], u: [28, 29, 30, 0x9fb059e214c6bbca]}
    run: mul u#4, t#4, ->t
    expect: {t: [0x23b0aad518c8c4e8, 24, 25, 26]}
  - name: U to U
    given: {u: [0x5922cd3856635509, 0xaa3b3130370f91f6]}
    run: mul u#1, u#2, ->u
    expect: {u: [0x47842ed83124cfa6, 0x5922cd3856635509, 0xaa3b3130370f91f6]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xbab498aba564149a, x3: 0xeed36ae81094a1b4}
    run: mul x3, a0, ->x3
    expect: {x3: 0x52b99a69c45b5648}
  - name: RegDst is SrcR
    given: {a0: 0xd476b824ff614029, x3: 0x2501f7995ef5228d}
    run: mul a0, x3, ->x3
    expect: {x3: 0x3e365b6e0852c895}
  - name: one register in every source
    given: {a0: -91, x3: 0x48d13d2fd4730bb0}
    run: mul x3, x3, ->a0
    expect: {a0: 0x9b7ee9af00a89900}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x7c4c7de3b6b3dcc5, a1: -91}
    run: mul zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xe7514b0d5d104566, a1: -91}
    run: mul a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x9a55f3d0b48aaa71, a1: 0x9be3a0226199c65b}
    run: mul a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x567473eb7535dfd2, a1: 0x72426ae027fd07e2, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      mul a0, a1, ->discard28
      mul a0, a1, ->discard27
      mul a0, a1, ->discard24
      mul a0, a1, ->discard26
      mul a0, a1, ->discard29
      mul a0, a1, ->discard25
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x8531bcd209239f9c, 30, 31]}
    run: mul t#3, u#2, ->a0
  - name: SrcR finds no u#1
    given: {t: [0xb2cf5a06026f4673, 25, 26, 27]}
    run: mul t#1, u#1, ->a0
