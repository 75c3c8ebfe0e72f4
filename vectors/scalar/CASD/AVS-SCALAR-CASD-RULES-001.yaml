id: AVS-SCALAR-CASD-RULES-001
summary: "CASD: high addresses, bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: CASD
origin: avs fill, with the model's results
run: casd.aqrl [a0], a1, a2, ->a3
expect: {a3: 0x716134cc12fe9f67, memory: {0x480: 2636510a851f7940}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0xdad8ad0f4233038f, a2: 0x4c143fce4ea50e84, memory_size: 131072, memory: {0x10000: 8f0333420fadd8da}}
    run: casd.rl [a0], a1, a2, ->a3
    expect: {a3: 0xdad8ad0f4233038f, memory: {0x10000: 840ea54ece3f144c}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, a1: 0xfa7ec778eba3dbdc, a2: 0xc2bef5f1e35f6a90, memory_size: 262144, memory: {0x2fff8: dcdba3eb78c77efa}}
    run: casd.aq [a0], a1, a2, ->a3
    expect: {a3: 0xfa7ec778eba3dbdc, memory: {0x2fff8: 906a5fe3f1f5bec2}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x480, a1: 0x716134cc12fe9f67, a2: 0x40791f850a513626, a3: -91, memory: {0x480: 679ffe12cc346171}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7894a5c3cf2f52c0, GLOBAL_PTR: 0xbd8a8f2879360e81}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd24e179f82e4b586, ETEMP_ACR0: 0x33301370d5985008, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x688, a0: 0x5d0, a1: 0x860, a2: 0x980, a3: 0x680, a5: 0x85a7ab891c4a6346, a6: 0xfaf37f1adf3d9e2e, a7: 0xe8a0b6343df7aa41, ra: 0xfa6671fac89d2a90, s0: 0x5c627a983c642b91, s2: 0xcdc5e741e92cdfb9, s3: 0xd1394b52430765f5, s4: 0x1c145785a16d8579, s5: 0x2a4c551c27e94d84, s6: 0xd876532cbdc4ff55, memory: {0x5d0: 2e9e3ddf1a7ff3fa, 0x680: 912b643c987a625c 46634a1c89aba785, 0x860: 41aaf73d34b6a0e8, 0x980: 902a9dc8fa7166fa}}
    run: casd.rl [sp], a5, s2, ->s8; casd.aq [a0], a6, s3, ->x0; casd.rl [a1], a7, s4, ->x1; casd.aq [a2], ra, s5, ->x2; casd.rl [a3], s0, s6, ->x3
    expect: {s8: 0x85a7ab891c4a6346, x0: 0xfaf37f1adf3d9e2e, x1: 0xe8a0b6343df7aa41, x2: 0xfa6671fac89d2a90, x3: 0x5c627a983c642b91, memory: {0x5d0: f5650743524b39d1, 0x680: 55ffc4bd2c5376d8 b9df2ce941e7c5cd, 0x860: 79856da18557141c, 0x980: 844de9271c554c2a}}
  - name: turns 5 to 9
    given: {a4: 0x9c8, a5: 0x7b0, a6: 0x4e8, a7: 0x4c8, ra: 0x590, s1: 0xd575594f3b854bd6, s2: 0x4d4bdd87df4f6a71, s3: 0xae2b3e3f60184a4d, s4: 0x463726e09a4a0e22, s5: 0xab25e4f72ff749e6, s7: 0xd3ea8513c76f03d8, s8: 0xa56687ad24f5eeda, x0: 0xb585514f1f1c22c0, x1: 0xd5e938a2c86f8802, x2: 0x3b9dcceb6c532a90, memory: {0x4c8: 220e4a9ae0263746, 0x4e8: 4d4a18603f3e2bae, 0x590: e649f72ff7e425ab, 0x7b0: 716a4fdf87dd4b4d, 0x9c8: d64b853b4f5975d5}}
    run: casd.aq [a4], s1, s7, ->sp; casd.rl [a5], s2, s8, ->a0; casd.aq [a6], s3, x0, ->a1; casd.rl [a7], s4, x1, ->a2; casd.aq [ra], s5, x2, ->a3
    expect: {sp: 0xd575594f3b854bd6, a0: 0x4d4bdd87df4f6a71, a1: 0xae2b3e3f60184a4d, a2: 0x463726e09a4a0e22, a3: 0xab25e4f72ff749e6, memory: {0x4c8: 02886fc8a238e9d5, 0x4e8: c0221c1f4f5185b5, 0x590: 902a536cebcc9d3b, 0x7b0: daeef524ad8766a5, 0x9c8: d8036fc71385ead3}}
  - name: turns 10 to 14
    given: {sp: 0x66aa8b9a99b85e18, a0: 0x142f0cb989013832, a1: 0x68f960812877c7d8, a2: 0x283a2681921f9a3c, s0: 0x5c0, s1: 0x448, s2: 0xa00, s3: 0x450, s4: 0x988, s6: 0xce1de85a8a477916, s7: 0x35b9fbb0522ee448, s8: 0xa141c4f2d90beee, x0: 0xd538ace89e4748e2, x1: 0x5111463b6b18ee2f, x3: 0x250b870d1646b055, memory: {0x448: 48e42e52b0fbb935 e248479ee8ac38d5, 0x5c0: 1679478a5ae81dce, 0x988: 2fee186b3b461151, 0xa00: eebe902d4f1c140a}}
    run: casd.rl [s0], s6, x3, ->a4; casd.aq [s1], s7, sp, ->a5; casd.rl [s2], s8, a0, ->a6; casd.aq [s3], x0, a1, ->a7; casd.rl [s4], x1, a2, ->ra
    expect: {a4: 0xce1de85a8a477916, a5: 0x35b9fbb0522ee448, a6: 0xa141c4f2d90beee, a7: 0xd538ace89e4748e2, ra: 0x5111463b6b18ee2f, memory: {0x448: 185eb8999a8baa66 d8c777288160f968, 0x5c0: 55b046160d870b25, 0x988: 3c9a1f9281263a28, 0xa00: 32380189b90c2f14}}
  - name: turns 15 to 19
    given: {sp: 0x74e52f5b087020a4, a0: 0x1c06409ca1c9984, a1: 0xfb3f46e37ad2d688, a3: 0xe546a9bff4c91c8c, a4: 0x92992c1bf49266c5, a5: 0x53e2f9bbb06d5d8a, a6: 0xc2c605f34834a9b9, a7: 0xe01d74927422b420, s5: 0x608, s6: 0x818, s7: 0x4d8, s8: 0x860, x0: 0x440, x2: 0x30edfccd2e3edc0d, x3: 0xd9e93fe5d72ac27, memory: {0x440: 88d6d27ae3463ffb, 0x4d8: a42070085b2fe574, 0x608: 0ddc3e2ecdfced30, 0x818: 27ac725dfe939e0d, 0x860: 84991cca0964c001}}
    run: casd.aq [s5], x2, a3, ->s0; casd.rl [s6], x3, a4, ->s1; casd.aq [s7], sp, a5, ->s2; casd.rl [s8], a0, a6, ->s3; casd.aq [x0], a1, a7, ->s4
    expect: {s0: 0x30edfccd2e3edc0d, s1: 0xd9e93fe5d72ac27, s2: 0x74e52f5b087020a4, s3: 0x1c06409ca1c9984, s4: 0xfb3f46e37ad2d688, memory: {0x440: 20b4227492741de0, 0x4d8: 8a5d6db0bbf9e253, 0x608: 8c1cc9f4bfa946e5, 0x818: c56692f41b2c9992, 0x860: b9a93448f305c6c2}}
  - name: turns 20 to 24
    given: {sp: 0x5e8, a2: 0xbeb0aac20bbbae1e, a3: 0x77230d26b8dbcb73, a4: 0xe227b14ca84a6113, a5: 0xdb66b8e090157e2a, ra: 0x88fd7676690d992d, s0: 0x609c31f153dceec1, s1: 0x2196b94285464b7b, s2: 0x8be2dff5fc04c0db, x1: 0x8d8, x2: 0xae8, x3: 0x6c0, t: [0x498], u: [28, 0x47119509f3fb7233, 0x5947fac383201979], memory: {0x498: 79192083c3fa4759, 0x5e8: 2a7e1590e0b866db, 0x6c0: 13614aa84cb127e2, 0x8d8: 1eaebb0bc2aab0be, 0xae8: 73cbdbb8260d2377}}
    run: casd.rl [x1], a2, ra, ->s5; casd.aq [x2], a3, s0, ->s6; casd.rl [x3], a4, s1, ->s7; casd.aq [sp], a5, s2, ->s8; casd.rl [t#1], u#3, u#2, ->x0
    expect: {s5: 0xbeb0aac20bbbae1e, s6: 0x77230d26b8dbcb73, s7: 0xe227b14ca84a6113, s8: 0xdb66b8e090157e2a, x0: 0x5947fac383201979, memory: {0x498: 3372fbf309951147, 0x5e8: dbc004fcf5dfe28b, 0x6c0: 7b4b468542b99621, 0x8d8: 2d990d697676fd88, 0xae8: c1eedc53f1319c60}}
  - name: turns 25
    given: {t: [24, 0x5e0], u: [28, 29, 0x897c523c18db7748, 0x58debae85333647a], memory: {0x5e0: 7a643353e8bade58}}
    run: casd.aq [t#2], u#4, u#3, ->x1
    expect: {x1: 0x58debae85333647a, memory: {0x5e0: 4877db183c527c89}}
  - name: turns 26
    given: {t: [0x193eb97e634c5ab8, 25, 0xa00], u: [28, 29, 30, 0xdd6219bd044d4bde], memory: {0xa00: b85a4c637eb93e19}}
    run: casd.rl [t#3], t#1, u#4, ->x2
    expect: {x2: 0x193eb97e634c5ab8, memory: {0xa00: de4b4d04bd1962dd}}
  - name: turns 27
    given: {t: [0xb4a1b5661cc98e17, 0x5374cfa3bdde3533, 26, 0x760], memory: {0x760: 3335debda3cf7453}}
    run: casd.aq [t#4], t#2, t#1, ->x3
    expect: {x3: 0x5374cfa3bdde3533, memory: {0x760: 178ec91c66b5a1b4}}
  - name: turns 28
    given: {t: [24, 0x560e58bb92bca74b, 0xeb253284e534bb8f], u: [0x6d8], memory: {0x6d8: 8fbb34e5843225eb}}
    run: casd.rl [u#1], t#3, t#2, ->sp
    expect: {sp: 0xeb253284e534bb8f, memory: {0x6d8: 4ba7bc92bb580e56}}
  - name: turns 29
    given: {t: [24, 25, 0x80002c3842357760, 0x1ce7b7ca510ba5bd], u: [28, 0x9e0], memory: {0x9e0: bda50b51cab7e71c}}
    run: casd.aq [u#2], t#4, t#3, ->a0
    expect: {a0: 0x1ce7b7ca510ba5bd, memory: {0x9e0: 60773542382c0080}}
  - name: turns 30
    given: {t: [24, 25, 26, 0x20f8f815ebcc011e], u: [0x162a6c3504dc0922, 29, 0x5c0], memory: {0x5c0: 2209dc04356c2a16}}
    run: casd.rl [u#3], u#1, t#4, ->a1
    expect: {a1: 0x162a6c3504dc0922, memory: {0x5c0: 1e01cceb15f8f820}}
  - name: turns 31
    given: {u: [0x40986d00d837aa84, 0x2f6727abde973719, 30, 0x4d0], memory: {0x4d0: 193797deab27672f}}
    run: casd.aq [u#4], u#2, u#1, ->a2
    expect: {a2: 0x2f6727abde973719, memory: {0x4d0: 84aa37d8006d9840}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xa18], memory: {0xa18: de447c53c706d3ed}}
    run: casd [t#1], t#1, t#1, ->t
    expect: {t: [0xedd306c7537c44de, 0xa18]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x5a0], memory: {0x5a0: 3f1fe19f53507ddd}}
    run: casd.rl [t#4], t#4, t#4, ->t
    expect: {t: [0xdd7d50539fe11f3f, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x4b0], memory: {0x4b0: a756304be3935fcf}}
    run: casd.aqrl [u#1], u#1, u#1, ->u
    expect: {u: [0xcf5f93e34b3056a7, 0x4b0]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa88], memory: {0xa88: c71a0ba12ab7ddcb}}
    run: casd [u#4], u#4, u#4, ->u
    expect: {u: [0xcbddb72aa10b1ac7, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [0xccdc8eafa3ba61fd, 25, 26, 0xaa0], u: [28, 29, 30, 0x8a19ff9f3aa8be3], memory: {0xaa0: e38baaf3f99fa108}}
    run: casd.rl [t#4], u#4, t#1, ->u
    expect: {u: [0x8a19ff9f3aa8be3, 28, 29, 30], memory: {0xaa0: fd61baa3af8edccc}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xb44122bc00168d33], u: [0xe1ed7b4e5cd5a6c, 29, 30, 0x4c8], memory: {0x4c8: 338d1600bc2241b4}}
    run: casd.aqrl [u#4], t#4, u#1, ->t
    expect: {t: [0xb44122bc00168d33, 24, 25, 26], memory: {0x4c8: 6c5acde5b4d71e0e}}
  - name: U to U
    given: {u: [0x7b0, 0x952a25db57ad7bef, 0x3bc2569b24696828], memory: {0x7b0: ef7bad57db252a95}}
    run: casd.aqrl [u#1], u#2, u#3, ->u
    expect: {u: [0x952a25db57ad7bef, 0x7b0, 0x952a25db57ad7bef, 0x3bc2569b24696828], memory: {0x7b0: 286869249b56c23b}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xf004e244c1d0b1fc, a1: 0x6b87d5a1ab982676, x3: 0x8f8, memory: {0x8f8: fcb1d0c144e204f0}}
    run: casd [x3], a0, a1, ->x3
    expect: {x3: 0xf004e244c1d0b1fc, memory: {0x8f8: 762698aba1d5876b}}
  - name: RegDst is SrcR
    given: {a0: 0x8a0, a1: 0x323c477d2a0f1db7, x3: 0xfd623ea29480c50c, memory: {0x8a0: 0cc58094a23e62fd}}
    run: casd.rl [a0], x3, a1, ->x3
    expect: {memory: {0x8a0: b71d0f2a7d473c32}}
  - name: RegDst is SrcD
    given: {a0: 0x990, a1: 0xa17b9c652ab39184, x3: 0x3a3179e1f668b864, memory: {0x990: 8491b32a659c7ba1}}
    run: casd.rl [a0], a1, x3, ->x3
    expect: {x3: 0xa17b9c652ab39184, memory: {0x990: 64b868f6e179313a}}
  - name: one register in every source
    given: {a0: -91, x3: 0xa28, memory: {0xa28: dcb19b94cc064435}}
    run: casd.aqrl [x3], x3, x3, ->a0
    expect: {a0: 0x354406cc949bb1dc}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {a0: 0xb9d6b062cb62e663, x3: 0x4a8, memory: {0x4a8: ada05cd4cba61b9d}}
    run: casd [x3], x3, a0, ->x3
    expect: {x3: 0x9d1ba6cbd45ca0ad}
  - name: RegDst is SrcL and SrcD
    given: {a0: 0x945423d23b7251e3, x3: 0x7d8, memory: {0x7d8: e351723bd2235494}}
    run: casd.aqrl [x3], a0, x3, ->x3
    expect: {x3: 0x945423d23b7251e3, memory: {0x7d8: d807000000000000}}
  - name: RegDst is SrcR and SrcD
    given: {a0: 0x450, x3: 0x82ad0ff9a788fee0, memory: {0x450: 73fc0348af32c363}}
    run: casd.rl [a0], x3, x3, ->x3
    expect: {x3: 0x63c332af4803fc73}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xa712074a6c92af0, a1: 0x1f9e8f75d28e6447, memory: {0x0: f02ac9a67420710a}}
    run: casd.aqrl [zero], a0, a1, ->a2
    expect: {a2: 0xa712074a6c92af0, memory: {0x0: 47648ed2758f9e1f}}
  - name: SrcR is zero
    given: {a0: 0x9a8, a1: 0xa49cb559e10f9093, memory: {0x9a8: 63ec5d5ca0b5efbe}}
    run: casd.rl [a0], zero, a1, ->a2
    expect: {a2: 0xbeefb5a05c5dec63}
  - name: SrcD is zero
    given: {a0: 0x760, a1: 0xb2ec4a343119b865, memory: {0x760: 65b81931344aecb2}}
    run: casd.aq [a0], a1, zero, ->a2
    expect: {a2: 0xb2ec4a343119b865, memory: {0x760: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x5c8, a1: 0x65f1b55c16ff49ce, a2: 0xbd4844fee3165322, memory: {0x5c8: ce49ff165cb5f165}}
    run: casd.aqrl [a0], a1, a2, ->zero
    expect: {memory: {0x5c8: 225316e3fe4448bd}}
  - name: discard codes
    given: {a0: 0x590, a1: 0x86a2968a63e8ca46, a2: 0xced913911fcf1a04, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x590: 46cae8638a96a286}}
    run: |
      casd.rl [a0], a1, a2, ->discard26
      casd.rl [a0], a1, a2, ->discard29
      casd.rl [a0], a1, a2, ->discard28
      casd.rl [a0], a1, a2, ->discard27
      casd.rl [a0], a1, a2, ->discard24
      casd.rl [a0], a1, a2, ->discard25
    expect: {memory: {0x590: 041acf1f9113d9ce}}
