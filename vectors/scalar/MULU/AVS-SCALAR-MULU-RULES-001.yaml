id: AVS-SCALAR-MULU-RULES-001
summary: "MULU: bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: MULU
origin: avs fill, with the model's results
run: mulu a0, a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xd93945041c970763, a1: 0xa061dfc95be1e40, a2: -91}
  expect: {a2: 0xecec5838f31972c0}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2d541d4e2a9a22f1, GLOBAL_PTR: 0xabee610b28dfd3c0}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc693714a34318a67, ETEMP_ACR0: 0x73c84856b9b1fb97, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xde56c64d3f547507, a0: 0xc8f0fa084299f314, a1: 0xe304a83cb774fc87, a2: 0x8a36561b7d9b1224, a3: 0x70b4aea8896278e6, a4: 0x7b9d3102160b816f, a5: 0x78b15412d75a11a6, a7: 0x40142ba79d4fc7b9, ra: 0x1fa2d0721ad827be, s0: 0x59e6ad7f360d7d7d, s1: 0x3d63fdf646c13aa, s2: 0x5d7c44591940a5c9, s3: 0x2d492004ffd69f08, s4: 0x4f489e5cd0941f6f}
    run: mulu sp, a7, ->s6; mulu a0, ra, ->s7; mulu a1, s0, ->s8; mulu a2, s1, ->x0; mulu a3, s2, ->x1; mulu a4, s3, ->x2; mulu a5, s4, ->x3
    expect: {s6: 0x16d53573d32a030f, s7: 0xa36327c4032a74d8, s8: 0x5b2e4b68004838eb, x0: 0xac67271a282b7e8, x1: 0x1abdd94305bd2a96, x2: 0xbe109d099989fc78, x3: 0xe3e236505c28c0fa}
  - name: turns 7 to 13
    given: {a6: 0xe855224cb730be35, a7: 0x3fb287e13695f740, ra: 0x663d061dc126322a, s0: 0x4e67f70fcf7ed2, s1: 0xa7fcc3023bdf8e30, s2: 0xdf0f0712e7b4a0d1, s3: 0x321a418ca380f655, s5: 0xb9c8df8bb7a6e543, s6: 0x804173cfcbfd33c, s7: 0x2b9ef5cded849709, s8: 0xd335bc5413d7ea85, x0: 0x44adce25c127b4bb, x1: 0xcb1b47d8da54c1f5, x2: 0xd504feeb672e4f6a}
    run: mulu a6, s5, ->sp; mulu a7, s6, ->a0; mulu ra, s7, ->a1; mulu s0, s8, ->a2; mulu s1, x0, ->a3; mulu s2, x1, ->a4; mulu s3, x2, ->a5
    expect: {sp: 0xde38ad4cc54530df, a0: 0x47f6850cdeafb300, a1: 0x876d15be1196897a, a2: 0x63205a63f916d71a, a3: 0x3564daebc5969d10, a4: 0x83478555abaf7905, a5: 0xd44644fff5b03a32}
  - name: turns 14 to 20
    given: {sp: 0xca1aa47f780dd5fb, a0: 0x607e8ad9a47e7298, a1: 0xd7b2ca65922d577a, a2: 0x2b4107c135cd28f0, a3: 0x2f075d0eba8d6756, a4: 0x318156845b8c3daa, s4: 0x90b4e2ba972f1e97, s5: 0x2afe50a98ba922ca, s6: 0x5b08f98c820fa7e7, s7: 0x6f772b21e5e3009e, s8: 0xd0fb38a2fc77acca, x0: 0x93af5e900512f368, x1: 0x4bcfdf8f1a70ac6, x3: 0xe689cfe7b4678cf}
    run: mulu s4, x3, ->a6; mulu s5, sp, ->a7; mulu s6, a0, ->ra; mulu s7, a1, ->s0; mulu s8, a2, ->s1; mulu x0, a3, ->s2; mulu x1, a4, ->s3
    expect: {a6: 0xd8f024253fba8419, a7: 0xe23f318b1d092e0e, ra: 0xd668a16bd1c28f28, s0: 0x796bdcdeeb29fd4c, s1: 0xae644d2492f38d60, s2: 0xce465e65f4949cf0, s3: 0x9b95932b8cc6557c}
  - name: turns 21 to 24
    given: {sp: 0xd58a9889eea18105, a5: 0x57938f4f4f4a57b3, a6: 0x29d452833385ad4e, a7: 0xec77104a907b497d, x2: 0xd06943094ed417a4, x3: 0xf4d4cccf58db451e, t: [0x7b0c476d2eb78c25, 0x8dd807a1e93d5326]}
    run: mulu x2, a5, ->s4; mulu x3, a6, ->s5; mulu sp, a7, ->s6; mulu t#1, t#2, ->s7
    expect: {s4: 0xdb3a2d82a3bd43ac, s5: 0xdcdb5943231a5524, s6: 0x52beec03600d6c71, s7: 0xaa0056e9837fcc7e}
  - name: turns 25
    given: {t: [24, 0xa0b2e478ad9be202, 0xcd15c3317d433d36]}
    run: mulu t#2, t#3, ->s8
    expect: {s8: 0x5aaf485be442266c}
  - name: turns 26
    given: {t: [24, 25, 0x41f5a073d60a9f1d, 0xcb288ca2f785609e]}
    run: mulu t#3, t#4, ->x0
    expect: {x0: 0xebb7725bb4a13e6}
  - name: turns 27
    given: {t: [24, 25, 26, 0x1bd00e56911ab9de], u: [0x70e161c2b8694ccc]}
    run: mulu t#4, u#1, ->x1
    expect: {x1: 0x9aa5d1d95c8804e8}
  - name: turns 28
    given: {u: [0x1f9abeba8580f84a, 0x774c34517d911301]}
    run: mulu u#1, u#2, ->x2
    expect: {x2: 0x42cdc555dbd8764a}
  - name: turns 29
    given: {u: [28, 0x64784f7c1b0807dd, 0x454ad36c32ea3a1]}
    run: mulu u#2, u#3, ->x3
    expect: {x3: 0xc4affd4fddc4a8fd}
  - name: turns 30
    given: {u: [28, 29, 0x6c3a5c99fdbfe64a, 0x9ecf25a5f2aebda9]}
    run: mulu u#3, u#4, ->sp
    expect: {sp: 0x363cd1d1aaffa8da}
  - name: turns 31
    given: {t: [0x824914fd042e054a], u: [28, 29, 30, 0xc7c024b3bbfff0e0]}
    run: mulu u#4, t#1, ->a0
    expect: {a0: 0x202073c11ff000c0}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4d9a51938124fada]}
    run: "(mulu t#1, t#1, ->t)*2"
    expect: {t: [0x644a6d2f1c16b110, 0xeaa45483371e81a4, 0x4d9a51938124fada]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xe9eb7fed6628ba6d]}
    run: mulu t#4, t#4, ->t
    expect: {t: [0x6743cedba5d29269, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x528747e0201c1023]}
    run: "(mulu u#1, u#1, ->u)*2"
    expect: {u: [0x78b1940a5c5a5d1, 0x3700ae5c48ac64c9, 0x528747e0201c1023]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xf445f137d94994f]}
    run: mulu u#4, u#4, ->u
    expect: {u: [0xdf69d7b2c5278661, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x7d474799938a66c6], u: [28, 29, 30, 0x4100075607d95ef3]}
    run: mulu t#4, u#4, ->u
    expect: {u: [0x9a78249865f241f2, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xf61aa789ba3c8ce9], u: [28, 29, 30, 0x709c2968ebdc93c9]}
    run: mulu u#4, t#4, ->t
    expect: {t: [0x1a99d21ef9b06df1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x816d37f1948b5086, 0xba1fbead6f7e60e0]}
    run: mulu u#1, u#2, ->u
    expect: {u: [0x60fdee1ff40cb540, 0x816d37f1948b5086, 0xba1fbead6f7e60e0]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x8500b56742b63eb1, x3: 0xae4fc917d019729d}
    run: mulu x3, a0, ->x3
    expect: {x3: 0x3bb86dac00f8448d}
  - name: RegDst is SrcR
    given: {a0: 0x49540a144cf04d6e, x3: 0xe6ee910c73ce33b0}
    run: mulu a0, x3, ->x3
    expect: {x3: 0xea11c4977d2625a0}
  - name: one register in every source
    given: {a0: -91, x3: 0xf9badeabad14878a}
    run: mulu x3, x3, ->a0
    expect: {a0: 0xb20d2b31f952d664}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x208934f7d8b30303}
    run: mulu x3, x3, ->x3
    expect: {x3: 0x934d9a0c463b1209}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {a1: 0}
  cases:
  - name: SrcL is zero
    given: {a0: 0x4070814da4cce120}
    run: mulu zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0x32842cc29d71d3ba}
    run: mulu a0, zero, ->a1
  - name: RegDst is zero
    given: {a0: 0x6ebb09ea9b80c8e, a1: 0xc9dff42cff8d19e5}
    run: mulu a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x6efecaedcd78746f, a1: 0xbd012d82b2245dd8, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: mulu a0, a1, ->discard24; mulu a0, a1, ->discard27; mulu a0, a1, ->discard25; mulu a0, a1, ->discard29; mulu a0, a1, ->discard28; mulu a0, a1, ->discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x7b2721d1aefbbc18, a1: 0x5afa173bcc402c4, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: mulu t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: mulu t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: mulu t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: mulu t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: mulu u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: mulu u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: mulu u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: mulu u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x25017e432e3bacba, a1: 0x2dd8e02d7c35f457, u: [28, 29, 30, 31]}
    run: mulu u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x25017e432e3bacba, a1: 0x2dd8e02d7c35f457, t: [24]}
    run: mulu a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x25017e432e3bacba, a1: 0x2dd8e02d7c35f457, t: [24, 25]}
    run: mulu a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x25017e432e3bacba, a1: 0x2dd8e02d7c35f457, t: [24, 25, 26]}
    run: mulu a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x25017e432e3bacba, a1: 0x2dd8e02d7c35f457, t: [24, 25, 26, 27]}
    run: mulu t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x25017e432e3bacba, a1: 0x2dd8e02d7c35f457, u: [28]}
    run: mulu a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x25017e432e3bacba, a1: 0x2dd8e02d7c35f457, u: [28, 29]}
    run: mulu a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x25017e432e3bacba, a1: 0x2dd8e02d7c35f457, u: [28, 29, 30]}
    run: mulu a0, u#4, ->a2
