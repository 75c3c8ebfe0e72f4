id: AVS-SCALAR-HL-MADD-RULES-001
summary: "HL.MADD: bystanders, every code, own queue, routing, threefold aliasing, nowhere, missing entries"
instruction: HL.MADD
origin: avs fill, with the model's results
run: hl.madd a0, a1, a2, ->a3, a4
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xaea955bd49247f1c, a1: 0x2f76b947f994dcb7, a2: 0x380219d75a959fd4, a3: -91, a4: -91}
  expect: {a3: 0xaa325481b9188cd8, a4: 0xf0eb5decc64d63ad}
  cases:
  - name: among other values
    given: {sp: -1, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd9d481ae10dbffd0, GLOBAL_PTR: 0x6925cdb2efd49bfd}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x218b660821b3c560, ETEMP_ACR0: 0x61618328a6aded1d, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 3
    given: {sp: 0xab87e39f093f3c42, a0: 0xb7b34a9c8c97a025, a1: 0x30427d7f91c67e73, a2: 0x83f22326693372a1, a3: 0x5b6de10d80313578, a4: 0xaac0cd71f4f1b2d9, a5: 0x16a4531821b21c35, a6: 0x6c560cb0e5195c4d, ra: 0x931dc6e513c2e07, s0: 0x40b34c2f45796ce9, s1: 0x81b626d0f4fa06a6, s2: 0xeaee67a50f7dae85}
    run: hl.madd sp, a3, ra, ->s4, x0; hl.madd a0, a4, s0, ->s5, x1; hl.madd a1, a5, s1, ->s6, x2; hl.madd a2, a6, s2, ->s7, x3
    expect: {s4: 0xd35af07a46fc16f7, s5: 0x3cda9559e62ee646, s6: 0x62f92c4497dcc875, s7: 0x95146e4167e204f2, x0: 0xe1d50c836da975b9, x1: 0x18135161c1e46dff, x2: 0x444b10b7786b7f9, x3: 0xcb807405a4625257}
  - name: turns 4 to 7
    given: {a3: 0x9c52c960087242f8, a4: 0x51048936cdf1a968, a5: 0x107749576133f8a1, a6: 0x88d8637e7ecd5a2a, a7: 0x5f05858089a99913, ra: 0x3bd4d88b7c007186, s0: 0xb601a5240e367a96, s1: 0xbdc3148252ab2003, s3: 0xe48fef2c50236681, s4: 0x299bc397304b0d0d, s5: 0xe089fc3691229db9, s6: 0xf60769669c8f36ca}
    run: hl.madd a3, a7, s3, ->s8, sp; hl.madd a4, ra, s4, ->x0, a0; hl.madd a5, s0, s5, ->x1, a1; hl.madd a6, s1, s6, ->x2, a2
    expect: {sp: 0xdb00925d886c6a4e, a0: 0x12ef67e93b545315, a1: 0xfb3d9fe33b340454, a2: 0x1ed4913ded58e979, s8: 0x3abe539e285c96e9, x0: 0x199490b50890a17d, x1: 0x3851adef8a09060f, x2: 0xb66def1c724a8548}
  - name: turns 8 to 11
    given: {a7: 0x7ed71b4033e86522, ra: 0x97024a54bc46047d, s0: 0xa02a14fb5a5829b0, s1: 0xd71a63edf0b362b0, s2: 0x8645ef1d52ae71b8, s3: 0xe81144113973d850, s4: 0x5c225eedb32fe902, s5: 0x63ae8bb5126de8, s7: 0x2adfed14cbbdca00, s8: 0x40b3bee06e6eae5a, x0: 0xb432a93aafa6c141, x1: 0x7d8aa8e23a68108e}
    run: hl.madd a7, s2, s7, ->x3, a3; hl.madd ra, s3, s8, ->sp, a4; hl.madd s0, s4, x0, ->a0, a5; hl.madd s1, s5, x1, ->a1, a6
    expect: {sp: 0x504322f731408d6a, a0: 0xa83e0bb1599844a1, a1: 0xb4757ef41e5e700e, a3: 0xc3b0237719579974, a4: 0x9d0b444894f61bb, a5: 0xdd824197956ee3ba, a6: 0xfff013524356c81e, x3: 0x44aec55750867c70}
  - name: turns 12 to 15
    given: {sp: 0x852d33652b9db7c2, a0: 0x1aa0b422f0fa35ff, s2: 0x6ceb348ba7158cba, s3: 0x8965320055d60b16, s4: 0x8b1e3949bfebf02, s5: 0xbc8137a3cc6eb6d5, s6: 0x103e48c189237fec, s7: 0xb07bb9e8c2e833bc, s8: 0x9c5434eed87398b2, x0: 0x9826adca8dbd6129, x2: 0x9665ea7ebb210fde, x3: 0x62e57627e7e8056e}
    run: hl.madd s2, s6, x2, ->a2, a7; hl.madd s3, s7, x3, ->a3, ra; hl.madd s4, s8, sp, ->a4, s0; hl.madd s5, x0, a0, ->a5, s1
    expect: {a2: 0x55ad6b9c3b3d1156, a3: 0xef152fd14d3d8b96, a4: 0x79a8adce620db726, a5: 0x4976cb56ee3d331c, a7: 0x6e93333f2b6adfe, ra: 0x24d70ddd35e10457, s0: 0xfc9d5f44dec975f0, s1: 0x1b614ec1a27433fc}
  - name: turns 16 to 19
    given: {sp: 0x26c86b274eb6ebd9, a1: 0x81d9b9a8eb31ce9c, a2: 0x1ca74c22bd12fe95, a3: 0xba52335118f25214, a4: 0xc14b0b62c2a2accb, s6: 0x5bf04dc0a7e2776e, s7: 0x87221e9ceeba0344, s8: 0x9a37253a6e44ca22, x0: 0x1d627e30ad66897c, x1: 0x88f3514467c4aaef, x2: 0x5cea396476492a33, x3: 0x578bdcc28fa9c2c2}
    run: hl.madd s6, x1, a1, ->a6, s2; hl.madd s7, x2, a2, ->a7, s3; hl.madd s8, x3, a3, ->ra, s4; hl.madd x0, sp, a4, ->s0, s5
    expect: {a6: 0x33c6eaabd265a4e, a7: 0xc9ce5fad170ecd21, ra: 0x95ca4f3f38b343d8, s0: 0xb604fc8064ea0ae7, s2: 0xd53ebdd718e020ee, s3: 0xd421ad178b892492, s4: 0xdd3121d21adcfbd9, s5: 0x4739ffa7d8d43f2}
  - name: turns 20 to 23
    given: {sp: 0x9042877151e831ca, a0: 0xbeec83db8f4e05c3, a1: 0x59d5d3430d4ad4d2, a2: 0xc06d9ea26a5091a6, a3: 0xd7c1bbf5a2e2e229, a5: 0xd76eaaa1c97cbb36, a6: 0xc07e9c6cc8ce1427, a7: 0x3664492cd74d31d6, ra: 0xbd19cb0bbe88b905, x1: 0xaf71f83b78b1429a, x2: 0xb5b3eb14f0522f17, x3: 0xb82fba0d36d405f0}
    run: hl.madd x1, a0, a5, ->s1, s6; hl.madd x2, a1, a6, ->s2, s7; hl.madd x3, a2, a7, ->s3, s8; hl.madd sp, a3, ra, ->s4, x0
    expect: {s1: 0x36527b3e7fbb7884, s2: 0xa079b6c8c2ddc105, s3: 0x5f933863b725fb76, s4: 0xa12f950a101065f, s6: 0x147a3193bd237673, s7: 0xe5ed7e1cb4f5ba7c, s8: 0x11d5514ecf206416, x0: 0x1190c86c57d30816}
  - name: turns 24 to 25
    given: {t: [0x7b5c73e026f59775, 0x92781f318afb58dc, 0xb00607d7dbe27e3f, 0xb3fde96b64380bef], u: [0xcb99abc3cd2331e5, 0x833d160eb03158b2]}
    run: hl.madd t#1, u#1, t#3, ->s5, x1; hl.madd t#2, u#2, t#4, ->s6, x2
    expect: {s5: 0x17ea19cb1d8f5ee8, s6: 0xd212ccdfafa374e7, x1: 0xe6bfe908f4936ca9, x2: 0x356135f447ced2a4}
  - name: turns 26 to 27
    given: {t: [24, 25, 0x5a56dfdae068bd04, 0xd630b15d8fd4d083], u: [0x7555ee70b40fdb5c, 0xcd9414528dfebf1e, 0xa6d3526b74ba126e, 0x74ff47ac49fb2ab2]}
    run: hl.madd t#3, u#3, u#1, ->s7, x3; hl.madd t#4, u#4, u#2, ->s8, sp
    expect: {sp: 0xece45f2a6f31ae90, s7: 0xefbc4cafa3435b14, s8: 0x495e31b459e3834, x3: 0xe08807fd4db6d74c}
  - name: turns 28 to 29
    given: {t: [0x4b22ddfcfbc4c4ca, 0x53ca15d98ba5e5b8], u: [0xfc4aabf909f2a2ec, 0xce80691fc7f337df, 0x11593c75a5bf0b69, 0x3da347c1b56d2650]}
    run: hl.madd u#1, t#1, u#3, ->x0, a0; hl.madd u#2, t#2, u#4, ->x1, a1
    expect: {a0: 0xfee95f15994f0ba0, a1: 0xefcc8f2eb95ffdcc, x0: 0x30323a6764a049a1, x1: 0x5ebada9614f2c998}
  - name: turns 30 to 31
    given: {t: [0xb24b51d6a980c69d, 0xaa7c35b4e8b2e199, 0x9d5711a9450629ce, 0x84b60b5494a60f0f], u: [28, 29, 0xae4332e2a1d08d6f, 0x601924290f205e5b]}
    run: hl.madd u#3, t#3, t#1, ->x2, a2; hl.madd u#4, t#4, t#2, ->x3, a3
    expect: {a2: 0x1f8036851125207a, a3: 0xd1b8289ca677934a, x2: 0xc63c4e6881935cef, x3: 0x4fd120657c21bdee}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4d2e023dc70cd83c]}
    run: "(hl.madd t#1, t#1, t#1, ->t, t)*2"
    expect: {t: [0x21d6b135f52be03, 0xc3086e18fe652a1a, 0x1744b59df7f648b6, 0xc502f7a80b52264c]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xe7f4febeeca9b24e]}
    run: hl.madd t#4, t#4, t#4, ->t, t
    expect: {t: [0x24210b54f396aad, 0x7525c3c3a3d64212, 24, 25]}
  - name: all from u#1
    given: {u: [0x6e5a2d46a61bb29c]}
    run: "(hl.madd u#1, u#1, u#1, ->u, u)*2"
    expect: {u: [0x8d6cb18805a34cd, 0xc8043aa8d53fb5a6, 0x2f919eac946e82dd, 0x13c2a1381fa101ac]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x98264e2fbac33660]}
    run: hl.madd u#4, u#4, u#4, ->u, u
    expect: {u: [0x2a20e634864df47a, 0xcdb7054f1c8fda60, 28, 29]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 0xf0eb682590b7a11, 26, 0x7bc98ccfd70a5d89], u: [28, 29, 30, 0x9fa1418f676def20]}
    run: hl.madd t#4, u#4, t#2, ->u, t
    expect: {t: [0xd1669b1a5294fddf, 24, 0xf0eb682590b7a11, 26], u: [0xf16d1dd2d9ff1231, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xadb5be7291532b39], u: [28, 29, 0xa2bea029f7b4372a, 0x3cb55b8ead8b4a07]}
    run: hl.madd u#4, t#4, u#3, ->t, u
    expect: {t: [0xd7fa4c49f86bdfb9, 24, 25, 26], u: [0xec7c4cb43ec9a6b9, 28, 29, 0xa2bea029f7b4372a]}
  - name: U to U
    given: {u: [0xc380700d98995601, 0x835656f450a38d86, 0xf47a580a5b3e5719]}
    run: hl.madd u#1, u#2, u#3, ->u, u
    expect: {u: [0x1d75e1e26a0f3f16, 0xfc24dfaac282e89f, 0xc380700d98995601, 0x835656f450a38d86]}
