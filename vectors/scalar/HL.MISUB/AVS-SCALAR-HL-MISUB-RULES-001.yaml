id: AVS-SCALAR-HL-MISUB-RULES-001
summary: "HL.MISUB: bystanders, encoding, routing, aliasing, nowhere, readiness"
instruction: HL.MISUB
origin: avs fill, with the model's results
run: hl.misub a0, a1, 0x33dc5, ->a2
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
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.misub s6, a4, 0x6d1a2, ->a6
    given: {a4: 0xd3c8bfeeb048728e, a6: -91, s6: 0xe0eb866309845343}
    run: hl.misub s6, a4, 0x6d1a2, ->a6
    expect: {a6: 0x779811b9a6d1e767}
  - name: the fields of hl.misub u#4, a7, 0x10247, ->a6
    given: {a6: -91, a7: 0xfd3e15d6826676c8, u: [28, 29, 30, 0x5957c3045f0f48c]}
    run: hl.misub u#4, a7, 0x10247, ->a6
    expect: {a6: 0x375b3e46d7d07314}
  - name: the fields of hl.misub x2, x2, 0xe611, ->x0
    given: {x0: -91, x2: 0x9d5692532fa7e33d}
    run: hl.misub x2, x2, 0xe611, ->x0
    expect: {x0: 0x63201dfc2f58fe30}
  - name: the fields of hl.misub a6, s6, 0x158b3, ->s8
    given: {a6: 0x41928c40d149eb97, s6: 0x2fe8894a73dd7bb4, s8: -91}
    run: hl.misub a6, s6, 0x158b3, ->s8
    expect: {s8: 0x497e81802f328cbb}
  - name: the fields of hl.misub a2, a6, 0x3a568, ->s8
    given: {a2: 0xd9e8ba37318b18ff, a6: 0xef2c261659ee3d20, s8: -91}
    run: hl.misub a2, a6, 0x3a568, ->s8
    expect: {s8: 0xc929cb6163fca3ff}
  - name: the fields of hl.misub ra, s1, 0x40d9c, ->s3
    given: {ra: 0xea5bac2abd6437ba, s1: 0x433c5fa8b2de20ad, s3: -91}
    run: hl.misub ra, s1, 0x40d9c, ->s3
    expect: {s3: 0x621304cff3ab854e}
  - name: the fields of hl.misub sp, s8, 0x63a4c, ->a3
    given: {sp: 0x470407d66151317e, a3: -91, s8: 0x62f6a334fbf81144}
    run: hl.misub sp, s8, 0x63a4c, ->a3
    expect: {a3: 0x3193ab34f82aa94e}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbe79d3a265759a57, a1: 0xa216526f9ba5229b, a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16 inverted
    run: 0xca31124c73be
  - name: bit 17 inverted
    run: 0xca31124f73be
  - name: bit 18 inverted
    run: 0xca31124973be
  - name: bit 19 inverted
    run: 0xca31124573be
  - name: bit 20 inverted
    run: 0xca31125d73be
  - name: bit 21 inverted
    run: 0xca31126d73be
  - name: bit 29 inverted
    run: 0xca31324d73be
  - name: bit 30 inverted
    run: 0xca31524d73be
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
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xd754fd02b366f10a, a1: -91}
    run: hl.misub zero, a0, 0x494fb, ->a1
    expect: {a1: 0xc95b9106d28fe332}
  - name: SrcR is zero
    given: {a0: 0xd3f97e6a40080643, a1: -91}
    run: hl.misub a0, zero, 0x69f95, ->a1
    expect: {a1: 0xd3f97e6a40080643}
  - name: RegDst is zero
    given: {a0: 0xe78b874cf524df67, a1: 0xeb8d812e9b937303}
    run: hl.misub a0, a1, 0x3f475, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x3e8bf1e05f31d953, a1: 0xb930667814ca025f, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.misub a0, a1, 0x302d3, ->discard25
      hl.misub a0, a1, 0x302d3, ->discard27
      hl.misub a0, a1, 0x302d3, ->discard26
      hl.misub a0, a1, 0x302d3, ->discard28
      hl.misub a0, a1, 0x302d3, ->discard29
      hl.misub a0, a1, 0x302d3, ->discard24
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0xab7f3014c9baa077, 30, 31]}
    run: hl.misub t#1, u#2, 0x51420, ->a0
  - name: SrcR finds no u#1
    given: {t: [0x1d24a0d4efd0cc2b, 25, 26, 27]}
    run: hl.misub t#1, u#1, 0x75ac5, ->a0
