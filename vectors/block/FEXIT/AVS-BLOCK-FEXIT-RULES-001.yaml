id: AVS-BLOCK-FEXIT-RULES-001
summary: "FEXIT: bystanders, every code, inside a bundle"
instruction: FEXIT
origin: avs fill, with the model's results
run: FEXIT [s8 ~ s8], sp!, 0x1918
cases:
- rule: What the instruction does not name stays as it is
  given: {sp: 0xffffffffffffeee8, memory: {0x7f0: c4c6e1eb785f9b5d a0d206013f6d7665}}
  expect: {sp: 0x800, s8: 0x65766d3f0106d2a0}
  cases:
  - name: among other values
    given: {a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xbaa89cce16bb54bc, GLOBAL_PTR: 0xfe515e2162f1b221}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x541c931b1a89f1fe, ETEMP_ACR0: 0x34fdae4979374f35, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {sp: 0xffffffffffffc800, memory: {0x798: 0800000000000000 d200000000000000 7200000000000000 5100000000000000 1a00000000000000 e500000000000000 ea00000000000000 6d00000000000000 7b00000000000000 1800000000000000 d800000000000000 1f45ecbbaba8e776 60ce5df869621743}}
    run: FEXIT [s7 ~ a5], sp!, 0x4000
    expect: {sp: 0x800, a0: 0xea, a1: 0xe5, a2: 26, a3: 81, a4: 114, a5: 0xd2, s7: 0x43176269f85dce60, s8: 0x76e7a8abbbec451f, x0: 0xd8, x1: 24, x2: 123, x3: 109}
  - name: turn 1
    given: {sp: 0x788, memory: {0x780: 2800000000000000 4c00000000000000 4600000000000000 8300000000000000 6700000000000000 1500000000000000 a400000000000000 d700000000000000 3900000000000000 7d00000000000000 d400000000000000 9300000000000000 6500000000000000 3800000000000000 2601078647b70568 1da3630230e03f6d}}
    run: FEXIT [s5 ~ a6], sp!, 120
    expect: {sp: 0x800, a0: 0xd7, a1: 0xa4, a2: 21, a3: 103, a4: 0x83, a5: 70, a6: 76, s5: 0x6d3fe0300263a31d, s6: 0x6805b74786070126, s7: 56, s8: 101, x0: 0x93, x1: 0xd4, x2: 125, x3: 57}
  - name: turn 2
    given: {sp: 0x7c0, memory: {0x7b8: 5100000000000000 8c00000000000000 f600000000000000 4400000000000000 5400000000000000 ad00000000000000 fc00000000000000 518191889ed4506d a02411cff9515940}}
    run: FEXIT [a0 ~ a7], sp!, 64
    expect: {sp: 0x800, a0: 0x405951f9cf1124a0, a1: 0x6d50d49e88918151, a2: 0xfc, a3: 0xad, a4: 84, a5: 68, a6: 0xf6, a7: 0x8c}
  - name: turn 3
    given: {sp: 0xffffffffffff8808, memory: {0x7b8: 5f00000000000000 020a000000000000 6400000000000000 4000000000000000 cc00000000000000 b800000000000000 7100000000000000 abe2d4810c58c47c 4cb52859eff59d75}}
    run: FEXIT [a1 ~ ra], sp!, 0x7ff8
    expect: {sp: 0x800, a1: 0x759df5ef5928b54c, a2: 0x7cc4580c81d4e2ab, a3: 113, a4: 0xb8, a5: 0xcc, a6: 64, a7: 100, ra: 0xa02}
  - name: turn 4
    given: {sp: 0xffffffffffffc808, memory: {0x7b8: e200000000000000 7300000000000000 300a000000000000 c000000000000000 0c00000000000000 0b00000000000000 b700000000000000 211775e2c5447b42 03a08fb7b874ac73}}
    run: FEXIT [a2 ~ s0], sp!, 0x3ff8
    expect: {sp: 0x800, a2: 0x73ac74b8b78fa003, a3: 0x427b44c5e2751721, a4: 0xb7, a5: 11, a6: 12, a7: 0xc0, ra: 0xa30, s0: 115}
  - name: turn 5
    given: {sp: 0xffffffffffffc800, memory: {0x7b8: 3500000000000000 c200000000000000 3d00000000000000 e20b000000000000 7600000000000000 ef00000000000000 e300000000000000 f57cdc38437bd546 e7806ec52f87bf52}}
    run: FEXIT [a3 ~ s1], sp!, 0x4000
    expect: {sp: 0x800, a3: 0x52bf872fc56e80e7, a4: 0x46d57b4338dc7cf5, a5: 0xe3, a6: 0xef, a7: 118, ra: 0xbe2, s0: 61, s1: 0xc2}
  - name: turn 6
    given: {sp: 0x7c0, memory: {0x7b8: 6800000000000000 d800000000000000 a000000000000000 5000000000000000 dc0a000000000000 0200000000000000 c600000000000000 448f1ff232899b52 1c4acdfc48d3244e}}
    run: FEXIT [a4 ~ s2], sp!, 64
    expect: {sp: 0x800, a4: 0x4e24d348fccd4a1c, a5: 0x529b8932f21f8f44, a6: 0xc6, a7: 2, ra: 0xadc, s0: 80, s1: 0xa0, s2: 0xd8}
  - name: turn 7
    given: {sp: 0x7c0, memory: {0x7b8: 8400000000000000 9a00000000000000 fa00000000000000 db00000000000000 7a00000000000000 9a0a000000000000 9e00000000000000 e9c39f94c82f817c 0e537bbe2af30846}}
    run: FEXIT [a5 ~ s3], sp!, 64
    expect: {sp: 0x800, a5: 0x4608f32abe7b530e, a6: 0x7c812fc8949fc3e9, a7: 0x9e, ra: 0xa9a, s0: 122, s1: 0xdb, s2: 0xfa, s3: 0x9a}
  - name: turn 8
    given: {sp: 0xffffffffffff8808, memory: {0x7b8: 7d00000000000000 2800000000000000 3f00000000000000 7300000000000000 e500000000000000 a200000000000000 040b000000000000 0ed3949805b3187c e3b7d75cdf752a52}}
    run: FEXIT [a6 ~ s4], sp!, 0x7ff8
    expect: {sp: 0x800, a6: 0x522a75df5cd7b7e3, a7: 0x7c18b3059894d30e, ra: 0xb04, s0: 0xa2, s1: 0xe5, s2: 115, s3: 63, s4: 40}
  - name: turn 9
    given: {sp: 0xffffffffffffc808, memory: {0x7b8: 2a00000000000000 e800000000000000 3600000000000000 8800000000000000 de00000000000000 de00000000000000 3e00000000000000 1c0b000000000000 03cdcdd05866166b}}
    run: FEXIT [a7 ~ s5], sp!, 0x3ff8
    expect: {sp: 0x800, a7: 0x6b166658d0cdcd03, ra: 0xb1c, s0: 62, s1: 0xde, s2: 0xde, s3: 0x88, s4: 54, s5: 0xe8}
  - name: turn 10
    given: {sp: 0xffffffffffffc800, memory: {0x7b8: 2c00000000000000 6e00000000000000 6d00000000000000 3400000000000000 7100000000000000 b800000000000000 0100000000000000 25fca23e88d64f71 300b}}
    run: FEXIT [ra ~ s6], sp!, 0x4000
    expect: {sp: 0x800, ra: 0xb30, s0: 0x714fd6883ea2fc25, s1: 1, s2: 0xb8, s3: 113, s4: 52, s5: 109, s6: 110}
  - name: turn 11
    given: {sp: 0x7c0, memory: {0x7b8: 8700000000000000 0400000000000000 8900000000000000 c300000000000000 4a00000000000000 8f00000000000000 b300000000000000 e479d61da67d1647 6677770b94e5a54a}}
    run: FEXIT [s0 ~ s7], sp!, 64
    expect: {sp: 0x800, s0: 0x4aa5e5940b777766, s1: 0x47167da61dd679e4, s2: 0xb3, s3: 0x8f, s4: 74, s5: 0xc3, s6: 0x89, s7: 4}
  - name: turn 12
    given: {sp: 0x7c0, memory: {0x7b8: 9a00000000000000 5100000000000000 f600000000000000 bd00000000000000 2000000000000000 2400000000000000 7200000000000000 6836e7d036ad7156 6390174c8170e549}}
    run: FEXIT [s1 ~ s8], sp!, 64
    expect: {sp: 0x800, s1: 0x49e570814c179063, s2: 0x5671ad36d0e73668, s3: 114, s4: 36, s5: 32, s6: 0xbd, s7: 0xf6, s8: 81}
  - name: turn 13
    given: {sp: 0xffffffffffff8808, memory: {0x7b8: 1800000000000000 8e00000000000000 8900000000000000 5000000000000000 ce00000000000000 9900000000000000 f400000000000000 29599f000a480677 fa5d96f0fa45f05d}}
    run: FEXIT [s2 ~ x0], sp!, 0x7ff8
    expect: {sp: 0x800, s2: 0x5df045faf0965dfa, s3: 0x7706480a009f5929, s4: 0xf4, s5: 0x99, s6: 0xce, s7: 80, s8: 0x89, x0: 0x8e}
  - name: turn 14
    given: {sp: 0xffffffffffffc808, memory: {0x7b8: 3400000000000000 4900000000000000 3b00000000000000 5500000000000000 f100000000000000 b500000000000000 e300000000000000 56b764038e705167 a91547cb98f6f86b}}
    run: FEXIT [s3 ~ x1], sp!, 0x3ff8
    expect: {sp: 0x800, s3: 0x6bf8f698cb4715a9, s4: 0x6751708e0364b756, s5: 0xe3, s6: 0xb5, s7: 0xf1, s8: 85, x0: 59, x1: 73}
  - name: turn 15
    given: {sp: 0xffffffffffffc800, memory: {0x7b8: c600000000000000 b500000000000000 2d00000000000000 4f00000000000000 0500000000000000 2200000000000000 2500000000000000 6fcb93003c9e5541 652df814e748b257}}
    run: FEXIT [s4 ~ x2], sp!, 0x4000
    expect: {sp: 0x800, s4: 0x57b248e714f82d65, s5: 0x41559e3c0093cb6f, s6: 37, s7: 34, s8: 5, x0: 79, x1: 45, x2: 0xb5}
  - name: turn 16
    given: {sp: 0x7c0, memory: {0x7b8: 0f00000000000000 9600000000000000 2200000000000000 3600000000000000 7700000000000000 1200000000000000 4e00000000000000 3a8a1b4a6a1ada56 5bdd364e313e5469}}
    run: FEXIT [s5 ~ x3], sp!, 64
    expect: {sp: 0x800, s5: 0x69543e314e36dd5b, s6: 0x56da1a6a4a1b8a3a, s7: 78, s8: 18, x0: 119, x1: 54, x2: 34, x3: 0x96}
  - name: turn 17
    given: {sp: 0x7f8, memory: {0x7f0: 2cd29dbaa055e15a 66b3c9dd13bb1a75}}
    run: FEXIT [s6 ~ s6], sp!, 8
    expect: {sp: 0x800, s6: 0x751abb13ddc9b366}
  - name: turn 18
    given: {sp: 0xffffffffffff8808, memory: {0x7b0: b200000000000000 3300000000000000 1c00000000000000 ca00000000000000 de00000000000000 dc00000000000000 8d00000000000000 ca00000000000000 7f1e886fc9c3b772 6976652a253b9c77}}
    run: FEXIT [s7 ~ a2], sp!, 0x7ff8
    expect: {sp: 0x800, a0: 0xca, a1: 28, a2: 51, s7: 0x779c3b252a657669, s8: 0x72b7c3c96f881e7f, x0: 0xca, x1: 0x8d, x2: 0xdc, x3: 0xde}
  - name: turn 19
    given: {sp: 0xffffffffffffc808, memory: {0x7c0: e800000000000000 1c00000000000000 9200000000000000 cf00000000000000 e300000000000000 bd00000000000000 ff834f4986350348 528b2be763976f4f}}
    run: FEXIT [s8 ~ a1], sp!, 0x3ff8
    expect: {sp: 0x800, a0: 0x92, a1: 28, s8: 0x4f6f9763e72b8b52, x0: 0x48033586494f83ff, x1: 0xbd, x2: 0xe3, x3: 0xcf}
  - name: turn 20
    given: {sp: 0xffffffffffffc800, memory: {0x778: 6100000000000000 fd00000000000000 e300000000000000 f500000000000000 660a000000000000 fe00000000000000 5300000000000000 5900000000000000 3300000000000000 d700000000000000 ca00000000000000 ad00000000000000 c000000000000000 0800000000000000 8400000000000000 cc2d7eb898110443 fb52fab8bc468d77}}
    run: FEXIT [x0 ~ s2], sp!, 0x4000
    expect: {sp: 0x800, a0: 0xc0, a1: 0xad, a2: 0xca, a3: 0xd7, a4: 51, a5: 89, a6: 83, a7: 0xfe, ra: 0xa66, s0: 0xf5, s1: 0xe3, s2: 0xfd, x0: 0x778d46bcb8fa52fb, x1: 0x43041198b87e2dcc, x2: 0x84, x3: 8}
  - name: turn 21
    given: {sp: 0x7a8, memory: {0x7a0: 6600000000000000 4600000000000000 ea00000000000000 1900000000000000 d900000000000000 4d00000000000000 9400000000000000 3700000000000000 2600000000000000 7c00000000000000 c34c6f08dd680b42 2fd49471ee02e547}}
    run: FEXIT [x1 ~ a7], sp!, 88
    expect: {sp: 0x800, a0: 38, a1: 55, a2: 0x94, a3: 77, a4: 0xd9, a5: 25, a6: 0xea, a7: 70, x1: 0x47e502ee7194d42f, x2: 0x420b68dd086f4cc3, x3: 124}
  - name: turn 22
    given: {sp: 0x758, memory: {0x750: f100000000000000 be00000000000000 9300000000000000 d600000000000000 8c00000000000000 fe00000000000000 d200000000000000 f600000000000000 3700000000000000 c100000000000000 0b00000000000000 6a0a000000000000 2800000000000000 5400000000000000 5f00000000000000 aa00000000000000 4500000000000000 5400000000000000 3100000000000000 8400000000000000 b2cb224a9685ee5a 6a72b23b9af58a5e}}
    run: FEXIT [x2 ~ x0], sp!, 168
    expect: {sp: 0x800, a0: 0x84, a1: 49, a2: 84, a3: 69, a4: 0xaa, a5: 95, a6: 84, a7: 40, ra: 0xa6a, s0: 11, s1: 0xc1, s2: 55, s3: 0xf6, s4: 0xd2, s5: 0xfe, s6: 0x8c, s7: 0xd6, s8: 0x93, x0: 0xbe, x2: 0x5e8af59a3bb2726a, x3: 0x5aee85964a22cbb2}
  - name: turn 23
    given: {sp: 0xffffffffffff8808, memory: {0x7e8: f400000000000000 6be1950ecf1bf874 f25514c715d0d27c}}
    run: FEXIT [x3 ~ a0], sp!, 0x7ff8
    expect: {sp: 0x800, a0: 0x74f81bcf0e95e16b, x3: 0x7cd2d015c71455f2}
  - name: turn 24
    given: {sp: 0xffffffffffffc808, memory: {0x7f0: 1b47474710d96a6b d63a08898ee9586e}}
    run: FEXIT [x2 ~ x2], sp!, 0x3ff8
    expect: {sp: 0x800, x2: 0x6e58e98e89083ad6}
  - name: turn 25
    given: {sp: 0xffffffffffffc800, memory: {0x748: 2c00000000000000 e200000000000000 dc00000000000000 a200000000000000 1100000000000000 df00000000000000 d500000000000000 d20b000000000000 6e00000000000000 6100000000000000 bf00000000000000 6000000000000000 7000000000000000 9100000000000000 a600000000000000 cb00000000000000 1200000000000000 1900000000000000 f700000000000000 ec00000000000000 ea00000000000000 af1059ae5f588260 f5e088c651536540}}
    run: FEXIT [s6 ~ s5], sp!, 0x4000
    expect: {sp: 0x800, a0: 0xcb, a1: 0xa6, a2: 0x91, a3: 112, a4: 96, a5: 0xbf, a6: 97, a7: 110, ra: 0xbd2, s0: 0xd5, s1: 0xdf, s2: 17, s3: 0xa2, s4: 0xdc, s5: 0xe2, s6: 0x40655351c688e0f5, s7: 0x6082585fae5910af, s8: 0xea, x0: 0xec, x1: 0xf7, x2: 25, x3: 18}
  - name: turn 26
    given: {sp: 0x7d0, memory: {0x7c8: d800000000000000 a700000000000000 b600000000000000 2a00000000000000 4500000000000000 756cf43a6c5b0870 2179c84bf2334d6d}}
    run: FEXIT [a1 ~ a6], sp!, 48
    expect: {sp: 0x800, a1: 0x6d4d33f24bc87921, a2: 0x70085b6c3af46c75, a3: 69, a4: 42, a5: 0xb6, a6: 0xa7}
  - name: turn 27
    given: {sp: 0x7c8, memory: {0x7c0: 2700000000000000 0400000000000000 fe00000000000000 8100000000000000 bd00000000000000 0900000000000000 2d7d03343201de72 6f491018792be85a}}
    run: FEXIT [s7 ~ a0], sp!, 56
    expect: {sp: 0x800, a0: 4, s7: 0x5ae82b791810496f, s8: 0x72de013234037d2d, x0: 9, x1: 0xbd, x2: 0x81, x3: 0xfe}
  - name: turn 28
    given: {sp: 0xffffffffffff8808, memory: {0x7e8: 7000000000000000 70832e20d53cd75f 0262063fc13a1859}}
    run: FEXIT [a0 ~ a1], sp!, 0x7ff8
    expect: {sp: 0x800, a0: 0x59183ac13f066202, a1: 0x5fd73cd5202e8370}
  - name: turn 29
    given: {sp: 0xffffffffffffc808, memory: {0x758: 4000000000000000 8100000000000000 3700000000000000 5000000000000000 5600000000000000 1a00000000000000 d100000000000000 ef00000000000000 2500000000000000 e300000000000000 7100000000000000 3900000000000000 a900000000000000 2b00000000000000 8600000000000000 8c00000000000000 f600000000000000 420a000000000000 c100000000000000 bf53a05cc3c50c4a be470f1965dfe85e}}
    run: FEXIT [a5 ~ a2], sp!, 0x3ff8
    expect: {sp: 0x800, a0: 80, a1: 55, a2: 0x81, a5: 0x5ee8df65190f47be, a6: 0x4a0cc5c35ca053bf, a7: 0xc1, ra: 0xa42, s0: 0xf6, s1: 0x8c, s2: 0x86, s3: 43, s4: 0xa9, s5: 57, s6: 113, s7: 0xe3, s8: 37, x0: 0xef, x1: 0xd1, x2: 26, x3: 86}
  - name: turn 30
    given: {sp: 0xffffffffffffc800, memory: {0x768: 7300000000000000 e100000000000000 5d00000000000000 0b00000000000000 9800000000000000 1400000000000000 2d00000000000000 c200000000000000 e000000000000000 3400000000000000 0e00000000000000 7d00000000000000 b000000000000000 7c00000000000000 dd00000000000000 8900000000000000 0300000000000000 ba54eb32e965fc45 020b}}
    run: FEXIT [ra ~ a3], sp!, 0x4000
    expect: {sp: 0x800, a0: 0x98, a1: 11, a2: 93, a3: 0xe1, ra: 0xb02, s0: 0x45fc65e932eb54ba, s1: 3, s2: 0x89, s3: 0xdd, s4: 124, s5: 0xb0, s6: 125, s7: 14, s8: 52, x0: 0xe0, x1: 0xc2, x2: 45, x3: 20}
  - name: turn 31
    given: {sp: 0x780, memory: {0x778: c300000000000000 5f00000000000000 0a00000000000000 f400000000000000 0300000000000000 0f00000000000000 ca00000000000000 fe00000000000000 4200000000000000 7300000000000000 5400000000000000 c800000000000000 d400000000000000 bd00000000000000 b600000000000000 96b7b97ba6221174 082cf7379ceaef52}}
    run: FEXIT [s2 ~ a4], sp!, 128
    expect: {sp: 0x800, a0: 15, a1: 3, a2: 0xf4, a3: 10, a4: 95, s2: 0x52efea9c37f72c08, s3: 0x741122a67bb9b796, s4: 0xb6, s5: 0xbd, s6: 0xd4, s7: 0xc8, s8: 84, x0: 115, x1: 66, x2: 0xfe, x3: 0xca}
