id: AVS-SCALAR-MUL-RULES-001
summary: "MUL: bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: MUL
origin: avs fill, with the model's results
run: mul a0, a1, ->a2
expect: {fault: IllegalInstruction}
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
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x30083e6a23ba1aee, a0: 0x9a1e769d260561ec, a1: 0x6a657ab935c82982, a2: 0x6d0e74d1a6ece4c7, a3: 0xfc9a8fb83c01b03d, a4: 0xdc4500d6b067ba4d, a5: 0xfd7861868980e6d0, a7: 0x76e5a48f30902761, ra: 0xbf4a95572db01c81, s0: 0xa89b5f81245e1118, s1: 0x35330e16b144e82b, s2: 0xd3e89d149449e35a, s3: 0x5de223c2e2a0748e, s4: 0xd6cebba18ebdd3bd}
    run: mul sp, a7, ->s6; mul a0, ra, ->s7; mul a1, s0, ->s8; mul a2, s1, ->x0; mul a3, s2, ->x1; mul a4, s3, ->x2; mul a5, s4, ->x3
    expect: {s6: 0x70245256a97e762e, s7: 0x9a16ae768dac27ec, s8: 0xa535dbc6db418630, x0: 0x7ae94ab214fac56d, x1: 0x1180281d1d430c72, x2: 0xce9f47ab44143ab6, x3: 0x38e600aa89f7d790}
  - name: turns 7 to 13
    given: {a6: 0x3ddb6fe11f41a8d, a7: 0x89d595db8e2b4059, ra: 0x2fc3d61cbb193b51, s0: 0x9dc628b189397787, s1: 0xe2c8ddde883de7eb, s2: 0x32e8c680289d0b10, s3: 0xcb537b39333c563b, s5: 0xb5bad72b76161b6d, s6: 0x4d99247af8d81d6b, s7: 0xb78b0d28b1bdc36c, s8: 0x8124c2a963083c46, x0: 0xf7d8b2bf94aa4d56, x1: 0x6831059289fc755d, x2: 0xa8d2dcdc08d1d28d}
    run: mul a6, s5, ->sp; mul a7, s6, ->a0; mul ra, s7, ->a1; mul s0, s8, ->a2; mul s1, x0, ->a3; mul s2, x1, ->a4; mul s3, x2, ->a5
    expect: {sp: 0xdf8ea5f8a9da2d09, a0: 0x1138b1dd575fa33, a1: 0xe3382beef2a0b92c, a2: 0x7cd675d8eef252ea, a3: 0xb37a2941419b97f2, a4: 0xb60453c0fadb54d0, a5: 0x31b75030f522e47f}
  - name: turns 14 to 20
    given: {sp: 0x20c5337132bebc06, a0: 0xd69f664c3d576de, a1: 0x728928772490a9d8, a2: 0x19f3d2dc1639e1a6, a3: 0xa789a7c3562fd0ed, a4: 0x846c8c2e13b68f73, s4: 0x302dbdc2fadbac4d, s5: 0x92c4789384351e37, s6: 0xd588e32efbd6b557, s7: 0x684396825be13dfa, s8: 0x8b1842126cbf0846, x0: 0x16513cac11710614, x1: 0xa85ed43083d827c8, x3: 0x2e373b97efe41cad}
    run: mul s4, x3, ->a6; mul s5, sp, ->a7; mul s6, a0, ->ra; mul s7, a1, ->s0; mul s8, a2, ->s1; mul x0, a3, ->s2; mul x1, a4, ->s3
    expect: {a6: 0xc58721fe4dfdc09, a7: 0x173ff3264641194a, ra: 0x93283095822a5b72, s0: 0xfbcf47453c9654f0, s1: 0xa8a632ed45bae364, s2: 0xecb6d27ed03ee084, s3: 0xde5fb801188296d8}
  - name: turns 21 to 24
    given: {sp: 0x464c92d6e1298b3d, a5: 0x43e221c6b2255ebe, a6: 0x1f1cac292bc0d5f7, a7: 0x125fda589f51a663, x2: 0xf2012a8efe83860d, x3: 0x12db2c10767c8070, t: [0xb0a4a1125c3eb920, 0x64e817435c0a019f]}
    run: mul x2, a5, ->s4; mul x3, a6, ->s5; mul sp, a7, ->s6; mul t#1, t#2, ->s7
    expect: {s4: 0x2a9baeda9ab743a6, s5: 0x99dccf5b0cfd1c10, s6: 0x7f26f9b1f4a76697, s7: 0x4acb951e44ee1ae0}
  - name: turns 25
    given: {t: [24, 0x2f5537d7a998e72f, 0x66182be9dc1ff550]}
    run: mul t#2, t#3, ->s8
    expect: {s8: 0xe35717abb7b939b0}
  - name: turns 26
    given: {t: [24, 25, 0x8dca335c50753433, 0xeff81c0c05ee1df9]}
    run: mul t#3, t#4, ->x0
    expect: {x0: 0x247e87470f538c9b}
  - name: turns 27
    given: {t: [24, 25, 26, 0x2affe5f3bf711219], u: [0x18dbfa3cc514c3b9]}
    run: mul t#4, u#1, ->x1
    expect: {x1: 0xa602779720731f11}
  - name: turns 28
    given: {u: [0x856860daa6f03b98, 0xdca5c26ae806da6a]}
    run: mul u#1, u#2, ->x2
    expect: {x2: 0xc1b5c944d7c81cf0}
  - name: turns 29
    given: {u: [28, 0xd45c3e1c1113b98c, 0xa0d556040c1fbcb2]}
    run: mul u#2, u#3, ->x3
    expect: {x3: 0x212b85463edd358}
  - name: turns 30
    given: {u: [28, 29, 0xd888b2ebfd9106e3, 0x1a9bb1f21c5ea9ac]}
    run: mul u#3, u#4, ->sp
    expect: {sp: 0x6ea56e8a76567b84}
  - name: turns 31
    given: {t: [0x1a3c151ee4153aec], u: [28, 29, 30, 0xc90f191e5d2fbf87]}
    run: mul u#4, t#1, ->a0
    expect: {a0: 0x500ab96bab7c2674}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xd0a0fa467fb4c203]}
    run: "(mul t#1, t#1, ->t)*2"
    expect: {t: [0x6e46d22d2319d851, 0x853ccdc461408c09, 0xd0a0fa467fb4c203]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x296fe4e2d215fae5]}
    run: mul t#4, t#4, ->t
    expect: {t: [0xaeb4f5d6d37610d9, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x2b8a2bec65176308]}
    run: "(mul u#1, u#1, ->u)*2"
    expect: {u: [0xad95c8c988981000, 0xdaeebd0741bf3040, 0x2b8a2bec65176308]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xb5d1f119dc35979d]}
    run: mul u#4, u#4, ->u
    expect: {u: [0x37b35e77f8cc9649, 28, 29, 30]}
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
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x33017027c87a4dd0}
    run: mul x3, x3, ->x3
    expect: {x3: 0x31f9096341e6c900}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {a1: 0}
  cases:
  - name: SrcL is zero
    given: {a0: 0x7c4c7de3b6b3dcc5}
    run: mul zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0xe7514b0d5d104566}
    run: mul a0, zero, ->a1
  - name: RegDst is zero
    given: {a0: 0x9a55f3d0b48aaa71, a1: 0x9be3a0226199c65b}
    run: mul a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x567473eb7535dfd2, a1: 0x72426ae027fd07e2, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: mul a0, a1, ->discard28; mul a0, a1, ->discard27; mul a0, a1, ->discard24; mul a0, a1, ->discard26; mul a0, a1, ->discard29; mul a0, a1, ->discard25
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xc75fd07ac297dfe1, a1: 0xec01db13d4221bc1, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: mul t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: mul t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: mul t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: mul t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: mul u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: mul u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: mul u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: mul u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x7202e86132c3f971, a1: 0xef0cc1d5cb469d0b, u: [28, 29, 30, 31]}
    run: mul u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x7202e86132c3f971, a1: 0xef0cc1d5cb469d0b, t: [24]}
    run: mul a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x7202e86132c3f971, a1: 0xef0cc1d5cb469d0b, t: [24, 25]}
    run: mul a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x7202e86132c3f971, a1: 0xef0cc1d5cb469d0b, t: [24, 25, 26]}
    run: mul a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x7202e86132c3f971, a1: 0xef0cc1d5cb469d0b, t: [24, 25, 26, 27]}
    run: mul t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x7202e86132c3f971, a1: 0xef0cc1d5cb469d0b, u: [28]}
    run: mul a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x7202e86132c3f971, a1: 0xef0cc1d5cb469d0b, u: [28, 29]}
    run: mul a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x7202e86132c3f971, a1: 0xef0cc1d5cb469d0b, u: [28, 29, 30]}
    run: mul a0, u#4, ->a2
