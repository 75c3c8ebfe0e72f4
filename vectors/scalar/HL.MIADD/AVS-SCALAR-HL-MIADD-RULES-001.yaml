id: AVS-SCALAR-HL-MIADD-RULES-001
summary: "HL.MIADD: bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: HL.MIADD
origin: avs fill, with the model's results
run: hl.miadd a0, a1, 0x607f8, ->a2
expect: {fault: IllegalInstruction}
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
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x14838b15614ce8be, a0: 0x8a5c39813ca2364d, a1: 0x9fe872f0ca75b411, a2: 0x847af8376c79607f, a3: 0xe08478177b0c17ac, a4: 0xe08018af8de71513, a5: 0xb6fa71b1b36b2184, a7: 0x7c178e21a16abe, ra: 0x78d98027da0c7aab, s0: 0xadeec449fd5fae65, s1: 0xb92c7c0015089d09, s2: 0xddbe36e44aad7caa, s3: 0x61fb86c5881b9cea, s4: 0xefae8b1d2e81488e}
    run: |
      hl.miadd sp, a7, 0x30541, ->s6
      hl.miadd a0, ra, 0, ->s7
      hl.miadd a1, s0, 1, ->s8
      hl.miadd a2, s1, 0x7ffff, ->x0
      hl.miadd a3, s2, 0x3ffff, ->x1
      hl.miadd a4, s3, 0x40000, ->x2
      hl.miadd a5, s4, 0x370cb, ->x3
    expect: {s6: 0xe725b1b85298b8fc, s7: 0x8a5c39813ca2364d, s8: 0x4dd7373ac7d56276, x0: 0xab4f247c3fb8c376, x1: 0xde576be923069b02, x2: 0xfb96391e018f1513, x3: 0xc49711b1fd57ca1e}
  - name: turns 7 to 13
    given: {a6: 0x6c0258212a982f65, a7: 0x10d013de587180ca, ra: 0xd3cb4a45b5ded03d, s0: 0x2a64d17982600c15, s1: 0xb1ab351114c7a9a1, s2: 0x9fe196c679b9206a, s3: 0xdbe67a78fe7c1059, s5: 0x7692288ee7f263d3, s6: 0x72baee4b0c3b9bd9, s7: 0xd7b9e00ce85abd24, s8: 0x83ea1d6ea604a8cc, x0: 0x729806af30773351, x1: 0xe7b3a7f326b5e79d, x2: 0x206137843412ed98}
    run: |
      hl.miadd a6, s5, 0x215d0, ->sp
      hl.miadd a7, s6, 0x70607, ->a0
      hl.miadd ra, s7, 0xc0d8, ->a1
      hl.miadd s0, s8, 0x6afd8, ->a2
      hl.miadd s1, x0, 0x75a27, ->a3
      hl.miadd s2, x1, 0x222f2, ->a4
      hl.miadd s3, x2, 0x49d9b, ->a5
    expect: {sp: 0x1134d529495f99d5, a0: 0x198fafd656a8d9b9, a1: 0x40aa036dd049669d, a2: 0x32a42e6eba79ec35, a3: 0xc7f8240dc631f4f8, a4: 0xd3eaf33109aaecd4, a5: 0xf3dffbbfd8082361}
  - name: turns 14 to 20
    given: {sp: 0x2fa4dc7777d3e435, a0: 0x31793cab7b400816, a1: 0xc9a2b2453cb2cdee, a2: 0xd04fb7816011c6e2, a3: 0x9c38f9e1ce20431d, a4: 0xea07d4865f2ed690, s4: 0x89dc05acda7c9c1b, s5: 0x216540405cf5759b, s6: 0x67a439922d122880, s7: 0x73483e2d866b827e, s8: 0xb6fd0a082e7f5744, x0: 0x211165d7d7260813, x1: 0x491aa39cfb5aaab6, x3: 0x7e5a30a6f608fd62}
    run: |
      hl.miadd s4, x3, 0x5eee7, ->a6
      hl.miadd s5, sp, 0x1cad3, ->a7
      hl.miadd s6, a0, 0x6c79, ->ra
      hl.miadd s7, a1, 0x42a85, ->s0
      hl.miadd s8, a2, 0x5a067, ->s1
      hl.miadd x0, a3, 0x6fcb6, ->s2
      hl.miadd x1, a4, 0x19ec, ->s3
    expect: {a6: 0x59bbf33e2b145b89, a7: 0x58b4b31936e15f4a, ra: 0xef8a3e9e71bf42e6, s0: 0xaf232ae69cd18b24, s1: 0xef479b79d45d9c32, s2: 0x22d82809b6d44ab1, s3: 0xcc13aec84d7c8776}
  - name: turns 21 to 24
    given: {sp: 0x974af84de31272c9, a5: 0x313c146bb8ba4a42, a6: 0x31974878ee1e2ec0, a7: 0xe689efc10bb7e017, x2: 0x5a6376d1daf2e756, x3: 0xd311a47db7505d25, t: [0x7f7285a49e508fcd, 0xa41edd8c647fc35f]}
    run: hl.miadd x2, a5, 0x1f5d9, ->s4; hl.miadd x3, a6, 0x74b48, ->s5; hl.miadd sp, a7, 0x4e004, ->s6; hl.miadd t#1, t#2, 0x1cd1d, ->s7
    expect: {s4: 0xaa4796a6042f0348, s5: 0x1327f716cebfc325, s6: 0xa23fd07276621325, s7: 0xabe76f86139bc490}
  - name: turns 25
    given: {t: [24, 0xc6936f79a7432952, 0x9205afa13f869dce]}
    run: hl.miadd t#2, t#3, 0x4cbe2, ->s8
    expect: {s8: 0xf062574df274d32e}
  - name: turns 26
    given: {t: [24, 25, 0xc43fa2efa207cc3c, 0x903726f652cc6304]}
    run: hl.miadd t#3, t#4, 0x14025, ->x0
    expect: {x0: 0x8cec2c0915571bd0}
  - name: turns 27
    given: {t: [24, 25, 26, 0x780db10d2782b8bc], u: [0xfb118ecbee83d672]}
    run: hl.miadd t#4, u#1, 0x399bc, ->x1
    expect: {x1: 0x3ae3be89ed45674}
  - name: turns 28
    given: {u: [0x3503c4c81654478a, 0x9f7cd18be070dc1]}
    run: hl.miadd u#1, u#2, 0x7036a, ->x2
    expect: {x2: 0xd8b32d723ab03c74}
  - name: turns 29
    given: {u: [28, 0x6629d13a82e5a9a1, 0x6fd228eb06fd5abc]}
    run: hl.miadd u#2, u#3, 0x7d244, ->x3
    expect: {x3: 0x9dfaac51adc3fb91}
  - name: turns 30
    given: {u: [28, 29, 0x26da80b3c71afe46, 0xbe7a1deae37455b2]}
    run: hl.miadd u#3, u#4, 0x1a0c3, ->sp
    expect: {sp: 0xae7cfc3c13f984dc}
  - name: turns 31
    given: {t: [0x524b2208b61cca31], u: [28, 29, 30, 0xdc97b0fbc42485ca]}
    run: hl.miadd u#4, t#1, 0x70f5a, ->a0
    expect: {a0: 0x203d258101737a04}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xc2482cd2098f1777]}
    run: "(hl.miadd t#1, t#1, 0x41f45, ->t)*2"
    expect: {t: [0xa3718fa282b18dbc, 0x9071d6d34ed3d38a, 0xc2482cd2098f1777]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xcd24f2308197f91a]}
    run: hl.miadd t#4, t#4, 0x42aad, ->t
    expect: {t: [0x479a989ae89193ac, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x4f6fb8b743d89f99]}
    run: "(hl.miadd u#1, u#1, 0x1bb9b, ->u)*2"
    expect: {u: [0x5853363928fa6890, 0xbcb9b215342f043c, 0x4f6fb8b743d89f99]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xab5c8cb73930c0c9]}
    run: hl.miadd u#4, u#4, 0x3bd7e, ->u
    expect: {u: [0xfcf2bfb09fdf08b7, 28, 29, 30]}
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
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0xa379f66414ddbc30}
    run: hl.miadd x3, x3, 0x4d7f0, ->x3
    expect: {x3: 0x2d4f5534ce8a7930}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x7e214418ec2c16d1}
    run: hl.miadd zero, a0, 0x7e76e, ->a1
    expect: {a1: 0x136c3505e33f64ce}
  - name: SrcR is zero
    given: {a0: 0x8e36f3d98003f644}
    run: hl.miadd a0, zero, 0x60abe, ->a1
    expect: {a1: 0x8e36f3d98003f644}
  - name: RegDst is zero
    given: {a0: 0xad043b0462699a68, a1: 0xee508b4664817fd9}
    run: hl.miadd a0, a1, 0x1cd32, ->zero
  - name: discard codes
    given: {a0: 0x19c55c0f38d75f3e, a1: 0xbc25f35efe68cb5a, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.miadd a0, a1, 0x269dc, ->discard26
      hl.miadd a0, a1, 0x269dc, ->discard25
      hl.miadd a0, a1, 0x269dc, ->discard27
      hl.miadd a0, a1, 0x269dc, ->discard24
      hl.miadd a0, a1, 0x269dc, ->discard28
      hl.miadd a0, a1, 0x269dc, ->discard29
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x5f3554904d05289c, a1: 0xb2bcbfb68b3bcc96, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.miadd t#1, u#2, 0x5e29c, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.miadd t#2, a1, 0x5e29c, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.miadd t#3, a1, 0x5e29c, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.miadd t#4, a1, 0x5e29c, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.miadd u#1, t#2, 0x5e29c, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.miadd u#2, a1, 0x5e29c, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.miadd u#3, a1, 0x5e29c, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.miadd u#4, a1, 0x5e29c, ->a2
  - name: SrcR is t#1
    given: {a0: 0x13ff7b0edca2732c, a1: 0x3c0089e179ecda0e, u: [28, 29, 30, 31]}
    run: hl.miadd u#1, t#1, 0xc1a3, ->a2
  - name: SrcR is t#2
    given: {a0: 0x13ff7b0edca2732c, a1: 0x3c0089e179ecda0e, t: [24]}
    run: hl.miadd a0, t#2, 0xc1a3, ->a2
  - name: SrcR is t#3
    given: {a0: 0x13ff7b0edca2732c, a1: 0x3c0089e179ecda0e, t: [24, 25]}
    run: hl.miadd a0, t#3, 0xc1a3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x13ff7b0edca2732c, a1: 0x3c0089e179ecda0e, t: [24, 25, 26]}
    run: hl.miadd a0, t#4, 0xc1a3, ->a2
  - name: SrcR is u#1
    given: {a0: 0x13ff7b0edca2732c, a1: 0x3c0089e179ecda0e, t: [24, 25, 26, 27]}
    run: hl.miadd t#1, u#1, 0xc1a3, ->a2
  - name: SrcR is u#2
    given: {a0: 0x13ff7b0edca2732c, a1: 0x3c0089e179ecda0e, u: [28]}
    run: hl.miadd a0, u#2, 0xc1a3, ->a2
  - name: SrcR is u#3
    given: {a0: 0x13ff7b0edca2732c, a1: 0x3c0089e179ecda0e, u: [28, 29]}
    run: hl.miadd a0, u#3, 0xc1a3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x13ff7b0edca2732c, a1: 0x3c0089e179ecda0e, u: [28, 29, 30]}
    run: hl.miadd a0, u#4, 0xc1a3, ->a2
