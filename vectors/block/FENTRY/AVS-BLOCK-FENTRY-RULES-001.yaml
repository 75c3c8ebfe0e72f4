id: AVS-BLOCK-FENTRY-RULES-001
summary: "FENTRY: bystanders, every code, inside a bundle"
instruction: FENTRY
origin: avs fill, with the model's results
given: {sp: 0x800}
run: FENTRY [a7 ~ a7], sp!, 0x5aa8
expect: {sp: 0xffffffffffffad58, memory: {0x7f8: 84c0a5e2c965387a}}
cases:
- rule: What the instruction does not name stays as it is
  given: {a7: 0x7a3865c9e2a5c084, memory: {0x7f0: 6db6188c0f9c2969}}
  cases:
  - name: among other values
    given: {a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa11941c9b138cc30, GLOBAL_PTR: 0x90ca1df51d4652}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5dd59c1c086aec4a, ETEMP_ACR0: 0x932502650562a3e9, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    given: {a0: 0x67c561ee2bfff6ff, a1: 0xf4, a2: 0x8c, a3: 1, a4: 90, a5: 31, x3: 0x74afd67db282857b, memory: {0x7c0: 4b}}
    run: FENTRY [x3 ~ a5], sp!, 0x4000
    expect: {sp: 0xffffffffffffc800, memory: {0x7c8: 1f00000000000000 5a00000000000000 0100000000000000 8c00000000000000 f400000000000000 fff6ff2bee61c567 7b8582b27dd6af74}}
  - name: turn 1
    given: {a0: 0xe0, a1: 0xa9, a2: 0xed, a3: 0x85, a4: 113, a5: 0xd6, a6: 0x8c, s8: 0x71ed84b1447d01cb, x0: 0x7bfec717af4f1fd0, x1: 118, x2: 46, x3: 27, memory: {0x798: 92}}
    run: FENTRY [s8 ~ a6], sp!, 96
    expect: {sp: 0x7a0, memory: {0x7a0: 8c00000000000000 d600000000000000 7100000000000000 8500000000000000 ed00000000000000 a900000000000000 e000000000000000 1b00000000000000 2e00000000000000 7600000000000000 d01f4faf17c7fe7b cb017d44b184ed71}}
  - name: turn 2
    given: {a0: 0x6af39645637f41fc, a1: 0x7fb5a5bbdbd3b346, a2: 53, a3: 84, a4: 110, a5: 104, a6: 111, a7: 0xc4, memory: {0x7b8: 34}}
    run: FENTRY [a0 ~ a7], sp!, 64
    expect: {sp: 0x7c0, memory: {0x7c0: c400000000000000 6f00000000000000 6800000000000000 6e00000000000000 5400000000000000 3500000000000000 46b3d3dbbba5b57f fc417f634596f36a}}
  - name: turn 3
    given: {a1: 0x4f2d38165a56bc75, a2: 0x59c0eed0fa54141b, a3: 0xb7, a4: 0xaa, a5: 73, a6: 82, a7: 0xa2, ra: 0x80, memory: {0x7b8: c8}}
    run: FENTRY [a1 ~ ra], sp!, 0x7ff8
    expect: {sp: 0xffffffffffff8808, memory: {0x7c0: 8000000000000000 a200000000000000 5200000000000000 4900000000000000 aa00000000000000 b700000000000000 1b1454fad0eec059 75bc565a16382d4f}}
  - name: turn 4
    given: {a2: 0x7b9fdac8d29a5362, a3: 0x7d4d067877be8efa, a4: 15, a5: 90, a6: 0xa1, a7: 41, ra: 0xc4, s0: 0xa8, memory: {0x7b8: e2}}
    run: FENTRY [a2 ~ s0], sp!, 0x3ff8
    expect: {sp: 0xffffffffffffc808, memory: {0x7c0: a800000000000000 c400000000000000 2900000000000000 a100000000000000 5a00000000000000 0f00000000000000 fa8ebe7778064d7d 62539ad2c8da9f7b}}
  - name: turn 5
    given: {a3: 0x4dec11a23a7665ca, a4: 0x488a3a914d2aa3de, a5: 0xc6, a6: 0xce, a7: 24, ra: 0xc6, s0: 16, s1: 0xd9, memory: {0x7b8: 05}}
    run: FENTRY [a3 ~ s1], sp!, 0x4000
    expect: {sp: 0xffffffffffffc800, memory: {0x7c0: d900000000000000 1000000000000000 c600000000000000 1800000000000000 ce00000000000000 c600000000000000 dea32a4d913a8a48 ca65763aa211ec4d}}
  - name: turn 6
    given: {a4: 0x7ed5483d49b89959, a5: 0x6a4238293f2450b3, a6: 0xf1, a7: 51, ra: 89, s0: 1, s1: 0x86, s2: 118, memory: {0x7b8: 93}}
    run: FENTRY [a4 ~ s2], sp!, 64
    expect: {sp: 0x7c0, memory: {0x7c0: 7600000000000000 8600000000000000 0100000000000000 5900000000000000 3300000000000000 f100000000000000 b350243f2938426a 5999b8493d48d57e}}
  - name: turn 7
    given: {a5: 0x52b3a2d62f2eb7ff, a6: 0x6c33653b2c324730, a7: 0xb0, ra: 0xa2, s0: 122, s1: 0x8d, s2: 0xc0, s3: 0xe4, memory: {0x7b8: 0c}}
    run: FENTRY [a5 ~ s3], sp!, 64
    expect: {sp: 0x7c0, memory: {0x7c0: e400000000000000 c000000000000000 8d00000000000000 7a00000000000000 a200000000000000 b000000000000000 3047322c3b65336c ffb72e2fd6a2b352}}
  - name: turn 8
    given: {a6: 0x5bd9fd09a2a0dc7d, a7: 0x40d0e73b64bf0ec3, ra: 0xdf, s0: 14, s1: 33, s2: 0xb8, s3: 53, s4: 0xc5, memory: {0x7b8: 8d}}
    run: FENTRY [a6 ~ s4], sp!, 0x7ff8
    expect: {sp: 0xffffffffffff8808, memory: {0x7c0: c500000000000000 3500000000000000 b800000000000000 2100000000000000 0e00000000000000 df00000000000000 c30ebf643be7d040 7ddca0a209fdd95b}}
  - name: turn 9
    given: {a7: 0x793cadc147dd88fb, ra: 0x6330a5020662bea6, s0: 89, s1: 0xab, s2: 14, s3: 95, s4: 106, s5: 0x92, memory: {0x7b8: 7f}}
    run: FENTRY [a7 ~ s5], sp!, 0x3ff8
    expect: {sp: 0xffffffffffffc808, memory: {0x7c0: 9200000000000000 6a00000000000000 5f00000000000000 0e00000000000000 ab00000000000000 5900000000000000 a6be620602a53063 fb88dd47c1ad3c79}}
  - name: turn 10
    given: {ra: 0x5d6bd532d44e4f6f, s0: 0x75397d9ef6b733fa, s1: 0xf2, s2: 109, s3: 0xa9, s4: 117, s5: 0x9c, s6: 113, memory: {0x7b8: ac}}
    run: FENTRY [ra ~ s6], sp!, 0x4000
    expect: {sp: 0xffffffffffffc800, memory: {0x7c0: 7100000000000000 9c00000000000000 7500000000000000 a900000000000000 6d00000000000000 f200000000000000 fa33b7f69e7d3975 6f4f4ed432d56b5d}}
  - name: turn 11
    given: {s0: 0x56e85ce519335b55, s1: 0x45af678e1dd69663, s2: 0x94, s3: 78, s4: 51, s5: 0x95, s6: 0xe0, s7: 0xd9, memory: {0x7b8: 7a}}
    run: FENTRY [s0 ~ s7], sp!, 64
    expect: {sp: 0x7c0, memory: {0x7c0: d900000000000000 e000000000000000 9500000000000000 3300000000000000 4e00000000000000 9400000000000000 6396d61d8e67af45 555b3319e55ce856}}
  - name: turn 12
    given: {s1: 0x40c7bd2a901ca041, s2: 0x48ab2fa0dbf4789a, s3: 0xfe, s4: 104, s5: 112, s6: 126, s7: 77, s8: 0x93, memory: {0x7b8: a8}}
    run: FENTRY [s1 ~ s8], sp!, 64
    expect: {sp: 0x7c0, memory: {0x7c0: 9300000000000000 4d00000000000000 7e00000000000000 7000000000000000 6800000000000000 fe00000000000000 9a78f4dba02fab48 41a01c902abdc740}}
  - name: turn 13
    given: {s2: 0x69c63fa6f5244a55, s3: 0x558cdf24cbaacad7, s4: 99, s5: 101, s6: 0xf6, s7: 91, s8: 21, x0: 0xf2, memory: {0x7b8: e9}}
    run: FENTRY [s2 ~ x0], sp!, 0x7ff8
    expect: {sp: 0xffffffffffff8808, memory: {0x7c0: f200000000000000 1500000000000000 5b00000000000000 f600000000000000 6500000000000000 6300000000000000 d7caaacb24df8c55 554a24f5a63fc669}}
  - name: turn 14
    given: {s3: 0x697e5ede5763742f, s4: 0x77550715565478de, s5: 96, s6: 0x9f, s7: 115, s8: 72, x0: 41, x1: 0x90, memory: {0x7b8: 60}}
    run: FENTRY [s3 ~ x1], sp!, 0x3ff8
    expect: {sp: 0xffffffffffffc808, memory: {0x7c0: 9000000000000000 2900000000000000 4800000000000000 7300000000000000 9f00000000000000 6000000000000000 de78545615075577 2f746357de5e7e69}}
  - name: turn 15
    given: {s4: 0x54bcdc7ea262f982, s5: 0x5e0b12d2e0140999, s6: 0xcc, s7: 5, s8: 0xd0, x0: 0xac, x1: 76, x2: 0xb3, memory: {0x7b8: bc}}
    run: FENTRY [s4 ~ x2], sp!, 0x4000
    expect: {sp: 0xffffffffffffc800, memory: {0x7c0: b300000000000000 4c00000000000000 ac00000000000000 d000000000000000 0500000000000000 cc00000000000000 990914e0d2120b5e 82f962a27edcbc54}}
  - name: turn 16
    given: {s5: 0x41f7ce32844926b5, s6: 0x78c9e1d0750f1d42, s7: 59, s8: 0xa2, x0: 105, x1: 59, x2: 55, x3: 26, memory: {0x7b8: ce}}
    run: FENTRY [s5 ~ x3], sp!, 64
    expect: {sp: 0x7c0, memory: {0x7c0: 1a00000000000000 3700000000000000 3b00000000000000 6900000000000000 a200000000000000 3b00000000000000 421d0f75d0e1c978 b526498432cef741}}
  - name: turn 17
    given: {a0: 15, a1: 35, a2: 0xfe, a3: 10, a4: 18, a5: 0x9d, a6: 52, a7: 37, ra: 0xa8, s0: 83, s1: 10, s2: 59, s3: 0xd8, s6: 0x4a3c0688cf089b27, s7: 0x6bedfce64989dc9b, s8: 77, x0: 0xbe, x1: 0xe7, x2: 124, x3: 0xd2, memory: {0x758: 8d}}
    run: FENTRY [s6 ~ s3], sp!, 160
    expect: {sp: 0x760, memory: {0x760: d800000000000000 3b00000000000000 0a00000000000000 5300000000000000 a800000000000000 2500000000000000 3400000000000000 9d00000000000000 1200000000000000 0a00000000000000 fe00000000000000 2300000000000000 0f00000000000000 d200000000000000 7c00000000000000 e700000000000000 be00000000000000 4d00000000000000 9bdc8949e6fced6b 279b08cf88063c4a}}
  - name: turn 18
    given: {a0: 0xc1, a1: 0xe1, a2: 0xde, a3: 54, a4: 0xc6, a5: 61, a6: 0xbd, a7: 0x99, ra: 82, s0: 0xf2, s1: 0x98, s2: 0xbf, s3: 59, s4: 26, s5: 0xef, s6: 21, s7: 0x65a66af66a801dfe, s8: 0x43c8ad2234d77443, x0: 92, x1: 98, x2: 0x89, x3: 37, memory: {0x748: 4d}}
    run: FENTRY [s7 ~ s6], sp!, 0x7ff8
    expect: {sp: 0xffffffffffff8808, memory: {0x750: 1500000000000000 ef00000000000000 1a00000000000000 3b00000000000000 bf00000000000000 9800000000000000 f200000000000000 5200000000000000 9900000000000000 bd00000000000000 3d00000000000000 c600000000000000 3600000000000000 de00000000000000 e100000000000000 c100000000000000 2500000000000000 8900000000000000 6200000000000000 5c00000000000000 4374d73422adc843 fe1d806af66aa665}}
  - name: turn 19
    given: {a0: 0xf0, a1: 0xc5, a2: 0x98, a3: 0x91, a4: 10, a5: 110, a6: 120, a7: 0xf7, ra: 0xa3, s8: 0x5289284f7e63ca14, x0: 0x639a8377003484e0, x1: 83, x2: 0xc2, x3: 0x81, memory: {0x788: b7}}
    run: FENTRY [s8 ~ ra], sp!, 0x3ff8
    expect: {sp: 0xffffffffffffc808, memory: {0x790: a300000000000000 f700000000000000 7800000000000000 6e00000000000000 0a00000000000000 9100000000000000 9800000000000000 c500000000000000 f000000000000000 8100000000000000 c200000000000000 5300000000000000 e084340077839a63 14ca637e4f288952}}
  - name: turn 20
    given: {a0: 45, a1: 0x95, a2: 0xa0, a3: 34, a4: 30, a5: 0xac, a6: 49, a7: 0xf3, ra: 0xd8, s0: 38, s1: 36, s2: 0x87, s3: 0x89, x0: 0x66581d24282681f3, x1: 0x75ff2aa14b96b340, x2: 0xb8, x3: 0x8c, memory: {0x770: 76}}
    run: FENTRY [x0 ~ s3], sp!, 0x4000
    expect: {sp: 0xffffffffffffc800, memory: {0x778: 8900000000000000 8700000000000000 2400000000000000 2600000000000000 d800000000000000 f300000000000000 3100000000000000 ac00000000000000 1e00000000000000 2200000000000000 a000000000000000 9500000000000000 2d00000000000000 8c00000000000000 b800000000000000 40b3964ba12aff75 f3812628241d5866}}
  - name: turn 21
    given: {a0: 0xf9, a1: 88, a2: 2, x1: 0x4d7a29e306036e9b, x2: 0x45b9239c8ca2ae09, x3: 33, memory: {0x7c8: 5d}}
    run: FENTRY [x1 ~ a2], sp!, 48
    expect: {sp: 0x7d0, memory: {0x7d0: 0200000000000000 5800000000000000 f900000000000000 2100000000000000 09aea28c9c23b945 9b6e0306e3297a4d}}
  - name: turn 22
    given: {a0: 0xfe, a1: 7, a2: 0xd6, a3: 0xdd, a4: 3, a5: 55, a6: 0xf8, a7: 0xc2, ra: 0xf2, s0: 12, s1: 0xcf, s2: 0xd8, s3: 0x85, s4: 82, s5: 93, s6: 0xf3, s7: 35, s8: 61, x2: 0x4bfae31ebb53c66c, x3: 0x7ed6fad08c23af46, memory: {0x758: ab}}
    run: FENTRY [x2 ~ s8], sp!, 160
    expect: {sp: 0x760, memory: {0x760: 3d00000000000000 2300000000000000 f300000000000000 5d00000000000000 5200000000000000 8500000000000000 d800000000000000 cf00000000000000 0c00000000000000 f200000000000000 c200000000000000 f800000000000000 3700000000000000 0300000000000000 dd00000000000000 d600000000000000 0700000000000000 fe00000000000000 46af238cd0fad67e 6cc653bb1ee3fa4b}}
  - name: turn 23
    given: {x3: 0x70e5cd1b90f13ecd, memory: {0x7f0: afaa62969408055c}}
    run: FENTRY [x3 ~ x3], sp!, 0x7ff8
    expect: {sp: 0xffffffffffff8808, memory: {0x7f8: cd3ef1901bcde570}}
  - name: turn 24
    given: {ra: 0x7cd0df53a9f1d83b, s0: 0x7ef5c0179dcdbe40, s1: 49, s2: 44, s3: 0xa0, s4: 0xc1, s5: 0xa8, s6: 0xc8, s7: 0xaf, s8: 44, x0: 76, x1: 59, x2: 0xb8, memory: {0x790: 1e}}
    run: FENTRY [ra ~ x2], sp!, 0x3ff8
    expect: {sp: 0xffffffffffffc808, memory: {0x798: b800000000000000 3b00000000000000 4c00000000000000 2c00000000000000 af00000000000000 c800000000000000 a800000000000000 c100000000000000 a000000000000000 2c00000000000000 3100000000000000 40becd9d17c0f57e 3bd8f1a953dfd07c}}
  - name: turn 25
    given: {a0: 0xa6, a1: 57, a2: 45, a3: 0xea, a4: 0xc4, a5: 5, a6: 121, a7: 0x92, ra: 98, s0: 0xb3, s1: 0xb2, s7: 0x7dccc55a8ce36c2c, s8: 0x70b4a0e43746fa8f, x0: 27, x1: 0xe4, x2: 0xf6, x3: 0xb4, memory: {0x770: 0d}}
    run: FENTRY [s7 ~ s1], sp!, 0x4000
    expect: {sp: 0xffffffffffffc800, memory: {0x778: b200000000000000 b300000000000000 6200000000000000 9200000000000000 7900000000000000 0500000000000000 c400000000000000 ea00000000000000 2d00000000000000 3900000000000000 a600000000000000 b400000000000000 f600000000000000 e400000000000000 1b00000000000000 8ffa4637e4a0b470 2c6ce38c5ac5cc7d}}
  - name: turn 26
    given: {a2: 0x72e1e5fea5bb410b, a3: 0x7dcfd035df9d59da, a4: 0xf7, a5: 0xa6, a6: 81, a7: 0xb7, ra: 0xd0, memory: {0x7c0: 86}}
    run: FENTRY [a2 ~ ra], sp!, 56
    expect: {sp: 0x7c8, memory: {0x7c8: d000000000000000 b700000000000000 5100000000000000 a600000000000000 f700000000000000 da599ddf35d0cf7d 0b41bba5fee5e172}}
  - name: turn 27
    given: {a0: 0xce, x0: 0x536ce7b6524f7ef8, x1: 0x4cf04bb9ffe72448, x2: 0xea, x3: 0x9c, memory: {0x7d0: 4c}}
    run: FENTRY [x0 ~ a0], sp!, 40
    expect: {sp: 0x7d8, memory: {0x7d8: ce00000000000000 9c00000000000000 ea00000000000000 4824e7ffb94bf04c f87e4f52b6e76c53}}
  - name: turn 28
    given: {a0: 0xd2, a1: 0xda, s6: 0x777888f4bfaad9c9, s7: 0x676f7566a95b325c, s8: 23, x0: 32, x1: 0xa8, x2: 0xa8, x3: 0x96, memory: {0x7b0: 12}}
    run: FENTRY [s6 ~ a1], sp!, 0x7ff8
    expect: {sp: 0xffffffffffff8808, memory: {0x7b8: da00000000000000 d200000000000000 9600000000000000 a800000000000000 a800000000000000 2000000000000000 1700000000000000 5c325ba966756f67 c9d9aabff4887877}}
  - name: turn 29
    given: {a0: 0x660c0a3037eb90b5, a1: 0x6a57f11e17f266de, a2: 15, memory: {0x7e0: cc}}
    run: FENTRY [a0 ~ a2], sp!, 0x3ff8
    expect: {sp: 0xffffffffffffc808, memory: {0x7e8: 0f00000000000000 de66f2171ef1576a b590eb37300a0c66}}
  - name: turn 30
    given: {a0: 21, a1: 77, a2: 98, a3: 127, x0: 0x51586500ea2c8414, x1: 0x484a80ef683be20d, x2: 0xb9, x3: 107, memory: {0x7b8: a0}}
    run: FENTRY [x0 ~ a3], sp!, 0x4000
    expect: {sp: 0xffffffffffffc800, memory: {0x7c0: 7f00000000000000 6200000000000000 4d00000000000000 1500000000000000 6b00000000000000 b900000000000000 0de23b68ef804a48 14842cea00655851}}
  - name: turn 31
    given: {a0: 0xd4, a1: 51, a2: 6, a3: 0xdc, a4: 0xb9, x0: 0x7fb5fa16a20b7545, x1: 0x4f64e651bed00550, x2: 0xbb, x3: 78, memory: {0x7b0: 75}}
    run: FENTRY [x0 ~ a4], sp!, 72
    expect: {sp: 0x7b8, memory: {0x7b8: b900000000000000 dc00000000000000 0600000000000000 3300000000000000 d400000000000000 4e00000000000000 bb00000000000000 5005d0be51e6644f 45750ba216fab57f}}
