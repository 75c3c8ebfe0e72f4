id: AVS-SCALAR-HL-MIADD-RULES-001
summary: "HL.MIADD: bystanders, encoding, routing, aliasing, nowhere, readiness"
instruction: HL.MIADD
origin: avs fill, with the model's results
run: hl.miadd a0, a1, 0x607f8, ->a2
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x99dac4df4f47bb85, a1: 0xbd33d636ace9a7fb, a2: -91}
  expect: {a2: 0x5435d60b251c53ad}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xaa2033e697093dd4, GLOBAL_PTR: 0x612351ae99ecdbe6}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa75b4f720d3244c, ETEMP_ACR0: 0x69d805d86a06cbac, EBARG_TPC_ACR0: 0}}
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.miadd s1, a6, 0x35814, ->s4
    given: {a6: 0xa4f42ccedfa693b7, s1: 0x6f3fe2bc7b46c9a6, s4: -91}
    run: hl.miadd s1, a6, 0x35814, ->s4
    expect: {s4: 0xc8271ebaf2363bf2}
  - name: the fields of hl.miadd s6, sp, 0x5c5c8, ->s0
    given: {sp: 0x1e641a37d3aa2ab9, s0: -91, s6: 0xa1c9c39827722508}
    run: hl.miadd s6, sp, 0x5c5c8, ->s0
    expect: {s0: 0xeb42576a4ce0e290}
  - name: the fields of hl.miadd ra, a0, 0x4992b, ->s7
    given: {a0: 0xe9246e6854b474e5, ra: 0xafbcd478a6ef07fb, s7: -91}
    run: hl.miadd ra, a0, 0x4992b, ->s7
    expect: {s7: 0x58790d708eaf8772}
  - name: the fields of hl.miadd x0, u#4, 0x3089, ->x1
    given: {x0: 0x6f11e6d8a19e326c, x1: -91, u: [28, 29, 30, 0xa5fc875a8553a53f]}
    run: hl.miadd x0, u#4, 0x3089, ->x1
    expect: {x1: 0x9c974f49aa5d7123}
  - name: the fields of hl.miadd s3, a5, 0x2774, ->a6
    given: {a5: 0xda572d52acc8523a, a6: -91, s3: 0xdb0d300d18a80207}
    run: hl.miadd s3, a5, 0x2774, ->a6
    expect: {a6: 0x127551d5e7f41a4f}
  - name: the fields of hl.miadd a1, t#1, 0x662c6, ->s5
    given: {a1: 0xb979646a07277bb1, s5: -91, t: [0xa04d2f1bd36aa11d]}
    run: hl.miadd a1, t#1, 0x662c6, ->s5
    expect: {s5: 0x5bdb6f5e23fb321f}
  - name: the fields of hl.miadd s6, x0, 0x38e33, ->a2
    given: {a2: -91, s6: 0x76d28f219d94cadb, x0: 0xcd428a4f6785dc6d}
    run: hl.miadd s6, x0, 0x38e33, ->a2
    expect: {a2: 0xe2ba5ef112cb2a92}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x389c8875738395af, a1: 0xfe69ff46d4272e38, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16 inverted
    run: 0xbe31024c910e
  - name: bit 17 inverted
    run: 0xbe31024f910e
  - name: bit 18 inverted
    run: 0xbe310249910e
  - name: bit 19 inverted
    run: 0xbe310245910e
  - name: bit 20 inverted
    run: 0xbe31025d910e
  - name: bit 21 inverted
    run: 0xbe31026d910e
  - name: bit 29 inverted
    run: 0xbe31224d910e
  - name: bit 30 inverted
    run: 0xbe31424d910e
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xb12bb0fbff4e55b8], u: [28, 29, 30, 0xa14a49b0739ea769]}
    run: hl.miadd t#4, u#4, 0x41b2, ->u
    expect: {u: [0xb388bb07ac2065ba, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x92b86aff01bbbbce], u: [28, 29, 30, 0x851b581eabf51be5]}
    run: hl.miadd u#4, t#4, 0x44ab5, ->t
    expect: {t: [0x3c68bbda1932708b, 24, 25, 26]}
  - name: U to U
    given: {u: [0x4d37e2c69b4d6815, 0xbd83de50554888c]}
    run: hl.miadd u#1, u#2, 0x6da4b, ->u
    expect: {u: [0x5da52b645aa0a119, 0x4d37e2c69b4d6815, 0xbd83de50554888c]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x5fc3d4d4ae2d7a6d, x3: 0x1ed39199a2a8531}
    run: hl.miadd x3, a0, 0x11ec6, ->x3
    expect: {x3: 0xdb29702f201cfb7f}
  - name: RegDst is SrcR
    given: {a0: 0x97ed506eb5467eb, x3: 0x79ebe2264d66e3c6}
    run: hl.miadd a0, x3, 0x5f297, ->x3
    expect: {x3: 0x5a28f1cc4933edb5}
  - name: one register in every source
    given: {a0: -91, x3: 0xefff940f770ef822}
    run: hl.miadd x3, x3, 0x35593, ->a0
    expect: {a0: 0x581920a5b570bda8}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x7e214418ec2c16d1, a1: -91}
    run: hl.miadd zero, a0, 0x7e76e, ->a1
    expect: {a1: 0x136c3505e33f64ce}
  - name: SrcR is zero
    given: {a0: 0x8e36f3d98003f644, a1: -91}
    run: hl.miadd a0, zero, 0x60abe, ->a1
    expect: {a1: 0x8e36f3d98003f644}
  - name: RegDst is zero
    given: {a0: 0xad043b0462699a68, a1: 0xee508b4664817fd9}
    run: hl.miadd a0, a1, 0x1cd32, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x19c55c0f38d75f3e, a1: 0xbc25f35efe68cb5a, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.miadd a0, a1, 0x269dc, ->discard26
      hl.miadd a0, a1, 0x269dc, ->discard25
      hl.miadd a0, a1, 0x269dc, ->discard27
      hl.miadd a0, a1, 0x269dc, ->discard24
      hl.miadd a0, a1, 0x269dc, ->discard28
      hl.miadd a0, a1, 0x269dc, ->discard29
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x4d51caf081a6f290, 30, 31]}
    run: hl.miadd t#2, u#2, 0xe6f2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x217cdad6f178700d, 25, 26, 27], u: [28, 29]}
    run: hl.miadd t#1, u#3, 0x2c248, ->a0
