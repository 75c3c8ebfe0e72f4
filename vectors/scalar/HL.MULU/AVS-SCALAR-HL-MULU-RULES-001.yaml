id: AVS-SCALAR-HL-MULU-RULES-001
summary: "HL.MULU: bystanders, encoding, routing, aliasing, nowhere, readiness"
instruction: HL.MULU
origin: avs fill, with the model's results
run: hl.mulu a0, a1, ->a2, a3
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x1fd288fa2738ef3b, a1: 0xa35d2f4492c98f2f, a2: -91, a3: -91}
  expect: {a2: 0x16c86a57c68e0d5, a3: 0x144ea293372aefe0}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe53a4586ab0b55b1, GLOBAL_PTR: 0x210f7a6aec11162}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb99c75497eea5357, ETEMP_ACR0: 0x4c4e5837643157cf, EBARG_TPC_ACR0: 0}}
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.mulu a3, u#2, ->s5, s2
    given: {a3: 0xa36cf9410ce7ea29, s2: -91, s5: -91, u: [28, 0x9f058cb375debeaf]}
    run: hl.mulu a3, u#2, ->s5, s2
    expect: {s2: 0x658439c26e0a26a7, s5: 0x5dd000d8bee18007}
  - name: the fields of hl.mulu u#3, s6, ->s3, sp
    given: {sp: -91, s3: -91, s6: 0xb6c689c64e913124, u: [28, 29, 0xe222de63bd01d0fe]}
    run: hl.mulu u#3, s6, ->s3, sp
    expect: {sp: 0xa1742ac6bee5bc31, s3: 0x34408b5cb12001b8}
  - name: the fields of hl.mulu a7, s7, ->discard27, x0
    given: {a7: 0xb87f7f0de20a94b, s7: 0xd846f78594c3ff4a, x0: -91}
    run: hl.mulu a7, s7, ->discard27, x0
    expect: {x0: 0x9bdeb873bd8f1a3}
  - name: the fields of hl.mulu s7, a3, ->s8, discard26
    given: {a3: 0x60f04b981c1b19b7, s7: 0xe5b253c6e8f1da57, s8: -91}
    run: hl.mulu s7, a3, ->s8, discard26
    expect: {s8: 0xb03e75fbae629331}
  - name: the fields of hl.mulu a0, ra, ->s1, t
    given: {a0: 0x7304db6a16f69aac, ra: 0x9f6e83cbe8680397, s1: -91}
    run: hl.mulu a0, ra, ->s1, t
    expect: {s1: 0xdef3249725253f74, t: [0x47a1ab9445657155]}
  - name: the fields of hl.mulu u#2, s3, ->a3, a0
    given: {a0: -91, a3: -91, s3: 0x437bf059399e8b4c, u: [28, 0xac7a2c441d617085]}
    run: hl.mulu u#2, s3, ->a3, a0
    expect: {a0: 0x2d777a37bf35e299, a3: 0x7626c29ab01b9e7c}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xba4f698bd310c465, a1: 0x5b44b6d43aa69798, a2: -91, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4 inverted
    run: 0x00311247281e
  - name: bit 5 inverted
    run: 0x00311247282e
  - name: bit 6 inverted
    run: 0x00311247284e
  - name: bit 7 inverted
    run: 0x00311247288e
  - name: bit 8 inverted
    run: 0x00311247290e
  - name: bit 9 inverted
    run: 0x003112472a0e
  - name: bit 10 inverted
    run: 0x003112472c0e
  - name: bit 16 inverted
    run: 0x00311246280e
  - name: bit 17 inverted
    run: 0x00311245280e
  - name: bit 18 inverted
    run: 0x00311243280e
  - name: bit 19 inverted
    run: 0x0031124f280e
  - name: bit 21 inverted
    run: 0x00311267280e
  - name: bit 29 inverted
    run: 0x00313247280e
  - name: bit 30 inverted
    run: 0x00315247280e
  - name: bit 41 inverted
    run: 0x02311247280e
  - name: bit 42 inverted
    run: 0x04311247280e
  - name: bit 43 inverted
    run: 0x08311247280e
  - name: bit 44 inverted
    run: 0x10311247280e
  - name: bit 45 inverted
    run: 0x20311247280e
  - name: bit 46 inverted
    run: 0x40311247280e
  - name: bit 47 inverted
    run: 0x80311247280e
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xcc08d76d9a9de9af], u: [28, 29, 30, 0x212f86f3aae979f]}
    run: hl.mulu t#4, u#4, ->u, t
    expect: {t: [0x1a7304f3836d8e6, 24, 25, 26], u: [0x33e2c6da7dc5cb1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xcdd835217ccd845f], u: [28, 29, 30, 0xda76339175ae6cbb]}
    run: hl.mulu u#4, t#4, ->t, u
    expect: {t: [0x89b6981b4189c565, 24, 25, 26], u: [0xafa9285e0a625df2, 28, 29, 30]}
  - name: U to U
    given: {u: [0x90f21042a76923d9, 0x10e28fe3aa4d1836]}
    run: hl.mulu u#1, u#2, ->u, u
    expect: {u: [0x98f682ea37468fd, 0xcea0da9a0dcee7c6, 0x90f21042a76923d9, 0x10e28fe3aa4d1836]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0xd244330695e181f0, a1: -91, x3: 0xf98c56b1c1b270ad}
    run: hl.mulu x3, a0, ->x3, a1
    expect: {a1: 0xccf79a2238c5c70c, x3: 0x41ce0db83b1dcf30}
  - name: RegDst1 is SrcL
    given: {a0: 0x293910231550ef1e, a1: -91, x3: 0xee4611be57b33b1d}
    run: hl.mulu x3, a0, ->a1, x3
    expect: {a1: 0x7f1bc90175410066, x3: 0x265e557677f4a1ca}
  - name: RegDst0 is SrcR
    given: {a0: 0x148e387879f8d10d, a1: -91, x3: 0xaea7f30abd52d7c4}
    run: hl.mulu a0, x3, ->x3, a1
    expect: {a1: 0xe0626ac95dae675, x3: 0x5e96b038e93bf8f4}
  - name: RegDst1 is SrcR
    given: {a0: 0xb6a2f4dc02c97e43, a1: -91, x3: 0x13d53fca9f46813}
    run: hl.mulu a0, x3, ->a1, x3
    expect: {a1: 0xcc5a3cd0a31b96f9, x3: 0xe263b44b7bc231}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x67ec66d97a23ead9}
    run: hl.mulu x3, x3, ->a0, a1
    expect: {a0: 0x886750c2e2c76bf1, a1: 0x2a301510ca941f48}
  - name: both results to one register
    given: {a0: 0xdfddb270c2e2c69e, a1: 0x33769e8b1040a283, x3: -91}
    run: hl.mulu a0, a1, ->x3, x3
    expect: {x3: 0x2d00e5612684de4b}
  - name: both results to one queue
    given: {a0: 0xf1c47d19cf170f60, a1: 0x4b9021b86068c50c}
    run: hl.mulu a0, a1, ->t, t
    expect: {t: [0x475caf0562971d8c, 0xa12dedb4b2e99880]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x90fe385af1bf7276, a1: -91, a2: -91}
    run: hl.mulu zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xf17a8653f2f87434, a1: -91, a2: -91}
    run: hl.mulu a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0xe6df36eea105d56, a1: 0x8e98c2a0b5d52d62, a2: -91}
    run: hl.mulu a0, a1, ->zero, a2
    expect: {a2: 0x809994871220157}
  - name: RegDst1 is zero
    given: {a0: 0x580e647290d7e575, a1: 0xe0e6476b395b2d9f, a2: -91}
    run: hl.mulu a0, a1, ->a2, zero
    expect: {a2: 0x6190705a870414ab}
  - name: discard codes
    given: {a0: 0x9b5f26710dd0c90e, a1: 0x1247c054acfc0c8e, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.mulu a0, a1, ->discard26, discard24
      hl.mulu a0, a1, ->discard28, discard25
      hl.mulu a0, a1, ->discard27, discard29
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x301825f516ee6377, 30, 31]}
    run: hl.mulu t#3, u#2, ->a0, a1
  - name: SrcR finds no u#2
    given: {t: [0x5f51222b2b70ac2, 25, 26, 27], u: [28]}
    run: hl.mulu t#1, u#2, ->a0, a1