- rule: It runs inside an open bundle too, which stays open or commits first (E44)
  given: {tpc: 0xfc}
  cases:
  - name: in a header
    given: {s0: 0x46a5600c8cd71c67, memory: {0x7f0: 015f27336173df58}}
    run: BSTART.STD FALL; FENTRY [s0 ~ s0], sp!, 0x65b8
    expect: {sp: 0xffffffffffffa248, memory: {0x7f8: 671cd78c0c60a546}}
  - name: in a body
    given: {tpc: 0xf8, x0: 0x63e848ee5663a9ca, memory: {0x7f0: f570663b9e265549}}
    run: BSTART.FP FALL; csel zero, zero, zero, ->zero; FENTRY [x0 ~ x0], sp!, 0x2b58
    expect: {sp: 0xffffffffffffdca8, memory: {0x7f8: caa96356ee48e863}}
  - name: in a system bundle's body
    given: {tpc: 0xf8, a6: 0x6922a73d5beccee8, memory: {0x7f0: 776859bd05c61a5c}}
    run: BSTART.SYS FALL; fence.i; FENTRY [a6 ~ a6], sp!, 0x78c0
    expect: {sp: 0xffffffffffff8f40, memory: {0x7f8: e8ceec5b3da72269}}
  - name: in a bundle that is not taken
    given: {tpc: 0xf8, a6: 0x4ca11151ec803a7d, memory: {0x7f0: a7867884d497eb6f}}
    run: BSTART COND, 0x480; setc.ne zero, zero; FENTRY [a6 ~ a6], sp!, 0x2210
    expect: {sp: 0xffffffffffffe5f0, memory: {0x7f8: 7d3a80ec5111a14c}}
  - name: in a bundle that is read
    given: {s5: 0x5c88a4800569ff6c, memory: {0x7f0: 2cc1dea2c6dd685a}}
    run: BSTART.STD FALL; FENTRY [s5 ~ s5], sp!, 0x3a88; lsrget 0, ->s8
    expect:
    - {sp: 0xffffffffffffcd78, s8: 0xfc, memory: {0x7f8: 6cff690580a4885c}}
    - {fault: BundleControl, sp: 0xffffffffffffcd78, memory: {0x7f8: 6cff690580a4885c}}
  - name: in a bundle that is stopped
    given: {a2: 0x62018db0a8dc8124, memory: {0x7f0: bb4bb3f68b771b53}}
    run: BSTART.STD FALL; FENTRY [a2 ~ a2], sp!, 0x580; BSTOP
    expect:
    - {sp: 0x280, memory: {0x7f8: 2481dca8b08d0162}}
    - {fault: BundleControl, sp: 0x280, memory: {0x7f8: 2481dca8b08d0162}}
  - name: in a bundle that is followed
    given: {s2: 0x69d3378155a0cfe9, memory: {0x7f0: 2fed9fc9a0b57e41}}
    run: BSTART.STD FALL; FENTRY [s2 ~ s2], sp!, 0x5c0; BSTART.STD FALL; BSTOP
    expect: {sp: 0x240, memory: {0x7f8: e9cfa0558137d369}}