- rule: It runs inside an open bundle too, which stays open or commits first (E44)
  cases:
  - name: in a header
    given: {tpc: 0xfc, sp: 0xffffffffffffc418, memory: {0x7f0: 681a330ba4b6804b 36b47fff8be4b95c}}
    run: BSTART.STD FALL; FEXIT [a0 ~ a0], sp!, 0x43e8
    expect: {sp: 0x800, a0: 0x5cb9e48bff7fb436}
  - name: in a body
    given: {tpc: 0xf8, sp: 0xffffffffffffde38, memory: {0x7f0: 78d498a075bf6e7a 09bcaf270357dc5e}}
    run: BSTART.FP FALL; csel zero, zero, zero, ->zero; FEXIT [s5 ~ s5], sp!, 0x29c8
    expect: {sp: 0x800, s5: 0x5edc570327afbc09}
  - name: in a system bundle's body
    given: {tpc: 0xf8, sp: -240, memory: {0x7f0: aaf455ab1b815645 34189ebf99f55b62}}
    run: BSTART.SYS FALL; fence.i; FEXIT [a4 ~ a4], sp!, 0x8f0
    expect: {sp: 0x800, a4: 0x625bf599bf9e1834}
  - name: in a bundle that is not taken
    given: {tpc: 0xf8, sp: 0xffffffffffffc2c8, memory: {0x7f0: 4f3a5eeef758fd45 440b}}
    run: BSTART COND, 0x480; setc.ne zero, zero; FEXIT [ra ~ ra], sp!, 0x4538
    expect: {sp: 0x800, ra: 0xb44}
  - name: in a bundle that is read
    given: {tpc: 0xfc, sp: 0x120, memory: {0x7f0: eca6dbb1d1929d63 c990a65341771f63}}
    run: BSTART.STD FALL; FEXIT [x1 ~ x1], sp!, 0x6e0; lsrget 0, ->s8
    expect:
    - {sp: 0x800, s8: 0xfc, x1: 0x631f774153a690c9}
    - {fault: BundleControl, sp: 0x800, x1: 0x631f774153a690c9}
  - name: in a bundle that is stopped
    given: {tpc: 0xfc, sp: 0xffffffffffffe2d0, memory: {0x7f0: 53a4899c156f694f f5e3d5e9fd07e97c}}
    run: BSTART.STD FALL; FEXIT [x2 ~ x2], sp!, 0x2530; BSTOP
    expect:
    - {sp: 0x800, x2: 0x7ce907fde9d5e3f5}
    - {fault: BundleControl, sp: 0x800, x2: 0x7ce907fde9d5e3f5}
  - name: in a bundle that is followed
    given: {tpc: 0xfc, sp: 0xffffffffffffdb98, memory: {0x7f0: 631264854dfb7369 7b044fdbc1c79e68}}
    run: BSTART.STD FALL; FEXIT [x1 ~ x1], sp!, 0x2c68; BSTART.STD FALL; BSTOP
    expect: {sp: 0x800, x1: 0x689ec7c1db4f047b}
