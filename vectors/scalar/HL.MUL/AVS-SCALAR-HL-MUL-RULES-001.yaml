id: AVS-SCALAR-HL-MUL-RULES-001
summary: "HL.MUL: bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: HL.MUL
origin: avs fill, with the model's results
run: hl.mul a0, a1, ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x271acba689152997, a1: 0xa13da020496ef4c0, a2: -91, a3: -91}
  expect: {a2: 0x1977fa62e9651d40, a3: 0xf186784567a8f113}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf2313037a5261b9, GLOBAL_PTR: 0x597c6e38b7c3b999}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9f35409bf3246a83, ETEMP_ACR0: 0xffb8ca9b011177, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x51a2eab2d34e2811, a0: 0xaa2cc81d48d3997d, a1: 0x106dfe0b16767119, a2: 0xc5a59aa7d2c76f4a, a3: 0xad5adacbad805ae8, a5: 0xea225d6d826ed59a, a6: 0x953f0677b0f16ed3, a7: 0x73cd24b1fea2392e, ra: 0xd38654ca0f563288, s0: 0x2820cd7e4b4b8e9c}
    run: hl.mul sp, a5, ->s2, s8; hl.mul a0, a6, ->s3, x0; hl.mul a1, a7, ->s4, x1; hl.mul a2, ra, ->s5, x2; hl.mul a3, s0, ->s6, x3
    expect: {s2: 0x8a83b18dfda83f3a, s3: 0x5d40d54261083807, s4: 0x30728f71c848e37e, s5: 0x2287873ba68b9350, s6: 0x993343c7869c1560, s8: 0xf906f542e8d05124, x0: 0x23ca2735edf408d2, x1: 0x76e938e4e15f1cf, x2: 0xa23452bbbb76d97, x3: 0xf30b9b34282fc21c}
  - name: turns 5 to 9
    given: {a4: 0x152c88f6b9e1b397, a5: 0xde13a96d995aa6d1, a6: 0x14c218b891445b1b, a7: 0x52572f4ed6a7490b, ra: 0x4131fc51d2c8d409, s1: 0xdcbd774035af7e7, s2: 0xe602628aa4450265, s3: 0x43766f2a9827b8d7, s4: 0xb74345ebd8e0da32, s5: 0xeb7c2ab468a15465}
    run: hl.mul a4, s1, ->s7, sp; hl.mul a5, s2, ->s8, a0; hl.mul a6, s3, ->x0, a1; hl.mul a7, s4, ->x1, a2; hl.mul ra, s5, ->x2, a3
    expect: {sp: 0x1241f1722922dc4, a0: 0x371afe358f8bb13, a1: 0x57866f34ffe65da, a2: 0xe89ac6d141f70990, a3: 0xfac68563a687da6e, s7: 0xfa16d3da6705be41, s8: 0x18390a6710667275, x0: 0xd34fca5b0b00ebad, x1: 0x5a8a5c4a927fa226, x2: 0x2bf51c3710779b8d}
  - name: turns 10 to 14
    given: {s0: 0x5c7eb501b1652df1, s1: 0x5581b47fbeadc8a0, s2: 0x3f7b5c6ac787d8ba, s3: 0x967f377eb0adfaf7, s4: 0x543e3dff32ddf5f8, s6: 0x9a9d6c6766e8b1ff, s7: 0xe2592b6b1b52abc8, s8: 0x5840cdf13f9fe3c5, x0: 0x16f8f53782d082de, x1: 0x4d6e56c3cf7bcb4e}
    run: hl.mul s0, s6, ->x3, a4; hl.mul s1, s7, ->sp, a5; hl.mul s2, s8, ->a0, a6; hl.mul s3, x0, ->a1, a7; hl.mul s4, x1, ->a2, ra
    expect: {sp: 0x9de37ade30079d00, a0: 0xa83d21e8623cb522, a1: 0x58ffaa73e7011032, a2: 0xc222d78837d49990, a4: 0xdb5e64c125e19486, a5: 0xf618957157b91e49, a6: 0x15e279ad6b33189b, a7: 0xf68854f38571f307, ra: 0x197b07f1be78a3c5, x3: 0xa977b44d50f4640f}
  - name: turns 15 to 19
    given: {sp: 0xc928ad120577e946, a0: 0x95272b40d3ff31bc, a1: 0xed28bc8675b5ff12, s5: 0x60b10d730a7016af, s6: 0xcfcebc01ee3a4dab, s7: 0x843271ba819d16f1, s8: 0xd01c75424d4e8a04, x0: 0x64724f0373666aa2, x2: 0x5a4e738775fb75ae, x3: 0xf97f74b568608c43}
    run: hl.mul s5, x2, ->a3, s0; hl.mul s6, x3, ->a4, s1; hl.mul s7, sp, ->a5, s2; hl.mul s8, a0, ->a6, s3; hl.mul x0, a1, ->a7, s4
    expect: {a3: 0xb1abc1838b2265f2, a4: 0x70acae1ad3dbd7c1, a5: 0xa5bca461c9dc9ee6, a6: 0x9987b77994141ef0, a7: 0x9f272d228ff4dd64, s0: 0x221be04f3db140ab, s1: 0x1395a72be27339c, s2: 0x1a857dc0130d882d, s3: 0x13fcc73bcdf11e87, s4: 0xf89b7ff7cb04f9a7}
  - name: turns 20 to 24
    given: {sp: 0x39d5734f7e8c2f8a, a2: 0x8c22046e3882d137, a3: 0xb7c8068a4e317bcf, a4: 0x7c36d3021d3fda59, a5: 0x39867573f1b73c6b, x1: 0x5f2a2e6de5cff6cc, x2: 0xb5ec60333fe48731, x3: 0x8f631fbd745dcc1b, t: [0xd183456b981a1338], u: [28, 29, 0xb065dd70c82a8d15]}
    run: hl.mul x1, a2, ->ra, s5; hl.mul x2, a3, ->s0, s6; hl.mul x3, a4, ->s1, s7; hl.mul sp, a5, ->s2, s8; hl.mul t#1, u#3, ->s3, x0
    expect: {ra: 0xd65b1f7b1bc291d4, s0: 0x25454b7c451edb9f, s1: 0xe1f37a5f9e0ff363, s2: 0xfe22afd7a56236ae, s3: 0x12940864bde96b98, s5: 0xd4ed88360051cff3, s6: 0x14e5b7580fde82d7, s7: 0xc95be5763b6584fa, s8: 0xcfee6efcdfaec4b, x0: 0xe747ae29bedf1d0}
  - name: turns 25 to 26
    given: {t: [0x6916ae78a2660303, 0x22695343f2bb3855, 0x5c386b6efb91ed7e], u: [28, 29, 30, 0xd1e2407e1f42081a]}
    run: hl.mul t#2, u#4, ->s4, x1; hl.mul t#3, t#1, ->s5, x2
    expect: {s4: 0xe17ace6951b060a2, s5: 0xf9fd1abe04b2427a, x1: 0xf9cd135d51478363, x2: 0x25db4fc38eb0b782}
  - name: turns 27 to 28
    given: {t: [24, 0x33a477bf93495f89, 0x35b8cf200781329f, 0xa4cb6469df0077bb], u: [0x76196496c4ef6017]}
    run: hl.mul t#4, t#2, ->s6, x3; hl.mul u#1, t#3, ->s7, sp
    expect: {sp: 0x18c883a0d21be2ee, s6: 0xa62723d109017813, s7: 0x1eed503b1e082c49, x3: 0xed99eca3b633bc6c}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 0xdc178a4466f3607b], u: [0x4acd925cd66b010, 0xb32a565dbf843fc2, 0x897c163ed65ab821]}
    run: hl.mul u#2, t#4, ->s8, a0; hl.mul u#3, u#1, ->x0, a1
    expect: {a0: 0xac6fb28de64e8b2, a1: 0xfdd5eb309c44be5b, s8: 0xe6f3a6546d996236, x0: 0x31193aa88e683210}
  - name: turns 31
    given: {u: [28, 0x93132c828c340fb4, 30, 0x2468d06e1a338294]}
    run: hl.mul u#4, u#2, ->x1, a2
    expect: {a2: 0xf082195d2c018126, x1: 0x20303dfae6ee7c10}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x5c203de806714701]}
    run: "(hl.mul t#1, t#1, ->t, t)*2"
    expect: {t: [0x44b208484936397, 0x8c879e384fbc440, 0x2127308e4d9b6cb8, 0x2190ad43ce938e01]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x674f43943df3e11f]}
    run: hl.mul t#4, t#4, ->t, t
    expect: {t: [0x29b0e0ec112f69f1, 0x3bf2a775ecd181c1, 24, 25]}
  - name: all from u#1
    given: {u: [0xd355b317100afc3d]}
    run: "(hl.mul u#1, u#1, ->u, u)*2"
    expect: {u: [0x3cbab669dcef71, 0xd9b8a67158185e41, 0x7cafbba4ef60d21, 0x4e3a00f64d4c2689]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xf02ffbd3584ba024]}
    run: hl.mul u#4, u#4, ->u, u
    expect: {u: [0xfa09840449155f, 0x445ca7c7f9450510, 28, 29]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x9150be0d9a3d60de], u: [28, 29, 30, 0xfce1c934b5123844]}
    run: hl.mul t#4, u#4, ->u, t
    expect: {t: [0x1591e006ee11905, 24, 25, 26], u: [0x6eabae402b1a4af8, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x3f0b00d9ce97c767], u: [28, 29, 30, 0xfc9842422d534c79]}
    run: hl.mul u#4, t#4, ->t, u
    expect: {t: [0xce14b0187654d3af, 24, 25, 26], u: [0xff2952d63c501cf7, 28, 29, 30]}
  - name: U to U
    given: {u: [0x8d2afd48b86986f4, 0x907b950498ae02f9]}
    run: hl.mul u#1, u#2, ->u, u
    expect: {u: [0x3205c1ffd6dd3067, 0x5e250cd6cb8a2b54, 0x8d2afd48b86986f4, 0x907b950498ae02f9]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x66b31543c12f37fd, x3: 0x7e84dfea281c7d7e}
    run: hl.mul x3, a0, ->x3, a1
    expect: {a1: 0x32c172a23f53b85f, x3: 0x2819ed8cb401786}
  - name: RegDst1 is SrcL
    given: {a0: 0x4f9c2a2226f966e3, x3: 0x4707fb39a3f051a9}
    run: hl.mul x3, a0, ->a1, x3
    expect: {a1: 0x30df6ebea202bedb, x3: 0x1616cb14a9ce44cc}
  - name: RegDst0 is SrcR
    given: {a0: 0x7e4bf73a22cee261, x3: 0x712ec57431c34b3f}
    run: hl.mul a0, x3, ->x3, a1
    expect: {a1: 0x37d69b30de083989, x3: 0x407335602e1f20df}
  - name: RegDst1 is SrcR
    given: {a0: 0xaaf3050002500bcc, x3: 0x54e539954c629d5c}
    run: hl.mul a0, x3, ->a1, x3
    expect: {a1: 0xccabd4d00185950, x3: 0xe3cb95e5fbf2a13b}
  - name: one register in every source
    given: {a0: -91, x3: 0xd5b3c01046458fa2}
    run: hl.mul x3, x3, ->a0, a1
    expect: {a0: 0xa3fb11b355ea6284, a1: 0x6fd1bb0af3f5177}
  - name: both results to one register
    given: {a0: 0xa47c5f723bf96917, a1: 0x7209249b88ea9679, x3: -91}
    run: hl.mul a0, a1, ->x3, x3
    expect: {x3: 0xd73c1dca1d813dc3}
  - name: both results to one queue
    given: {a0: 0x15ac8127817def8, a1: 0x3fda19a72a2da6fd}
    run: hl.mul a0, a1, ->t, t
    expect: {t: [0x567eadab4398a3, 0xfaef66af0bc42b18]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x5d21e1e7711c6662}
    run: hl.mul x3, x3, ->x3, a0
    expect: {a0: 0x21e1a29e2d3271c6, x3: 0xd8771e6512623d84}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x43c89e310643f028}
    run: hl.mul x3, x3, ->a0, x3
    expect: {a0: 0x711a9099763b0640, x3: 0x11f2a00537a1e6fb}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {a1: 0, a2: 0}
  cases:
  - name: SrcL is zero
    given: {a0: 0x4b20696742633c25, a2: -91}
    run: hl.mul zero, a0, ->a1, a2
  - name: SrcR is zero
    given: {a0: 0x81b7b9740f927f74, a2: -91}
    run: hl.mul a0, zero, ->a1, a2
  - name: RegDst0 is zero
    given: {a0: 0xe2a68244d8a1f8c5, a1: 0x16e7feba4e1686c0, a2: -91}
    run: hl.mul a0, a1, ->zero, a2
    expect: {a2: 0xfd5fb63d5004810b}
  - name: RegDst1 is zero
    given: {a0: 0x38694377bcfe5126, a1: 0x3c9e0a01987936bb, a2: -91}
    run: hl.mul a0, a1, ->a2, zero
    expect: {a2: 0xe8cabdd9dd94ac2}
  - name: discard codes
    given: {a0: 0x31cc82d3c7a04f3e, a1: 0x80f696b572a5b35, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.mul a0, a1, ->discard28, discard27
      hl.mul a0, a1, ->discard25, discard28
      hl.mul a0, a1, ->discard24, discard25
      hl.mul a0, a1, ->discard29, discard24
      hl.mul a0, a1, ->discard26, discard29
      hl.mul a0, a1, ->discard27, discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xb9ed00f78f81aefe, a1: 0x14febe9fe57ba4e0, a2: -91, a3: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.mul t#1, u#2, ->a2, a3
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.mul t#2, a1, ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.mul t#3, a1, ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.mul t#4, a1, ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.mul u#1, t#2, ->a2, a3
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.mul u#2, a1, ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.mul u#3, a1, ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.mul u#4, a1, ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0xe9cc067124ad5d6d, a1: 0xeef58983b0297bd1, u: [28, 29, 30, 31]}
    run: hl.mul u#1, t#1, ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0xe9cc067124ad5d6d, a1: 0xeef58983b0297bd1, t: [24]}
    run: hl.mul a0, t#2, ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0xe9cc067124ad5d6d, a1: 0xeef58983b0297bd1, t: [24, 25]}
    run: hl.mul a0, t#3, ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0xe9cc067124ad5d6d, a1: 0xeef58983b0297bd1, t: [24, 25, 26]}
    run: hl.mul a0, t#4, ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0xe9cc067124ad5d6d, a1: 0xeef58983b0297bd1, t: [24, 25, 26, 27]}
    run: hl.mul t#1, u#1, ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0xe9cc067124ad5d6d, a1: 0xeef58983b0297bd1, u: [28]}
    run: hl.mul a0, u#2, ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0xe9cc067124ad5d6d, a1: 0xeef58983b0297bd1, u: [28, 29]}
    run: hl.mul a0, u#3, ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0xe9cc067124ad5d6d, a1: 0xeef58983b0297bd1, u: [28, 29, 30]}
    run: hl.mul a0, u#4, ->a2, a3
