id: AVS-BLOCK-FRET-RA-RULES-001
summary: "FRET.RA: bystanders, every code, inside a bundle, restart"
instruction: FRET.RA
origin: avs fill, with the model's results
given: {sp: 0xffffffffffffc800}
run: setret 0x480, ->ra; FRET.RA [x0 ~ x0], sp!, 0x1a38
expect: {tpc: 0xa00, sp: 0x800, ra: 0xa00, x0: 0x533ec7307e838c16}
cases:
- rule: What the instruction does not name stays as it is
  given: {sp: 0xffffffffffffedc8, memory: {0x7f0: 0643f860eae6d861 168c837e30c73e53}}
  cases:
  - name: among other values
    given: {a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc7d3cde1833eeb64, GLOBAL_PTR: 0xcefcbd822e17de07}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x528ac406db95bb18, ETEMP_ACR0: 0xa04cf44cb49345d6, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {memory: {0x780: 4500000000000000 1c00000000000000 6100000000000000 b500000000000000 d600000000000000 3f00000000000000 d500000000000000 fc00000000000000 9e00000000000000 0100000000000000 5300000000000000 f300000000000000 ea00000000000000 7200000000000000 d1a3d8c3de8a2561 ab53ec2aebe69858}}
    run: setret 0x480, ->ra; FRET.RA [s4 ~ a5], sp!, 0x4000
    expect: {tpc: 0xa00, sp: 0x800, a0: 0xd5, a1: 63, a2: 0xd6, a3: 0xb5, a4: 97, a5: 28, ra: 0xa00, s4: 0x5898e6eb2aec53ab, s5: 0x61258adec3d8a3d1, s6: 114, s7: 0xea, s8: 0xf3, x0: 83, x1: 1, x2: 0x9e, x3: 0xfc}
  - name: turn 1
    given: {sp: 0x760, memory: {0x758: 6900000000000000 fb00000000000000 9700000000000000 f000000000000000 3500000000000000 bb00000000000000 9a00000000000000 1000000000000000 f300000000000000 1900000000000000 dc00000000000000 e500000000000000 f500000000000000 3400000000000000 9100000000000000 f900000000000000 4700000000000000 cf00000000000000 0b00000000000000 b1214f3b35063e47 ad9173153ced4052}}
    run: setret 0x480, ->ra; FRET.RA [s0 ~ a6], sp!, 160
    expect: {tpc: 0xa00, sp: 0x800, a0: 16, a1: 0x9a, a2: 0xbb, a3: 53, a4: 0xf0, a5: 0x97, a6: 0xfb, ra: 0xa00, s0: 0x5240ed3c157391ad, s1: 0x473e06353b4f21b1, s2: 11, s3: 0xcf, s4: 71, s5: 0xf9, s6: 0x91, s7: 52, s8: 0xf5, x0: 0xe5, x1: 0xdc, x2: 25, x3: 0xf3}
  - name: turn 2
    given: {sp: 0x7c0, memory: {0x7b8: 9600000000000000 d100000000000000 1400000000000000 3400000000000000 dc00000000000000 0400000000000000 4700000000000000 5635d1a49fd2f455 8411c4df122f4c5c}}
    run: setret 0x480, ->ra; FRET.RA [a0 ~ a7], sp!, 64
    expect: {tpc: 0xa00, sp: 0x800, a0: 0x5c4c2f12dfc41184, a1: 0x55f4d29fa4d13556, a2: 71, a3: 4, a4: 0xdc, a5: 52, a6: 20, a7: 0xd1, ra: 0xa00}
  - name: turn 3
    given: {sp: 0xffffffffffff8808, memory: {0x7b8: 9e00000000000000 760a000000000000 c800000000000000 ed00000000000000 ca00000000000000 4200000000000000 d900000000000000 f0e86f2df413d14f d135e032e2acc249}}
    run: setret 0x480, ->ra; FRET.RA [a1 ~ ra], sp!, 0x7ff8
    expect: {tpc: 0xa00, sp: 0x800, a1: 0x49c2ace232e035d1, a2: 0x4fd113f42d6fe8f0, a3: 0xd9, a4: 66, a5: 0xca, a6: 0xed, a7: 0xc8, ra: 0xa76}
  - name: turn 4
    given: {sp: 0xffffffffffffc808, memory: {0x7b8: 7300000000000000 ad00000000000000 600a000000000000 cb00000000000000 c400000000000000 ec00000000000000 4800000000000000 0b511db10a4fe544 04a3ab09015f0b55}}
    run: setret 0x480, ->ra; FRET.RA [a2 ~ s0], sp!, 0x3ff8
    expect: {tpc: 0xa00, sp: 0x800, a2: 0x550b5f0109aba304, a3: 0x44e54f0ab11d510b, a4: 72, a5: 0xec, a6: 0xc4, a7: 0xcb, ra: 0xa60, s0: 0xad}
  - name: turn 5
    given: {memory: {0x7b8: d500000000000000 5b00000000000000 d500000000000000 120b000000000000 f200000000000000 3c00000000000000 e300000000000000 33b724912f900e4e 9f80ef690d889b5d}}
    run: setret 0x480, ->ra; FRET.RA [a3 ~ s1], sp!, 0x4000
    expect: {tpc: 0xa00, sp: 0x800, a3: 0x5d9b880d69ef809f, a4: 0x4e0e902f9124b733, a5: 0xe3, a6: 60, a7: 0xf2, ra: 0xb12, s0: 0xd5, s1: 91}
  - name: turn 6
    given: {sp: 0x7c0, memory: {0x7b8: 0b00000000000000 3200000000000000 0d00000000000000 f800000000000000 400a000000000000 e300000000000000 8d00000000000000 4f027f379e2c5665 7b2ffc0bc38bc061}}
    run: setret 0x480, ->ra; FRET.RA [a4 ~ s2], sp!, 64
    expect: {tpc: 0xa00, sp: 0x800, a4: 0x61c08bc30bfc2f7b, a5: 0x65562c9e377f024f, a6: 0x8d, a7: 0xe3, ra: 0xa40, s0: 0xf8, s1: 13, s2: 50}
  - name: turn 7
    given: {sp: 0x7c0, memory: {0x7b8: 9900000000000000 7600000000000000 6700000000000000 6e00000000000000 c100000000000000 dc0b000000000000 db00000000000000 b81582cf5c68906e 9ce1c125cfaa7e5b}}
    run: setret 0x480, ->ra; FRET.RA [a5 ~ s3], sp!, 64
    expect: {tpc: 0xa00, sp: 0x800, a5: 0x5b7eaacf25c1e19c, a6: 0x6e90685ccf8215b8, a7: 0xdb, ra: 0xbdc, s0: 0xc1, s1: 110, s2: 103, s3: 118}
  - name: turn 8
    given: {sp: 0xffffffffffff8808, memory: {0x7b8: ce00000000000000 5f00000000000000 0600000000000000 4300000000000000 1c00000000000000 6c00000000000000 c40b000000000000 ebe2baedd4070f73 db3a9e09858f7251}}
    run: setret 0x480, ->ra; FRET.RA [a6 ~ s4], sp!, 0x7ff8
    expect: {tpc: 0xa00, sp: 0x800, a6: 0x51728f85099e3adb, a7: 0x730f07d4edbae2eb, ra: 0xbc4, s0: 108, s1: 28, s2: 67, s3: 6, s4: 95}
  - name: turn 9
    given: {sp: 0xffffffffffffc808, memory: {0x7b8: 6c00000000000000 2500000000000000 2000000000000000 b800000000000000 b600000000000000 cd00000000000000 1200000000000000 bc0a000000000000 3fa48e4cc8daa966}}
    run: setret 0x480, ->ra; FRET.RA [a7 ~ s5], sp!, 0x3ff8
    expect: {tpc: 0xa00, sp: 0x800, a7: 0x66a9dac84c8ea43f, ra: 0xabc, s0: 18, s1: 0xcd, s2: 0xb6, s3: 0xb8, s4: 32, s5: 37}
  - name: turn 10
    given: {memory: {0x7b8: de00000000000000 1600000000000000 3400000000000000 a400000000000000 c500000000000000 8b00000000000000 1600000000000000 0baa017e80511e42 020a}}
    run: setret 0x480, ->ra; FRET.RA [ra ~ s6], sp!, 0x4000
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xa02, s0: 0x421e51807e01aa0b, s1: 22, s2: 0x8b, s3: 0xc5, s4: 0xa4, s5: 52, s6: 22}
  - name: turn 11
    given: {sp: 0x7c0, memory: {0x7b8: 8a00000000000000 6d00000000000000 0d00000000000000 d000000000000000 ec00000000000000 6f00000000000000 2700000000000000 0102314118bc0d45 d38aaf2ecde43144}}
    run: setret 0x480, ->ra; FRET.RA [s0 ~ s7], sp!, 64
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xa00, s0: 0x4431e4cd2eaf8ad3, s1: 0x450dbc1841310201, s2: 39, s3: 111, s4: 0xec, s5: 0xd0, s6: 13, s7: 109}
  - name: turn 12
    given: {sp: 0x7c0, memory: {0x7b8: 1300000000000000 b500000000000000 be00000000000000 7900000000000000 6200000000000000 d600000000000000 7d00000000000000 751c842c152c134c 10bb105e82e24651}}
    run: setret 0x480, ->ra; FRET.RA [s1 ~ s8], sp!, 64
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xa00, s1: 0x5146e2825e10bb10, s2: 0x4c132c152c841c75, s3: 125, s4: 0xd6, s5: 98, s6: 121, s7: 0xbe, s8: 0xb5}
  - name: turn 13
    given: {sp: 0xffffffffffff8808, memory: {0x7b8: c900000000000000 a000000000000000 c600000000000000 d500000000000000 a100000000000000 0200000000000000 5300000000000000 5216118be1e8cc51 2db9332802f49078}}
    run: setret 0x480, ->ra; FRET.RA [s2 ~ x0], sp!, 0x7ff8
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xa00, s2: 0x7890f4022833b92d, s3: 0x51cce8e18b111652, s4: 83, s5: 2, s6: 0xa1, s7: 0xd5, s8: 0xc6, x0: 0xa0}
  - name: turn 14
    given: {sp: 0xffffffffffffc808, memory: {0x7b8: 0100000000000000 e800000000000000 1e00000000000000 f100000000000000 af00000000000000 c100000000000000 6000000000000000 4ded0c0be4a93b64 aacd19f1b95c146a}}
    run: setret 0x480, ->ra; FRET.RA [s3 ~ x1], sp!, 0x3ff8
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xa00, s3: 0x6a145cb9f119cdaa, s4: 0x643ba9e40b0ced4d, s5: 96, s6: 0xc1, s7: 0xaf, s8: 0xf1, x0: 30, x1: 0xe8}
  - name: turn 15
    given: {memory: {0x7b8: 5400000000000000 8d00000000000000 d700000000000000 1600000000000000 3b00000000000000 4d00000000000000 b000000000000000 1ebccc58ca78dd43 45315e9eccc40b56}}
    run: setret 0x480, ->ra; FRET.RA [s4 ~ x2], sp!, 0x4000
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xa00, s4: 0x560bc4cc9e5e3145, s5: 0x43dd78ca58ccbc1e, s6: 0xb0, s7: 77, s8: 59, x0: 22, x1: 0xd7, x2: 0x8d}
  - name: turn 16
    given: {sp: 0x7c0, memory: {0x7b8: 6e00000000000000 2700000000000000 f800000000000000 dc00000000000000 ec00000000000000 bd00000000000000 2500000000000000 9f62be46999fa677 96503a67efb62646}}
    run: setret 0x480, ->ra; FRET.RA [s5 ~ x3], sp!, 64
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xa00, s5: 0x4626b6ef673a5096, s6: 0x77a69f9946be629f, s7: 37, s8: 0xbd, x0: 0xec, x1: 0xdc, x2: 0xf8, x3: 39}
  - name: turn 17
    given: {sp: 0x780, memory: {0x778: 4400000000000000 240b000000000000 ac00000000000000 b900000000000000 b600000000000000 0300000000000000 ab00000000000000 f300000000000000 cb00000000000000 3500000000000000 e300000000000000 4a00000000000000 3200000000000000 8400000000000000 8f00000000000000 1a017a87152b7a68 ad71e278d647b352}}
    run: setret 0x480, ->ra; FRET.RA [s6 ~ ra], sp!, 128
    expect: {tpc: 0xa00, sp: 0x800, a0: 53, a1: 0xcb, a2: 0xf3, a3: 0xab, a4: 3, a5: 0xb6, a6: 0xb9, a7: 0xac, ra: 0xb24, s6: 0x52b347d678e271ad, s7: 0x687a2b15877a011a, s8: 0x8f, x0: 0x84, x1: 50, x2: 74, x3: 0xe3}
  - name: turn 18
    given: {sp: 0xffffffffffff8808, memory: {0x768: fb00000000000000 5200000000000000 1000000000000000 1600000000000000 2e0a000000000000 bd00000000000000 4300000000000000 6300000000000000 9500000000000000 fd00000000000000 ce00000000000000 7a00000000000000 0600000000000000 2700000000000000 0700000000000000 d800000000000000 4a00000000000000 018182fe9a19804e 263a7e9ae98b0745}}
    run: setret 0x480, ->ra; FRET.RA [s7 ~ s2], sp!, 0x7ff8
    expect: {tpc: 0xa00, sp: 0x800, a0: 6, a1: 122, a2: 0xce, a3: 0xfd, a4: 0x95, a5: 99, a6: 67, a7: 0xbd, ra: 0xa2e, s0: 22, s1: 16, s2: 82, s7: 0x45078be99a7e3a26, s8: 0x4e80199afe828101, x0: 74, x1: 0xd8, x2: 7, x3: 39}
  - name: turn 19
    given: {sp: 0xffffffffffffc808, memory: {0x7c0: 5c00000000000000 3e00000000000000 6600000000000000 e600000000000000 3200000000000000 7300000000000000 984693150ab8d64e 76a960ffced5c378}}
    run: setret 0x480, ->ra; FRET.RA [s8 ~ a1], sp!, 0x3ff8
    expect: {tpc: 0xa00, sp: 0x800, a0: 102, a1: 62, ra: 0xa00, s8: 0x78c3d5ceff60a976, x0: 0x4ed6b80a15934698, x1: 115, x2: 50, x3: 0xe6}
  - name: turn 20
    given: {memory: {0x748: 2300000000000000 7600000000000000 4700000000000000 1a00000000000000 f700000000000000 7c00000000000000 a600000000000000 e800000000000000 5d00000000000000 d700000000000000 b20a000000000000 7000000000000000 be00000000000000 2000000000000000 5f00000000000000 0800000000000000 7200000000000000 4d00000000000000 c400000000000000 ad00000000000000 e300000000000000 7a0a5898ce2b6342 5dee3e84771f0868}}
    run: setret 0x480, ->ra; FRET.RA [x0 ~ s8], sp!, 0x4000
    expect: {tpc: 0xa00, sp: 0x800, a0: 0xc4, a1: 77, a2: 114, a3: 8, a4: 95, a5: 32, a6: 0xbe, a7: 112, ra: 0xab2, s0: 0xd7, s1: 93, s2: 0xe8, s3: 0xa6, s4: 124, s5: 0xf7, s6: 26, s7: 71, s8: 118, x0: 0x68081f77843eee5d, x1: 0x42632bce98580a7a, x2: 0xe3, x3: 0xad}
  - name: turn 21
    given: {sp: 0x7d0, memory: {0x7c8: 0500000000000000 9a00000000000000 1f00000000000000 af00000000000000 2e00000000000000 bf591bb102e9645f 2db3925aa9034463}}
    run: setret 0x480, ->ra; FRET.RA [x1 ~ a2], sp!, 48
    expect: {tpc: 0xa00, sp: 0x800, a0: 0xaf, a1: 31, a2: 0x9a, ra: 0xa00, x1: 0x634403a95a92b32d, x2: 0x5f64e902b11b59bf, x3: 46}
  - name: turn 22
    given: {sp: 0x760, memory: {0x758: 2600000000000000 3200000000000000 d400000000000000 5700000000000000 f500000000000000 c300000000000000 c000000000000000 2600000000000000 b400000000000000 c700000000000000 160a000000000000 be00000000000000 4b00000000000000 6600000000000000 7600000000000000 3600000000000000 cc00000000000000 be00000000000000 6800000000000000 b36b35d8c83bb04d 667e404d63e91253}}
    run: setret 0x480, ->ra; FRET.RA [x2 ~ s8], sp!, 160
    expect: {tpc: 0xa00, sp: 0x800, a0: 104, a1: 0xbe, a2: 0xcc, a3: 54, a4: 118, a5: 102, a6: 75, a7: 0xbe, ra: 0xa16, s0: 0xc7, s1: 0xb4, s2: 38, s3: 0xc0, s4: 0xc3, s5: 0xf5, s6: 87, s7: 0xd4, s8: 50, x2: 0x5312e9634d407e66, x3: 0x4db03bc8d8356bb3}
  - name: turn 23
    given: {sp: 0xffffffffffff8808, memory: {0x7a8: bf00000000000000 660a000000000000 f900000000000000 c700000000000000 8000000000000000 a300000000000000 af00000000000000 8200000000000000 3a00000000000000 d24c78d77a3e934e 2b05c49219878669}}
    run: setret 0x480, ->ra; FRET.RA [x3 ~ ra], sp!, 0x7ff8
    expect: {tpc: 0xa00, sp: 0x800, a0: 0x4e933e7ad7784cd2, a1: 58, a2: 0x82, a3: 0xaf, a4: 0xa3, a5: 0x80, a6: 0xc7, a7: 0xf9, ra: 0xa66, x3: 0x6986871992c4052b}
  - name: turn 24
    given: {sp: 0xffffffffffffc808, memory: {0x748: e600000000000000 d700000000000000 9c00000000000000 1e00000000000000 f700000000000000 df00000000000000 9600000000000000 580a000000000000 7800000000000000 cd00000000000000 7900000000000000 fb00000000000000 2300000000000000 4d00000000000000 d000000000000000 3500000000000000 2300000000000000 ef00000000000000 3200000000000000 5c00000000000000 0c00000000000000 cee9766ec6061e75 2b39eb28124b2c66}}
    run: setret 0x480, ->ra; FRET.RA [s6 ~ s5], sp!, 0x3ff8
    expect: {tpc: 0xa00, sp: 0x800, a0: 53, a1: 0xd0, a2: 77, a3: 35, a4: 0xfb, a5: 121, a6: 0xcd, a7: 120, ra: 0xa58, s0: 0x96, s1: 0xdf, s2: 0xf7, s3: 30, s4: 0x9c, s5: 0xd7, s6: 0x662c4b1228eb392b, s7: 0x751e06c66e76e9ce, s8: 12, x0: 92, x1: 50, x2: 0xef, x3: 35}
  - name: turn 25
    given: {memory: {0x790: 5a00000000000000 3b00000000000000 bd00000000000000 fc00000000000000 4000000000000000 c500000000000000 9400000000000000 3400000000000000 d100000000000000 2400000000000000 0b00000000000000 3700000000000000 dc8eb1e331334343 28aecfdd37ea9958}}
    run: setret 0x480, ->ra; FRET.RA [s2 ~ a1], sp!, 0x4000
    expect: {tpc: 0xa00, sp: 0x800, a0: 0xbd, a1: 59, ra: 0xa00, s2: 0x5899ea37ddcfae28, s3: 0x43433331e3b18edc, s4: 55, s5: 11, s6: 36, s7: 0xd1, s8: 52, x0: 0x94, x1: 0xc5, x2: 64, x3: 0xfc}
  - name: turn 26
    given: {sp: 0x7e0, memory: {0x7d8: ce00000000000000 1c00000000000000 ff00000000000000 bbab436e23d68277 71e2e9bf202fc149}}
    run: setret 0x480, ->ra; FRET.RA [s4 ~ s7], sp!, 32
    expect: {tpc: 0xa00, sp: 0x800, ra: 0xa00, s4: 0x49c12f20bfe9e271, s5: 0x7782d6236e43abbb, s6: 0xff, s7: 28}
  - name: turn 27
    given: {sp: 0x7b0, memory: {0x7a8: aa00000000000000 3700000000000000 1200000000000000 d400000000000000 8500000000000000 1b00000000000000 2300000000000000 ba00000000000000 bf00000000000000 b0617bdefe1cdb4a 0afe9670f085f44d}}
    run: setret 0x480, ->ra; FRET.RA [s4 ~ a0], sp!, 80
    expect: {tpc: 0xa00, sp: 0x800, a0: 55, ra: 0xa00, s4: 0x4df485f07096fe0a, s5: 0x4adb1cfede7b61b0, s6: 0xbf, s7: 0xba, s8: 35, x0: 27, x1: 0x85, x2: 0xd4, x3: 18}
  - name: turn 28
    given: {sp: 0xffffffffffff8808, memory: {0x788: c500000000000000 9700000000000000 9b00000000000000 4400000000000000 2d00000000000000 ca00000000000000 c600000000000000 1c00000000000000 8600000000000000 8e00000000000000 2b00000000000000 0200000000000000 fb00000000000000 cb6de685a0c5d073 f01189050702e265}}
    run: setret 0x480, ->ra; FRET.RA [s1 ~ a1], sp!, 0x7ff8
    expect: {tpc: 0xa00, sp: 0x800, a0: 0x9b, a1: 0x97, ra: 0xa00, s1: 0x65e20207058911f0, s2: 0x73d0c5a085e66dcb, s3: 0xfb, s4: 2, s5: 43, s6: 0x8e, s7: 0x86, s8: 28, x0: 0xc6, x1: 0xca, x2: 45, x3: 68}
  - name: turn 29
    given: {sp: 0xffffffffffffc808, memory: {0x7b8: df00000000000000 ed00000000000000 c800000000000000 d900000000000000 d800000000000000 6400000000000000 4d00000000000000 89f291c00b40f46d 15137614641aa24f}}
    run: setret 0x480, ->ra; FRET.RA [s8 ~ a2], sp!, 0x3ff8
    expect: {tpc: 0xa00, sp: 0x800, a0: 0xd9, a1: 0xc8, a2: 0xed, ra: 0xa00, s8: 0x4fa21a6414761315, x0: 0x6df4400bc091f289, x1: 77, x2: 100, x3: 0xd8}
  - name: turn 30
    given: {memory: {0x758: ee00000000000000 1700000000000000 6800000000000000 8f00000000000000 a000000000000000 e500000000000000 c000000000000000 7100000000000000 9800000000000000 b200000000000000 ba00000000000000 0100000000000000 7a00000000000000 0e00000000000000 9b00000000000000 3e00000000000000 7a00000000000000 2500000000000000 5a0b000000000000 3d5833f237fb1750 7d820f1f28546e64}}
    run: setret 0x480, ->ra; FRET.RA [a6 ~ a3], sp!, 0x4000
    expect: {tpc: 0xa00, sp: 0x800, a0: 0xa0, a1: 0x8f, a2: 104, a3: 23, a6: 0x646e54281f0f827d, a7: 0x5017fb37f233583d, ra: 0xb5a, s0: 37, s1: 122, s2: 62, s3: 0x9b, s4: 14, s5: 122, s6: 1, s7: 0xba, s8: 0xb2, x0: 0x98, x1: 113, x2: 0xc0, x3: 0xe5}
  - name: turn 31
    given: {sp: 0x7d8, memory: {0x7d0: 5a00000000000000 7600000000000000 a400000000000000 7800000000000000 287bc438695da24f 5178e44375b87f40}}
    run: setret 0x480, ->ra; FRET.RA [a0 ~ a4], sp!, 40
    expect: {tpc: 0xa00, sp: 0x800, a0: 0x407fb87543e47851, a1: 0x4fa25d6938c47b28, a2: 120, a3: 0xa4, a4: 118, ra: 0xa00}