- rule: Sources that are one register are read before a result is written to it
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {a0: 0x2affb0f1cfa788e9, x3: 0xec8353ee21f5cbe6}
    run: hl.madd x3, x3, a0, ->x3, a1
    expect: {a1: 0x17bbe41cbeca13b, x3: 0x74233f2b044a1b8d}
  - name: RegDst1 is SrcL and SrcR
    given: {a0: 0x1a4a1c346c8f2152, x3: 0x3e49d6ce2d136a30}
    run: hl.madd x3, x3, a0, ->a1, x3
    expect: {a1: 0xf26116423bbaea52, x3: 0xf27d95813a875ea}
  - name: RegDst0 is SrcL and SrcD
    given: {a0: 0x25c5f66fa52efd57, x3: 0x60587eab7517793c}
    run: hl.madd x3, a0, x3, ->x3, a1
    expect: {a1: 0xe374b27501fe756, x3: 0x23bb6207e7a9f8a0}
  - name: RegDst1 is SrcL and SrcD
    given: {a0: 0xf3f4c7a37b4b3294, x3: 0x269525eb8923164c}
    run: hl.madd x3, a0, x3, ->a1, x3
    expect: {a1: 0xd9386241b80ad23c, x3: 0xfe2f5151c28e286b}
  - name: RegDst0 is SrcR and SrcD
    given: {a0: 0xa2b8f9d9c6ab9f1c, x3: 0x54f4176d09d7341c}
    run: hl.madd a0, x3, x3, ->x3, a1
    expect: {a1: 0xe10bc1c07c60b582, x3: 0xadfcd403d724b2c}
  - name: RegDst1 is SrcR and SrcD
    given: {a0: 0xf8a2a49fd39a35ab, x3: 0x875b2b66aa76dced}
    run: hl.madd a0, x3, x3, ->a1, x3
    expect: {a1: 0xf6d4f910612b803c, x3: 0x37880c157595a9a}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x7d2341630509bea3, a1: 0xa61158fc0eb9946c, a3: -91}
    run: hl.madd zero, a0, a1, ->a2, a3
    expect: {a2: 0xa61158fc0eb9946c, a3: -1}
  - name: SrcR is zero
    given: {a0: 0xf87dfc37b3da5ac7, a1: 0x6aff5aad8f9364f6, a3: -91}
    run: hl.madd a0, zero, a1, ->a2, a3
    expect: {a2: 0x6aff5aad8f9364f6, a3: 0}
  - name: SrcD is zero
    given: {a0: 0x9a5f94b5aa7790ba, a1: 0x1922bd8c46a120d2, a3: -91}
    run: hl.madd a0, a1, zero, ->a2, a3
    expect: {a2: 0xa9cc10d1a925f894, a3: 0xf6058af85ecbeef5}
  - name: RegDst0 is zero
    given: {a0: 0x44626e768d8a232b, a1: 0x1ecd8555ce2cee20, a2: 0xf43ee2aff0ddca05, a3: -91}
    run: hl.madd a0, a1, a2, ->zero, a3
    expect: {a3: 0x83a6f6268ab020d}
  - name: RegDst1 is zero
    given: {a0: 0xde135180a96b005b, a1: 0xdd65404c2ee82608, a2: 0x53a7d3c75ed93cfc, a3: -91}
    run: hl.madd a0, a1, a2, ->a3, zero
    expect: {a3: 0xdc2816ff38b6c1d4}
  - name: discard codes
    given: {a0: 0x6a7aff29b694e36f, a1: 0x3b859dc7530c75a3, a2: 0xf7603fc2e2a3fdc9, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.madd a0, a1, a2, ->discard26, discard24
      hl.madd a0, a1, a2, ->discard28, discard26
      hl.madd a0, a1, a2, ->discard25, discard28
      hl.madd a0, a1, a2, ->discard27, discard25
      hl.madd a0, a1, a2, ->discard29, discard27
      hl.madd a0, a1, a2, ->discard24, discard29
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xd0d595406d632e72, a1: 0x506baecac9ca2618, a2: 0x8968b783d5d9af12, a3: -91, a4: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.madd t#1, u#2, u#3, ->a3, a4
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.madd t#2, a1, a2, ->a3, a4
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.madd t#3, a1, a2, ->a3, a4
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.madd t#4, a1, a2, ->a3, a4
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.madd u#1, t#2, t#3, ->a3, a4
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.madd u#2, a1, a2, ->a3, a4
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.madd u#3, a1, a2, ->a3, a4
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.madd u#4, a1, a2, ->a3, a4
  - name: SrcR is t#1
    given: {a0: 0xf35b6c8ce66a13a9, a1: 0x1448ef13f310eac7, a2: 0x1ba4f608c0d86f6f, u: [28, 29, 30, 31]}
    run: hl.madd u#1, t#1, u#3, ->a3, a4
  - name: SrcR is t#2
    given: {a0: 0xf35b6c8ce66a13a9, a1: 0x1448ef13f310eac7, a2: 0x1ba4f608c0d86f6f, t: [24]}
    run: hl.madd a0, t#2, a2, ->a3, a4
  - name: SrcR is t#3
    given: {a0: 0xf35b6c8ce66a13a9, a1: 0x1448ef13f310eac7, a2: 0x1ba4f608c0d86f6f, t: [24, 25]}
    run: hl.madd a0, t#3, a2, ->a3, a4
  - name: SrcR is t#4
    given: {a0: 0xf35b6c8ce66a13a9, a1: 0x1448ef13f310eac7, a2: 0x1ba4f608c0d86f6f, t: [24, 25, 26]}
    run: hl.madd a0, t#4, a2, ->a3, a4
  - name: SrcR is u#1
    given: {a0: 0xf35b6c8ce66a13a9, a1: 0x1448ef13f310eac7, a2: 0x1ba4f608c0d86f6f, t: [24, 25, 26, 27]}
    run: hl.madd t#1, u#1, t#3, ->a3, a4
  - name: SrcR is u#2
    given: {a0: 0xf35b6c8ce66a13a9, a1: 0x1448ef13f310eac7, a2: 0x1ba4f608c0d86f6f, u: [28]}
    run: hl.madd a0, u#2, a2, ->a3, a4
  - name: SrcR is u#3
    given: {a0: 0xf35b6c8ce66a13a9, a1: 0x1448ef13f310eac7, a2: 0x1ba4f608c0d86f6f, u: [28, 29]}
    run: hl.madd a0, u#3, a2, ->a3, a4
  - name: SrcR is u#4
    given: {a0: 0xf35b6c8ce66a13a9, a1: 0x1448ef13f310eac7, a2: 0x1ba4f608c0d86f6f, u: [28, 29, 30]}
    run: hl.madd a0, u#4, a2, ->a3, a4
  - name: SrcD is t#1
    given: {a0: 0x2884427e7ab9378d, a1: 0x54e20ba8f17766ba, a2: 0xd0a5bc510870119d, u: [28, 29, 30, 31]}
    run: hl.madd u#1, u#2, t#1, ->a3, a4
  - name: SrcD is t#2
    given: {a0: 0x2884427e7ab9378d, a1: 0x54e20ba8f17766ba, a2: 0xd0a5bc510870119d, t: [24]}
    run: hl.madd a0, a1, t#2, ->a3, a4
  - name: SrcD is t#3
    given: {a0: 0x2884427e7ab9378d, a1: 0x54e20ba8f17766ba, a2: 0xd0a5bc510870119d, t: [24, 25]}
    run: hl.madd a0, a1, t#3, ->a3, a4
  - name: SrcD is t#4
    given: {a0: 0x2884427e7ab9378d, a1: 0x54e20ba8f17766ba, a2: 0xd0a5bc510870119d, t: [24, 25, 26]}
    run: hl.madd a0, a1, t#4, ->a3, a4
  - name: SrcD is u#1
    given: {a0: 0x2884427e7ab9378d, a1: 0x54e20ba8f17766ba, a2: 0xd0a5bc510870119d, t: [24, 25, 26, 27]}
    run: hl.madd t#1, t#2, u#1, ->a3, a4
  - name: SrcD is u#2
    given: {a0: 0x2884427e7ab9378d, a1: 0x54e20ba8f17766ba, a2: 0xd0a5bc510870119d, u: [28]}
    run: hl.madd a0, a1, u#2, ->a3, a4
  - name: SrcD is u#3
    given: {a0: 0x2884427e7ab9378d, a1: 0x54e20ba8f17766ba, a2: 0xd0a5bc510870119d, u: [28, 29]}
    run: hl.madd a0, a1, u#3, ->a3, a4
  - name: SrcD is u#4
    given: {a0: 0x2884427e7ab9378d, a1: 0x54e20ba8f17766ba, a2: 0xd0a5bc510870119d, u: [28, 29, 30]}
    run: hl.madd a0, a1, u#4, ->a3, a4
