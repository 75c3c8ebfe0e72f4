id: AVS-SCALAR-HL-MISUB-RULES-001
summary: "HL.MISUB: bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: HL.MISUB
origin: avs fill, with the model's results
run: hl.misub a0, a1, 0x33dc5, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x63172cce0617aba3, a1: 0x2ed5e87f7b28ce27, a2: -91}
  expect: {a2: 0xa69670e11c1cbca0}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x63e42b10017f58ff, GLOBAL_PTR: 0x87e9ec835bb90049}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x94d5c8d078417664, ETEMP_ACR0: 0x9797508f356ea7d9, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x29178db65a6ca844, a0: 0xdba8c62b4a0b6d74, a1: 0x5cd19036bc791dd6, a2: 0xb8cc32bc2fcb4e3a, a3: 0xb6a7c1745910196b, a4: 0xdb28fcafea81cf14, a5: 0xc0f42bbd1bb0a6e6, a7: 0x8a04a3d7fb77cbe, ra: 0x58f916900f03f56e, s0: 0x2c37dc00f94dd02d, s1: 0x52fefc410b670541, s2: 0x2002f82ba9e9f29e, s3: 0xf0b6396626228e22, s4: 0xdd1683ac4368b4a}
    run: |
      hl.misub sp, a7, 0x2788c, ->s6
      hl.misub a0, ra, 0, ->s7
      hl.misub a1, s0, 1, ->s8
      hl.misub a2, s1, 0x7ffff, ->x0
      hl.misub a3, s2, 0x3ffff, ->x1
      hl.misub a4, s3, 0x40000, ->x2
      hl.misub a5, s4, 0x36954, ->x3
    expect: {s6: 0xba2720c7861f605c, s7: 0xdba8c62b4a0b6d74, s8: 0x3099b435c32b4da9, x0: 0x29c2d3c5112a537b, x1: 0xf5fc11f838820c09, x2: 0xf5906425b1f9cf14, x3: 0x1bcd9156b8cb989e}
  - name: turns 7 to 13
    given: {a6: 0x62aac2cc6cb2036b, a7: 0x92f2a78bb81768ac, ra: 0x36f87981c2fd9da1, s0: 0xed637bff1d071109, s1: 0x5dc9dc71c802c195, s2: 0xf8363f9183441227, s3: 0xe58c4a3e66b3c321, s5: 0x2ce00690bd448e7f, s6: 0xadd13113e11632ee, s7: 0x5d3144af3cf568d1, s8: 0x1489c7b8c4d960f8, x0: 0x1e61577d1599923c, x1: 0xebc76dc90cba95b, x2: 0x4510b69d9533bae}
    run: |
      hl.misub a6, s5, 0x5cc68, ->sp
      hl.misub a7, s6, 0x5712, ->a0
      hl.misub ra, s7, 0x579e6, ->a1
      hl.misub s0, s8, 0x6cd5c, ->a2
      hl.misub s1, x0, 0x3d146, ->a3
      hl.misub s2, x1, 0x9444, ->a4
      hl.misub s3, x2, 0x4dd66, ->a5
    expect: {sp: 0x81990ed61ecfebd3, a0: 0x428f72a75938f1f0, a1: 0xdbd1bf75f3e1a8db, a2: 0x889c22de06719fe9, a3: 0x904790cec8edc92d, a4: 0x196f29454f4279fb, a5: 0x8bff828064cc5cd}
  - name: turns 14 to 20
    given: {sp: 0x54d99cece3110d3d, a0: 0xe26a262c93c30468, a1: 0x1cc3953ecdb300af, a2: 0x1e231f81f27d66fc, a3: 0x944d6cd44b0ebb9d, a4: 0xd49cc20be20c848, s4: 0x46ebbb5b0f9b0f3a, s5: 0xb8b2fd19727e799d, s6: 0xe8dbe8c1c11b2ba5, s7: 0x92127310939864ab, s8: 0xc53a11b28dfc72ae, x0: 0xac23b6222765c988, x1: 0xb4eb87596dd01211, x3: 0xf246a60bcc455a12}
    run: |
      hl.misub s4, x3, 0x59bc0, ->a6
      hl.misub s5, sp, 0x1c8f3, ->a7
      hl.misub s6, a0, 0x1a62, ->ra
      hl.misub s7, a1, 0x2cedd, ->s0
      hl.misub s8, a2, 0x7036c, ->s1
      hl.misub x0, a3, 0x694f6, ->s2
      hl.misub x1, a4, 0x7f493, ->s3
    expect: {a6: 0x8d2b10791bb49bba, a7: 0x8e9d13c789ba40b6, ra: 0x7458c4af6200ebd5, s0: 0x30a476ecf425fb98, s1: 0xc87c9f9af7fc0c5e, s2: 0xd9d8a4651d18bcaa, s3: 0x2816e86f882070b9}
  - name: turns 21 to 24
    given: {sp: 0x1dcb2fca6b9aa83d, a5: 0x217b52d63e3f9d75, a6: 0x99c02a78f78b2425, a7: 0x331e993f617512be, x2: 0x6b81b8c188167174, x3: 0x8fc58ba412a45bc5, t: [0xb0e0a7c0fbbd5101, 0xf788b4a04071bc4a]}
    run: hl.misub x2, a5, 0x36403, ->s4; hl.misub x3, a6, 0x11577, ->s5; hl.misub sp, a7, 0x33534, ->s6; hl.misub t#1, t#2, 0x127ad, ->s7
    expect: {s4: 0xe231552f1b76e515, s5: 0x297ce98f72da8592, s6: 0x9a1bcb5e2ab783a5, s7: 0xe159ed325ee7ccff}
  - name: turns 25
    given: {t: [24, 0x137159038ecd3b7c, 0x8e62730df87880dc]}
    run: hl.misub t#2, t#3, 0x7e72a, ->s8
    expect: {s8: 0xbc17123888bd9364}
  - name: turns 26
    given: {t: [24, 25, 0x3b66ad6a97ee9a2e, 0x538365bb40f334df]}
    run: hl.misub t#3, t#4, 0x250c0, ->x0
    expect: {x0: 0xbd995ac7774342ee}
  - name: turns 27
    given: {t: [24, 25, 26, 0x30c1760c6ede080b], u: [0xa1dfefbea671d5b6]}
    run: hl.misub t#4, u#1, 0x1dd45, ->x1
    expect: {x1: 0x4daf9b8776fb4ffd}
  - name: turns 28
    given: {u: [0x528fbf5b8176f705, 0xd403d1efa7829115]}
    run: hl.misub u#1, u#2, 0x67525, ->x2
    expect: {x2: 0x371f31a38cb65fc}
  - name: turns 29
    given: {u: [28, 0x66dd7f011b765498, 0x224e6fb55ec24915]}
    run: hl.misub u#2, u#3, 0x4f425, ->x3
    expect: {x3: 0xf03900701765c08f}
  - name: turns 30
    given: {u: [28, 29, 0x3e3b72a635933df7, 0x6831a7b2c4407ab7]}
    run: hl.misub u#3, u#4, 0x37bbd, ->sp
    expect: {sp: 0x7ee7729ee6ddb7dc}
  - name: turns 31
    given: {t: [0xccb60b02a2600f30], u: [28, 29, 30, 0x9bd0571e9d2c965e]}
    run: hl.misub u#4, t#1, 0x49e2, ->a0
    expect: {a0: 0xf9f6de7de00a7dfe}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xaece1d5826ca414f]}
    run: "(hl.misub t#1, t#1, 0x57826, ->t)*2"
    expect: {t: [0x6d9f21f478e98f77, 0x8bbbae204f9c8795, 0xaece1d5826ca414f]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x28ac5850fe746752]}
    run: hl.misub t#4, t#4, 0x314c8, ->t
    expect: {t: [0xe22e09cbe57b4742, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x7dbef496ec3129ce]}
    run: "(hl.misub u#1, u#1, 0x42dd4, ->u)*2"
    expect: {u: [0x1d9745a21dc467e, 0xf8422f5207e95536, 0x7dbef496ec3129ce]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xdc82dc598c976249]}
    run: hl.misub u#4, u#4, 0x69946, ->u
    expect: {u: [0x30efcb4a53bee153, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x1ca8c700d64dfd88], u: [28, 29, 30, 0xf17d5273f19a729b]}
    run: hl.misub t#4, u#4, 0x41b52, ->u
    expect: {u: [0x41025cf85e52eee2, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xde3a76e603380040], u: [28, 29, 30, 0xde4188d69ad94769]}
    run: hl.misub u#4, t#4, 0x11a6d, ->t
    expect: {t: [0xd863895b8bbaac29, 24, 25, 26]}
  - name: U to U
    given: {u: [0x29ef23a319af7dbd, 0x1585ba259b3f77e6]}
    run: hl.misub u#1, u#2, 0x6a5d2, ->u
    expect: {u: [0xf460903d07f3e511, 0x29ef23a319af7dbd, 0x1585ba259b3f77e6]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x9dd4ec3878f3af1d, x3: 0xc41e6c652af6de8d}
    run: hl.misub x3, a0, 0x3a7c9, ->x3
    expect: {x3: 0x2d2eb24c2f0f75c8}
  - name: RegDst is SrcR
    given: {a0: 0xc7dfb1107f07e22c, x3: 0x1165987551acaf19}
    run: hl.misub a0, x3, 0x2320b, ->x3
    expect: {x3: 0xffd096b8e4377a19}
  - name: one register in every source
    given: {a0: -91, x3: 0x42c8b687d29322de}
    run: hl.misub x3, x3, 0xf852, ->a0
    expect: {a0: 0x6daaab07d5aae7c2}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x21581be0b7e82181}
    run: hl.misub x3, x3, 0x159a0, ->x3
    expect: {x3: 0x8cb4d795f1ac57e1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0xd754fd02b366f10a}
    run: hl.misub zero, a0, 0x494fb, ->a1
    expect: {a1: 0xc95b9106d28fe332}
  - name: SrcR is zero
    given: {a0: 0xd3f97e6a40080643}
    run: hl.misub a0, zero, 0x69f95, ->a1
    expect: {a1: 0xd3f97e6a40080643}
  - name: RegDst is zero
    given: {a0: 0xe78b874cf524df67, a1: 0xeb8d812e9b937303}
    run: hl.misub a0, a1, 0x3f475, ->zero
  - name: discard codes
    given: {a0: 0x3e8bf1e05f31d953, a1: 0xb930667814ca025f, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.misub a0, a1, 0x302d3, ->discard25
      hl.misub a0, a1, 0x302d3, ->discard27
      hl.misub a0, a1, 0x302d3, ->discard26
      hl.misub a0, a1, 0x302d3, ->discard28
      hl.misub a0, a1, 0x302d3, ->discard29
      hl.misub a0, a1, 0x302d3, ->discard24
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xfe9df7cfa277e0cb, a1: 0x1d19e643d58e657a, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.misub t#1, u#2, 0x2878e, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.misub t#2, a1, 0x2878e, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.misub t#3, a1, 0x2878e, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.misub t#4, a1, 0x2878e, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.misub u#1, t#2, 0x2878e, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.misub u#2, a1, 0x2878e, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.misub u#3, a1, 0x2878e, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.misub u#4, a1, 0x2878e, ->a2
  - name: SrcR is t#1
    given: {a0: 0x648f47af58400db5, a1: 0x7770dd282d475183, u: [28, 29, 30, 31]}
    run: hl.misub u#1, t#1, 0x38299, ->a2
  - name: SrcR is t#2
    given: {a0: 0x648f47af58400db5, a1: 0x7770dd282d475183, t: [24]}
    run: hl.misub a0, t#2, 0x38299, ->a2
  - name: SrcR is t#3
    given: {a0: 0x648f47af58400db5, a1: 0x7770dd282d475183, t: [24, 25]}
    run: hl.misub a0, t#3, 0x38299, ->a2
  - name: SrcR is t#4
    given: {a0: 0x648f47af58400db5, a1: 0x7770dd282d475183, t: [24, 25, 26]}
    run: hl.misub a0, t#4, 0x38299, ->a2
  - name: SrcR is u#1
    given: {a0: 0x648f47af58400db5, a1: 0x7770dd282d475183, t: [24, 25, 26, 27]}
    run: hl.misub t#1, u#1, 0x38299, ->a2
  - name: SrcR is u#2
    given: {a0: 0x648f47af58400db5, a1: 0x7770dd282d475183, u: [28]}
    run: hl.misub a0, u#2, 0x38299, ->a2
  - name: SrcR is u#3
    given: {a0: 0x648f47af58400db5, a1: 0x7770dd282d475183, u: [28, 29]}
    run: hl.misub a0, u#3, 0x38299, ->a2
  - name: SrcR is u#4
    given: {a0: 0x648f47af58400db5, a1: 0x7770dd282d475183, u: [28, 29, 30]}
    run: hl.misub a0, u#4, 0x38299, ->a2