- rule: It runs inside an open bundle too, which stays open or commits first (E44)
  given: {tpc: 0xfc}
  cases:
  - name: in a header
    given: {sp: 0xffffffffffff9198, memory: {0x7f0: c59e75df6bd08544 a0fb0ca7c85e3464}}
    run: setret 0x480, ->ra; BSTART.STD FALL; FRET.RA [s7 ~ s7], sp!, 0x7668
    expect: {tpc: 0x9fc, sp: 0x800, ra: 0x9fc, s7: 0x64345ec8a70cfba0}
  - name: in a body
    given: {tpc: 0xf8, sp: 0xffffffffffffca90, memory: {0x7f0: ea68883c541da87d be86d13406845b66}}
    run: setret 0x480, ->ra; BSTART.FP FALL; csel zero, zero, zero, ->zero; FRET.RA [s7 ~ s7], sp!, 0x3d70
    expect: {tpc: 0x9f8, sp: 0x800, ra: 0x9f8, s7: 0x665b840634d186be}
  - name: in a system bundle's body
    given: {tpc: 0xf8, sp: 0xffffffffffffc1a8, memory: {0x7f0: e029de7e9a68785f ca0b}}
    run: setret 0x480, ->ra; BSTART.SYS FALL; fence.i; FRET.RA [ra ~ ra], sp!, 0x4658
    expect: {tpc: 0x9f8, sp: 0x800, ra: 0xbca}
  - name: in a bundle that is not taken
    given: {tpc: 0xf8, sp: 0xffffffffffffa890, memory: {0x7f0: 0c0a485f90817b72 0d46f0f6426f8952}}
    run: setret 0x480, ->ra; BSTART COND, 0x480; setc.ne zero, zero; FRET.RA [s1 ~ s1], sp!, 0x5f70
    expect: {tpc: 0x9f8, sp: 0x800, ra: 0x9f8, s1: 0x52896f42f6f0460d}
  - name: in a bundle that is read
    given: {sp: 0xffffffffffffe288, memory: {0x7f0: 4353a87613688274 4c3152aaec6a7e55}}
    run: setret 0x480, ->ra; BSTART.STD FALL; FRET.RA [a7 ~ a7], sp!, 0x2578; lsrget 0, ->s8
    expect:
    - {tpc: 0xa00, sp: 0x800, a7: 0x557e6aecaa52314c, ra: 0x9fc, s8: 0x100}
    - {fault: BundleControl, address: 0x9fc, sp: 0x800, a7: 0x557e6aecaa52314c, ra: 0x9fc}
  - name: in a bundle that is stopped
    given: {sp: 0xc0, memory: {0x7f0: 7c82c7dea3885351 03fc66c2f74b6272}}
    run: setret 0x480, ->ra; BSTART.STD FALL; FRET.RA [a6 ~ a6], sp!, 0x740; BSTOP
    expect:
    - {tpc: 0xa00, sp: 0x800, a6: 0x72624bf7c266fc03, ra: 0x9fc}
    - {fault: BundleControl, address: 0x9fc, sp: 0x800, a6: 0x72624bf7c266fc03, ra: 0x9fc}
  - name: in a bundle that is followed
    given: {sp: 0xffffffffffffa648, memory: {0x7f0: 81f2ceefaf96a773 991fa76aa4e8c947}}
    run: setret 0x480, ->ra; BSTART.STD FALL; FRET.RA [a5 ~ a5], sp!, 0x61b8; BSTART.STD FALL; BSTOP
    expect: {tpc: 0xa04, sp: 0x800, a5: 0x47c9e8a46aa71f99, ra: 0x9fc}
