id: AVS-SCALAR-CASW-RULES-001
summary: "CASW: high addresses, bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: CASW
origin: avs fill, with the model's results
run: casw.aqrl [a0], a1, a2, ->a3
expect: {a3: 0x37e9abe4, memory: {0x820: 9ce0a75e}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0xe7b08cec3823dfad, a2: 0x2cdf60141e309dfe, memory_size: 131072, memory: {0x10000: addf2338}}
    run: casw [a0], a1, a2, ->a3
    expect: {a3: 0x3823dfad, memory: {0x10000: fe9d301e}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffc, a1: 0xd0a5d3ddb1406e45, a2: 0xde93bfdc8738b01, memory_size: 262144, memory: {0x2fffc: 456e40b1}}
    expect: {a3: 0xffffffffb1406e45, memory: {0x2fffc: 018b73c8}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x820, a1: 0x9366a1f937e9abe4, a2: 0x1810e3c95ea7e09c, a3: -91, memory: {0x820: e4abe937}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1600718693eb3725, GLOBAL_PTR: 0xf96442d1e5b2e601}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xffb4604c3050edb1, ETEMP_ACR0: 0x831a5d7e17730184, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x50c, a0: 0x520, a1: 0x588, a2: 0x490, a3: 0x854, a5: 0xbb6547ddd7c22685, a6: 0xdc0649ce9fd3c1d0, a7: 0x8f9950cd194f436f, ra: 0xc3e5df0479c607fd, s0: 0xb7303f60fad26ce2, s2: 0xac8efb84029e2597, s3: 0x91975c1caa75c06d, s4: 0x49f32e8effa483a4, s5: 0x21877987ab42cac, s6: 0x23fa9eb933412252, memory: {0x490: fd07c679, 0x50c: 8526c2d7, 0x520: d0c1d39f, 0x588: 6f434f19, 0x854: e26cd2fa}}
    run: casw.rl [sp], a5, s2, ->s8; casw.aq [a0], a6, s3, ->x0; casw.rl [a1], a7, s4, ->x1; casw.aq [a2], ra, s5, ->x2; casw.rl [a3], s0, s6, ->x3
    expect: {s8: 0xffffffffd7c22685, x0: 0xffffffff9fd3c1d0, x1: 0x194f436f, x2: 0x79c607fd, x3: 0xfffffffffad26ce2, memory: {0x490: ac2cb47a, 0x50c: 97259e02, 0x520: 6dc075aa, 0x588: a483a4ff, 0x854: 52224133}}
  - name: turns 5 to 9
    given: {a4: 0x864, a5: 0x464, a6: 0x980, a7: 0x68c, ra: 0xa54, s1: 0xacd77d0c30af6064, s2: 0xd32f8ee299d86139, s3: 0x24e7254c591348c7, s4: 0xcc80e83790325d18, s5: 0x8dafdbcf0f6c41cc, s7: 0x4faa63e4d99a8113, s8: 0x7e8a20335c5a09b6, x0: 0xc2c070488a5a65b9, x1: 0x9ae469323fc7a910, x2: 0x58592e15eac6e43c, memory: {0x464: 3961d899, 0x68c: 185d3290, 0x864: 6460af30, 0x980: c7481359, 0xa54: cc416c0f}}
    run: casw.aq [a4], s1, s7, ->sp; casw.rl [a5], s2, s8, ->a0; casw.aq [a6], s3, x0, ->a1; casw.rl [a7], s4, x1, ->a2; casw.aq [ra], s5, x2, ->a3
    expect: {sp: 0x30af6064, a0: 0xffffffff99d86139, a1: 0x591348c7, a2: 0xffffffff90325d18, a3: 0xf6c41cc, memory: {0x464: b6095a5c, 0x68c: 10a9c73f, 0x864: 13819ad9, 0x980: b9655a8a, 0xa54: 3ce4c6ea}}
  - name: turns 10 to 14
    given: {sp: 0x97cdeaf90a0b1264, a0: 0x7b37a31a85e35703, a1: 0x9a22040f5c28131c, a2: 0xac543bc0faa56a43, s0: 0xa50, s1: 0x754, s2: 0x688, s3: 0x984, s4: 0x488, s6: 0x90776df024d79187, s7: 0x4e162dbb821fe723, s8: 0xaef2455e0b6e706a, x0: 0xe3587c19313a7ec6, x1: 0xb04c411fd3944868, x3: 0x277eac84802335a6, memory: {0x488: 684894d3, 0x688: 6a706e0b, 0x754: 23e71f82, 0x984: c67e3a31, 0xa50: 8791d724}}
    run: casw.rl [s0], s6, x3, ->a4; casw.aq [s1], s7, sp, ->a5; casw.rl [s2], s8, a0, ->a6; casw.aq [s3], x0, a1, ->a7; casw.rl [s4], x1, a2, ->ra
    expect: {a4: 0x24d79187, a5: 0xffffffff821fe723, a6: 0xb6e706a, a7: 0x313a7ec6, ra: 0xffffffffd3944868, memory: {0x488: 436aa5fa, 0x688: 0357e385, 0x754: 64120b0a, 0x984: 1c13285c, 0xa50: a6352380}}
  - name: turns 15 to 19
    given: {sp: 0x19e5ba42145b256a, a0: 0xf76ad97ce6618811, a1: 0xa75cdd289af2f66d, a3: 0x30cc2c6844ebd5a3, a4: 0x2e5b47d37210346e, a5: 0xf5e17721615f0ba7, a6: 0xd3d21f83265bfb5c, a7: 0x21391d37e2695d44, s5: 0x65c, s6: 0x55c, s7: 0x804, s8: 0xa68, x0: 0x680, x2: 0x689d8b15391976f8, x3: 0x5f3edf4004aa6f43, memory: {0x55c: 436faa04, 0x65c: f8761939, 0x680: 6df6f29a, 0x804: 6a255b14, 0xa68: 118861e6}}
    run: casw.aq [s5], x2, a3, ->s0; casw.rl [s6], x3, a4, ->s1; casw.aq [s7], sp, a5, ->s2; casw.rl [s8], a0, a6, ->s3; casw.aq [x0], a1, a7, ->s4
    expect: {s0: 0x391976f8, s1: 0x4aa6f43, s2: 0x145b256a, s3: 0xffffffffe6618811, s4: 0xffffffff9af2f66d, memory: {0x55c: 6e341072, 0x65c: a3d5eb44, 0x680: 445d69e2, 0x804: a70b5f61, 0xa68: 5cfb5b26}}
  - name: turns 20 to 24
    given: {sp: 0x84c, a2: 0x90809cad2207a370, a3: 0x43f5b9eeedfd1206, a4: 0x22022c957025fd1a, a5: 0x608f69613aefcf54, ra: 0x2073ffbce759a5c4, s0: 0xa8379be5bc30e6e4, s1: 0x4a071e8b103af86e, s2: 0x211408a1340b5ed0, x1: 0x490, x2: 0x45c, x3: 0x834, t: [0x7f0], u: [28, 0x9363d6d14cd50a0d, 0x33545f0f1e66bcc5], memory: {0x45c: 0612fded, 0x490: 70a30722, 0x7f0: c5bc661e, 0x834: 1afd2570, 0x84c: 54cfef3a}}
    run: casw.rl [x1], a2, ra, ->s5; casw.aq [x2], a3, s0, ->s6; casw.rl [x3], a4, s1, ->s7; casw.aq [sp], a5, s2, ->s8; casw.rl [t#1], u#3, u#2, ->x0
    expect: {s5: 0x2207a370, s6: 0xffffffffedfd1206, s7: 0x7025fd1a, s8: 0x3aefcf54, x0: 0x1e66bcc5, memory: {0x45c: e4e630bc, 0x490: c4a559e7, 0x7f0: 0d0ad54c, 0x834: 6ef83a10, 0x84c: d05e0b34}}
  - name: turns 25
    given: {t: [24, 0x634], u: [28, 29, 0x414994e992449790, 0x59f607873eda2238], memory: {0x634: 3822da3e}}
    run: casw.aq [t#2], u#4, u#3, ->x1
    expect: {x1: 0x3eda2238, memory: {0x634: 90974492}}
  - name: turns 26
    given: {t: [0x79e8c0b086711ded, 25, 0xa78], u: [28, 29, 30, 0x472cc817959546c4], memory: {0xa78: ed1d7186}}
    run: casw.rl [t#3], t#1, u#4, ->x2
    expect: {x2: 0xffffffff86711ded, memory: {0xa78: c4469595}}
  - name: turns 27
    given: {t: [0x4acf0d191c9f7fe8, 0xfa12d5d5998f9559, 26, 0x6d4], memory: {0x6d4: 59958f99}}
    run: casw.aq [t#4], t#2, t#1, ->x3
    expect: {x3: 0xffffffff998f9559, memory: {0x6d4: e87f9f1c}}
  - name: turns 28
    given: {t: [24, 0x84c1a04bd8e9fbdb, 0xd724c21e3741bb0f], u: [0x5c8], memory: {0x5c8: 0fbb4137}}
    run: casw.rl [u#1], t#3, t#2, ->sp
    expect: {sp: 0x3741bb0f, memory: {0x5c8: dbfbe9d8}}
  - name: turns 29
    given: {t: [24, 25, 0x2ce8c7b191acd68b, 0x72964389e195672e], u: [28, 0x9a0], memory: {0x9a0: 2e6795e1}}
    run: casw.aq [u#2], t#4, t#3, ->a0
    expect: {a0: 0xffffffffe195672e, memory: {0x9a0: 8bd6ac91}}
  - name: turns 30
    given: {t: [24, 25, 26, 0xc60aa582a462f29f], u: [0x87eee630c0f2cabc, 29, 0x85c], memory: {0x85c: bccaf2c0}}
    run: casw.rl [u#3], u#1, t#4, ->a1
    expect: {a1: 0xffffffffc0f2cabc, memory: {0x85c: 9ff262a4}}
  - name: turns 31
    given: {u: [0xa1cafac9fc49ccb6, 0xe8b786468c3f357a, 30, 0x87c], memory: {0x87c: 7a353f8c}}
    run: casw.aq [u#4], u#2, u#1, ->a2
    expect: {a2: 0xffffffff8c3f357a, memory: {0x87c: b6cc49fc}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x460], memory: {0x460: ef7d1493}}
    run: casw [t#1], t#1, t#1, ->t
    expect: {t: [0xffffffff93147def, 0x460]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x770], memory: {0x770: c6d62afc}}
    run: casw.aqrl [t#4], t#4, t#4, ->t
    expect: {t: [0xfffffffffc2ad6c6, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x6ec], memory: {0x6ec: fe6f19cb}}
    run: casw.rl [u#1], u#1, u#1, ->u
    expect: {u: [0xffffffffcb196ffe, 0x6ec]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x71c], memory: {0x71c: 8301c2b5}}
    run: casw.rl [u#4], u#4, u#4, ->u
    expect: {u: [0xffffffffb5c20183, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 0xb118d4ce8f91e266, 0x6c8], u: [28, 29, 30, 0x4b4682398fc7dcb5], memory: {0x6c8: b5dcc78f}}
    run: casw [t#4], u#4, t#3, ->u
    expect: {u: [0xffffffff8fc7dcb5, 28, 29, 30], memory: {0x6c8: 66e291}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x522f05bf07b0027f], u: [0xb947917853d5073d, 29, 30, 0x494], memory: {0x494: 7f02b007}}
    run: casw.rl [u#4], t#4, u#1, ->t
    expect: {t: [0x7b0027f, 24, 25, 26], memory: {0x494: 3d07d553}}
  - name: U to U
    given: {u: [0x4c0, 0x2dbefcdb3063df50, 0xf928703c68be9ed7], memory: {0x4c0: 50df6330}}
    run: casw.aqrl [u#1], u#2, u#3, ->u
    expect: {u: [0x3063df50, 0x4c0, 0x2dbefcdb3063df50, 0xf928703c68be9ed7], memory: {0x4c0: d79ebe68}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xf26a9e74408bb7e5, a1: 0xbe26f2ae37652423, x3: 0x660, memory: {0x660: e5b78b40}}
    run: casw [x3], a0, a1, ->x3
    expect: {x3: 0x408bb7e5, memory: {0x660: 23246537}}
  - name: RegDst is SrcR
    given: {a0: 0x9ac, a1: 0xf6220a4615139131, x3: 0x6d9ac9d1411217f9, memory: {0x9ac: f9171241}}
    run: casw.rl [a0], x3, a1, ->x3
    expect: {x3: 0x411217f9, memory: {0x9ac: 31911315}}
  - name: RegDst is SrcD
    given: {a0: 0x7e0, a1: 0x783dc4a728a2147b, x3: 0x64e4e3dc6d8d09f9, memory: {0x7e0: 7b14a228}}
    run: casw.rl [a0], a1, x3, ->x3
    expect: {x3: 0x28a2147b, memory: {0x7e0: f9098d6d}}
  - name: one register in every source
    given: {a0: -91, x3: 0x64c, memory: {0x64c: 092637e5}}
    run: casw.rl [x3], x3, x3, ->a0
    expect: {a0: 0xffffffffe5372609}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {a0: 0xd8bbea8270fabf2c, x3: 0x468, memory: {0x468: 7d12baa0}}
    run: casw [x3], x3, a0, ->x3
    expect: {x3: 0xffffffffa0ba127d}
  - name: RegDst is SrcL and SrcD
    given: {a0: 0x688d7ee3c732657e, x3: 0x498, memory: {0x498: 7e6532c7}}
    run: casw.aqrl [x3], a0, x3, ->x3
    expect: {x3: 0xffffffffc732657e, memory: {0x498: 98040000}}
  - name: RegDst is SrcR and SrcD
    given: {a0: 0x874, x3: 0x1868c829df003a21, memory: {0x874: d57120f9}}
    run: casw.aqrl [a0], x3, x3, ->x3
    expect: {x3: 0xfffffffff92071d5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x12c3f19dad6ba01c, a1: 0x181e8ef5cfa0f537, memory: {0x0: 1ca06bad}}
    run: casw [zero], a0, a1, ->a2
    expect: {a2: 0xffffffffad6ba01c, memory: {0x0: 37f5a0cf}}
  - name: SrcR is zero
    given: {a0: 0x478, a1: 0xf7b0781e2faac1c9, memory: {0x478: 5171e99b}}
    run: casw.aq [a0], zero, a1, ->a2
    expect: {a2: 0xffffffff9be97151}
  - name: SrcD is zero
    given: {a0: 0x8a0, a1: 0xc595dc46954c44ae, memory: {0x8a0: ae444c95}}
    run: casw.aqrl [a0], a1, zero, ->a2
    expect: {a2: 0xffffffff954c44ae, memory: {0x8a0: 00000000}}
  - name: RegDst is zero
    given: {a0: 0xa34, a1: 0x7e852d992624a920, a2: 0x397e5a598510365a, memory: {0xa34: 20a92426}}
    run: casw.aq [a0], a1, a2, ->zero
    expect: {memory: {0xa34: 5a361085}}
  - name: discard codes
    given: {a0: 0x9bc, a1: 0x87070194901c8205, a2: 0x8bb3f0df9ee4c3ba, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9bc: 05821c90}}
    run: |
      casw.aqrl [a0], a1, a2, ->discard28
      casw.aqrl [a0], a1, a2, ->discard29
      casw.aqrl [a0], a1, a2, ->discard25
      casw.aqrl [a0], a1, a2, ->discard24
      casw.aqrl [a0], a1, a2, ->discard26
      casw.aqrl [a0], a1, a2, ->discard27
    expect: {memory: {0x9bc: bac3e49e}}