- rule: The command goes on from the slot that faulted, and does not move sp again
  tags: [after-trap]
  given: {x3: 0x200, handled_traps: 1}
  cases:
  - name: within reach at the second try
    tags: [memory-bound]
    given: {sp: 0xbe8, ra: 6, s0: 7, x2: 2, memory: {0xbf8: 8451195fb26fac5e 920a}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      setret 0x480, ->ra
      FRET.RA [ra ~ s0], sp!, 32
      c.movi 1, ->s0
      BSTART.SYS FALL
      ssrget CORE_STATE, ->x2
      ssrset zero, CORE_STATE
      hl.ssrget ECSTATE_ACR1, ->x3
      andi x3, -16, ->x3
      hl.ssrset x3, ECSTATE_ACR1
      hl.ssrget EBARG0_ACR1, ->x3
      andi x3, -16, ->x3
      hl.ssrset x3, EBARG0_ACR1
      ssrset x2, CORE_STATE
      acre 0
      FRET.RA [ra ~ s0], sp!, 32
    expect: {tpc: 0xa16, sp: 0xc08, ra: 0xa92, s0: 0x5eac6fb25f195184, x2: 1, x3: 16}
  - name: a slot is not moved twice
    tags: [memory-bound]
    breaks: access-in-memory
    given: {sp: -24, ra: 0x7a7884a872200af5, memory: {0x0: 920a}}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      setret 0x480, ->ra
      FRET.RA [ra ~ s0], sp!, 32
      addi zero, 2, ->ra
      BSTART.SYS FALL
      acre 0
      FRET.RA [ra ~ s0], sp!, 32
    expect: {fault: DataPage, address: 0xfffffffffffffff8, tpc: 0x200, sp: 8, ra: 2}
  - name: still misaligned
    breaks: access-aligned
    given: {sp: 0x404}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; setret 0x480, ->ra; FRET.RA [ra ~ s0], sp!, 32; BSTART.SYS FALL; acre 0; FRET.RA [ra ~ s0], sp!, 32
    expect: {fault: DataAlignment, address: 0x41c, tpc: 0x200, sp: 0x424, ra: 0xa0c}
- rule: No other frame command may start in its place
  tags: [after-trap]
  breaks: one-frame-command-at-a-time
  given: {sp: 0x404, x3: 0x200, handled_traps: 1}
  expect: {fault: IllegalInstruction, address: 0x110, tpc: 0x200, sp: 0x424, ra: 0xa0c}
  cases:
  - name: FENTRY
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; setret 0x480, ->ra; FRET.RA [ra ~ s0], sp!, 32; BSTART.SYS FALL; acre 0; FENTRY [ra ~ s0], sp!, 32
  - name: FEXIT
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; setret 0x480, ->ra; FRET.RA [ra ~ s0], sp!, 32; BSTART.SYS FALL; acre 0; FEXIT [ra ~ s0], sp!, 32
  - name: FRET.STK
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; setret 0x480, ->ra; FRET.RA [ra ~ s0], sp!, 32; BSTART.SYS FALL; acre 0; FRET.STK [ra ~ s0], sp!, 32
  - name: itself 1 words on
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; setret 0x480, ->ra; FRET.RA [ra ~ s0], sp!, 32; BSTART.SYS FALL; acre 0; j 2; FRET.RA [ra ~ s0], sp!, 32
    expect: {fault: IllegalInstruction, address: 0x114, tpc: 0x200, sp: 0x424, ra: 0xa0c}
  - name: itself -1 words on
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; setret 0x480, ->ra; FRET.RA [ra ~ s0], sp!, 32; BSTART.SYS FALL; acre 0; j -2; FRET.RA [ra ~ s0], sp!, 32
    expect: {fault: IllegalInstruction, address: 0x10c, tpc: 0x200, sp: 0x424, ra: 0xa0c}
