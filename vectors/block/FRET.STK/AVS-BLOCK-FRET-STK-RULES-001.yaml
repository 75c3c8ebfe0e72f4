id: AVS-BLOCK-FRET-STK-RULES-001
summary: "FRET.STK: bystanders, every code, inside a bundle"
instruction: FRET.STK
origin: avs fill, with the model's results
given: {sp: 0xffffffffffffc800}
run: FRET.STK [ra ~ ra], sp!, 0x6190
expect: {tpc: 0xbca, sp: 0x800, ra: 0xbca}
cases:
- rule: What the instruction does not name stays as it is
  given: {sp: 0xffffffffffffa670, memory: {0x7f0: d70da7027b6c8368 ca0b}}
  cases:
  - name: among other values
    given: {a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7cb92c3607d535e7, GLOBAL_PTR: 0xdec6d158aad42615}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf162fab915587490, ETEMP_ACR0: 0xa235fd7e40be27dc, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  run: FRET.STK [ra ~ s0], sp!, 0x3ff8
  cases:
  - name: turn 0
    given: {memory: {0x758: dc00000000000000 e700000000000000 1600000000000000 b700000000000000 6d00000000000000 aa00000000000000 1300000000000000 5900000000000000 e000000000000000 4a00000000000000 a700000000000000 bb00000000000000 6f00000000000000 b000000000000000 0b00000000000000 c700000000000000 7500000000000000 3c00000000000000 6400000000000000 863ad1453d65cd7b 3c0b}}
    run: FRET.STK [ra ~ a5], sp!, 0x4000
    expect: {tpc: 0xb3c, sp: 0x800, a0: 19, a1: 0xaa, a2: 109, a3: 0xb7, a4: 22, a5: 0xe7, ra: 0xb3c, s0: 0x7bcd653d45d13a86, s1: 100, s2: 60, s3: 117, s4: 0xc7, s5: 11, s6: 0xb0, s7: 111, s8: 0xbb, x0: 0xa7, x1: 74, x2: 0xe0, x3: 89}
  - name: turn 1
    given: {sp: 0x758, memory: {0x750: 1b00000000000000 d300000000000000 a200000000000000 5800000000000000 8700000000000000 3100000000000000 7600000000000000 9900000000000000 5a00000000000000 8400000000000000 6500000000000000 2600000000000000 0100000000000000 5400000000000000 8900000000000000 0700000000000000 9d00000000000000 6a00000000000000 bf00000000000000 9500000000000000 cbe673646433b25e cc0b}}
    run: FRET.STK [ra ~ a6], sp!, 168
    expect: {tpc: 0xbcc, sp: 0x800, a0: 0x99, a1: 118, a2: 49, a3: 0x87, a4: 88, a5: 0xa2, a6: 0xd3, ra: 0xbcc, s0: 0x5eb233646473e6cb, s1: 0x95, s2: 0xbf, s3: 106, s4: 0x9d, s5: 7, s6: 0x89, s7: 84, s8: 1, x0: 38, x1: 101, x2: 0x84, x3: 90}
  - name: turn 2
    given: {sp: 0x750, memory: {0x748: 9a00000000000000 b400000000000000 ad00000000000000 3000000000000000 6300000000000000 9900000000000000 6200000000000000 4e00000000000000 3600000000000000 3500000000000000 5100000000000000 ed00000000000000 d300000000000000 3d00000000000000 5400000000000000 e100000000000000 2e00000000000000 0300000000000000 d500000000000000 1700000000000000 6900000000000000 e29ccf24f263485a b00a}}
    run: FRET.STK [ra ~ a7], sp!, 176
    expect: {tpc: 0xab0, sp: 0x800, a0: 54, a1: 78, a2: 98, a3: 0x99, a4: 99, a5: 48, a6: 0xad, a7: 0xb4, ra: 0xab0, s0: 0x5a4863f224cf9ce2, s1: 105, s2: 23, s3: 0xd5, s4: 3, s5: 46, s6: 0xe1, s7: 84, s8: 61, x0: 0xd3, x1: 0xed, x2: 81, x3: 53}
  - name: turn 3
    given: {sp: 0xffffffffffff8808, memory: {0x7f1: 7dadd2489f395844 0b}}
    run: FRET.STK [ra ~ ra], sp!, 0x7ff8
    expect: {tpc: 0xb44, sp: 0x800, ra: 0xb44}
  - name: turn 4
    given: {sp: 0xffffffffffffc808, memory: {0x7e8: eb00000000000000 a1d239365cac9f6e 4e0a}}
    expect: {tpc: 0xa4e, sp: 0x800, ra: 0xa4e, s0: 0x6e9fac5c3639d2a1}
  - name: turn 5
    given: {memory: {0x7e0: 8800000000000000 6500000000000000 456febecd724296c f40a}}
    run: FRET.STK [ra ~ s1], sp!, 0x4000
    expect: {tpc: 0xaf4, sp: 0x800, ra: 0xaf4, s0: 0x6c2924d7eceb6f45, s1: 101}
  - name: turn 6
    given: {sp: 0x7e0, memory: {0x7d8: 8b00000000000000 d300000000000000 4a00000000000000 d47f5d8c554df96c 340a}}
    run: FRET.STK [ra ~ s2], sp!, 32
    expect: {tpc: 0xa34, sp: 0x800, ra: 0xa34, s0: 0x6cf94d558c5d7fd4, s1: 74, s2: 0xd3}
  - name: turn 7
    given: {sp: 0x7d8, memory: {0x7d0: 7000000000000000 f400000000000000 c100000000000000 ed00000000000000 aeb640c499f31369 bc0b}}
    run: FRET.STK [ra ~ s3], sp!, 40
    expect: {tpc: 0xbbc, sp: 0x800, ra: 0xbbc, s0: 0x6913f399c440b6ae, s1: 0xed, s2: 0xc1, s3: 0xf4}
  - name: turn 8
    given: {sp: 0xffffffffffff8808, memory: {0x7c8: 8e00000000000000 7700000000000000 3300000000000000 6600000000000000 6f00000000000000 e41aee5c175dd243 560b}}
    run: FRET.STK [ra ~ s4], sp!, 0x7ff8
    expect: {tpc: 0xb56, sp: 0x800, ra: 0xb56, s0: 0x43d25d175cee1ae4, s1: 111, s2: 102, s3: 51, s4: 119}
  - name: turn 9
    given: {sp: 0xffffffffffffc808, memory: {0x7c0: fa00000000000000 2700000000000000 d600000000000000 9200000000000000 4d00000000000000 d800000000000000 882ee7676a6e8572 120a}}
    run: FRET.STK [ra ~ s5], sp!, 0x3ff8
    expect: {tpc: 0xa12, sp: 0x800, ra: 0xa12, s0: 0x72856e6a67e72e88, s1: 0xd8, s2: 77, s3: 0x92, s4: 0xd6, s5: 39}
  - name: turn 10
    given: {memory: {0x7b8: 0d00000000000000 1800000000000000 2400000000000000 d400000000000000 2200000000000000 f900000000000000 5400000000000000 9231875ac4129b70 ca0b}}
    run: FRET.STK [ra ~ s6], sp!, 0x4000
    expect: {tpc: 0xbca, sp: 0x800, ra: 0xbca, s0: 0x709b12c45a873192, s1: 84, s2: 0xf9, s3: 34, s4: 0xd4, s5: 36, s6: 24}
  - name: turn 11
    given: {sp: 0x7b8, memory: {0x7b0: aa00000000000000 0c00000000000000 7200000000000000 9900000000000000 2800000000000000 9900000000000000 7400000000000000 c300000000000000 2013018a1230d757 940a}}
    run: FRET.STK [ra ~ s7], sp!, 72
    expect: {tpc: 0xa94, sp: 0x800, ra: 0xa94, s0: 0x57d730128a011320, s1: 0xc3, s2: 116, s3: 0x99, s4: 40, s5: 0x99, s6: 114, s7: 12}
  - name: turn 12
    given: {sp: 0x7b0, memory: {0x7a8: e100000000000000 1600000000000000 7400000000000000 bd00000000000000 3100000000000000 e600000000000000 af00000000000000 db00000000000000 9600000000000000 6a24d0399a1bb874 4a0b}}
    run: FRET.STK [ra ~ s8], sp!, 80
    expect: {tpc: 0xb4a, sp: 0x800, ra: 0xb4a, s0: 0x74b81b9a39d0246a, s1: 0x96, s2: 0xdb, s3: 0xaf, s4: 0xe6, s5: 49, s6: 0xbd, s7: 116, s8: 22}
  - name: turn 13
    given: {sp: 0xffffffffffff8808, memory: {0x7a0: 3c00000000000000 0200000000000000 a700000000000000 9f00000000000000 8600000000000000 3400000000000000 b000000000000000 b700000000000000 ef00000000000000 3300000000000000 e586e2e765da187e 460b}}
    run: FRET.STK [ra ~ x0], sp!, 0x7ff8
    expect: {tpc: 0xb46, sp: 0x800, ra: 0xb46, s0: 0x7e18da65e7e286e5, s1: 51, s2: 0xef, s3: 0xb7, s4: 0xb0, s5: 52, s6: 0x86, s7: 0x9f, s8: 0xa7, x0: 2}
  - name: turn 14
    given: {sp: 0xffffffffffffc808, memory: {0x798: 2100000000000000 7400000000000000 1d00000000000000 4500000000000000 7e00000000000000 e100000000000000 4900000000000000 aa00000000000000 5a00000000000000 5500000000000000 e000000000000000 9d9c168417c2ab74 2e0b}}
    run: FRET.STK [ra ~ x1], sp!, 0x3ff8
    expect: {tpc: 0xb2e, sp: 0x800, ra: 0xb2e, s0: 0x74abc21784169c9d, s1: 0xe0, s2: 85, s3: 90, s4: 0xaa, s5: 73, s6: 0xe1, s7: 126, s8: 69, x0: 29, x1: 116}
  - name: turn 15
    given: {memory: {0x790: e400000000000000 c900000000000000 f900000000000000 b100000000000000 d200000000000000 7200000000000000 8100000000000000 6500000000000000 2200000000000000 1100000000000000 4f00000000000000 6600000000000000 34fa2a265ecbd85c 840b}}
    run: FRET.STK [ra ~ x2], sp!, 0x4000
    expect: {tpc: 0xb84, sp: 0x800, ra: 0xb84, s0: 0x5cd8cb5e262afa34, s1: 102, s2: 79, s3: 17, s4: 34, s5: 101, s6: 0x81, s7: 114, s8: 0xd2, x0: 0xb1, x1: 0xf9, x2: 0xc9}
  - name: turn 16
    given: {sp: 0x790, memory: {0x788: 6d00000000000000 e200000000000000 b900000000000000 c200000000000000 f200000000000000 6400000000000000 f900000000000000 4300000000000000 bf00000000000000 f300000000000000 8800000000000000 a900000000000000 e800000000000000 f33220faca38e04e 1e0b}}
    run: FRET.STK [ra ~ x3], sp!, 112
    expect: {tpc: 0xb1e, sp: 0x800, ra: 0xb1e, s0: 0x4ee038cafa2032f3, s1: 0xe8, s2: 0xa9, s3: 0x88, s4: 0xf3, s5: 0xbf, s6: 67, s7: 0xf9, s8: 100, x0: 0xf2, x1: 0xc2, x2: 0xb9, x3: 0xe2}
  - name: turn 17
    given: {sp: 0x7c8, memory: {0x7c0: 4000000000000000 6b00000000000000 0900000000000000 1400000000000000 1800000000000000 4200000000000000 2e2308e31860324a 700b}}
    run: FRET.STK [ra ~ s5], sp!, 56
    expect: {tpc: 0xb70, sp: 0x800, ra: 0xb70, s0: 0x4a326018e308232e, s1: 66, s2: 24, s3: 20, s4: 9, s5: 107}
  - name: turn 18
    given: {sp: 0xffffffffffff8808, memory: {0x788: c100000000000000 0200000000000000 3800000000000000 4500000000000000 3d00000000000000 0700000000000000 9000000000000000 f800000000000000 2f00000000000000 6f00000000000000 8400000000000000 1e00000000000000 f600000000000000 3ed858bb091a405c 500a}}
    run: FRET.STK [ra ~ x3], sp!, 0x7ff8
    expect: {tpc: 0xa50, sp: 0x800, ra: 0xa50, s0: 0x5c401a09bb58d83e, s1: 0xf6, s2: 30, s3: 0x84, s4: 111, s5: 47, s6: 0xf8, s7: 0x90, s8: 7, x0: 61, x1: 69, x2: 56, x3: 2}
  - name: turn 19
    given: {sp: 0xffffffffffffc808, memory: {0x7e8: 4500000000000000 14659a38f3fee479 6e0a}}
    expect: {tpc: 0xa6e, sp: 0x800, ra: 0xa6e, s0: 0x79e4fef3389a6514}
  - name: turn 20
    given: {memory: {0x770: 9800000000000000 3100000000000000 b100000000000000 5d00000000000000 3f00000000000000 bc00000000000000 5400000000000000 e900000000000000 7000000000000000 bc00000000000000 3600000000000000 4e00000000000000 eb00000000000000 e000000000000000 5e00000000000000 0200000000000000 705369b76d9ae058 520b}}
    run: FRET.STK [ra ~ a2], sp!, 0x4000
    expect: {tpc: 0xb52, sp: 0x800, a0: 93, a1: 0xb1, a2: 49, ra: 0xb52, s0: 0x58e09a6db7695370, s1: 2, s2: 94, s3: 0xe0, s4: 0xeb, s5: 78, s6: 54, s7: 0xbc, s8: 112, x0: 0xe9, x1: 84, x2: 0xbc, x3: 63}
  - name: turn 21
    given: {sp: 0x790, memory: {0x788: 5900000000000000 ac00000000000000 9f00000000000000 5700000000000000 a600000000000000 1600000000000000 2200000000000000 2400000000000000 9700000000000000 5700000000000000 1300000000000000 1100000000000000 ab00000000000000 d276e0df0e7b367b bc0b}}
    run: FRET.STK [ra ~ x3], sp!, 112
    expect: {tpc: 0xbbc, sp: 0x800, ra: 0xbbc, s0: 0x7b367b0edfe076d2, s1: 0xab, s2: 17, s3: 19, s4: 87, s5: 0x97, s6: 36, s7: 34, s8: 22, x0: 0xa6, x1: 87, x2: 0x9f, x3: 0xac}
  - name: turn 22
    given: {sp: 0x760, memory: {0x758: 5b00000000000000 3700000000000000 8300000000000000 2100000000000000 8500000000000000 7600000000000000 dd00000000000000 0100000000000000 5400000000000000 e800000000000000 2c00000000000000 1200000000000000 be00000000000000 9d00000000000000 2600000000000000 bb00000000000000 bb00000000000000 7600000000000000 d900000000000000 2ff63c069f3cb671 ae0a}}
    run: FRET.STK [ra ~ a5], sp!, 160
    expect: {tpc: 0xaae, sp: 0x800, a0: 0xdd, a1: 118, a2: 0x85, a3: 33, a4: 0x83, a5: 55, ra: 0xaae, s0: 0x71b63c9f063cf62f, s1: 0xd9, s2: 118, s3: 0xbb, s4: 0xbb, s5: 38, s6: 0x9d, s7: 0xbe, s8: 18, x0: 44, x1: 0xe8, x2: 84, x3: 1}
  - name: turn 23
    given: {sp: 0xffffffffffff8808, memory: {0x7e8: 7c00000000000000 1b381a248fd2af59 d20a}}
    run: FRET.STK [ra ~ s0], sp!, 0x7ff8
    expect: {tpc: 0xad2, sp: 0x800, ra: 0xad2, s0: 0x59afd28f241a381b}
  - name: turn 24
    given: {sp: 0xffffffffffffc808, memory: {0x788: 6700000000000000 8700000000000000 2000000000000000 bd00000000000000 0300000000000000 5c00000000000000 9500000000000000 bd00000000000000 8200000000000000 b500000000000000 2800000000000000 9100000000000000 bf00000000000000 5252874202e75549 ce0a}}
    run: FRET.STK [ra ~ x3], sp!, 0x3ff8
    expect: {tpc: 0xace, sp: 0x800, ra: 0xace, s0: 0x4955e70242875252, s1: 0xbf, s2: 0x91, s3: 40, s4: 0xb5, s5: 0x82, s6: 0xbd, s7: 0x95, s8: 92, x0: 3, x1: 0xbd, x2: 32, x3: 0x87}
  - name: turn 25
    given: {memory: {0x798: 2500000000000000 fb00000000000000 8300000000000000 e400000000000000 3b00000000000000 1200000000000000 7f00000000000000 8400000000000000 c000000000000000 1d00000000000000 b000000000000000 83005269fd9c8d45 3a0a}}
    run: FRET.STK [ra ~ x1], sp!, 0x4000
    expect: {tpc: 0xa3a, sp: 0x800, ra: 0xa3a, s0: 0x458d9cfd69520083, s1: 0xb0, s2: 29, s3: 0xc0, s4: 0x84, s5: 127, s6: 18, s7: 59, s8: 0xe4, x0: 0x83, x1: 0xfb}
  - name: turn 26
    given: {sp: 0x7e8, memory: {0x7e0: af00000000000000 2b00000000000000 0ece07a8aafd5b40 a00a}}
    run: FRET.STK [ra ~ s1], sp!, 24
    expect: {tpc: 0xaa0, sp: 0x800, ra: 0xaa0, s0: 0x405bfdaaa807ce0e, s1: 43}
  - name: turn 27
    given: {sp: 0x788, memory: {0x780: b800000000000000 6300000000000000 3d00000000000000 4700000000000000 3100000000000000 5c00000000000000 0800000000000000 8e00000000000000 8300000000000000 be00000000000000 4600000000000000 1f00000000000000 6c00000000000000 ed00000000000000 df505316faa7c360 e60b}}
    run: FRET.STK [ra ~ a0], sp!, 120
    expect: {tpc: 0xbe6, sp: 0x800, a0: 99, ra: 0xbe6, s0: 0x60c3a7fa165350df, s1: 0xed, s2: 108, s3: 31, s4: 70, s5: 0xbe, s6: 0x83, s7: 0x8e, s8: 8, x0: 92, x1: 49, x2: 71, x3: 61}
  - name: turn 28
    given: {sp: 0xffffffffffff8808, memory: {0x778: 7a00000000000000 c400000000000000 6e00000000000000 4900000000000000 fe00000000000000 9500000000000000 5300000000000000 e000000000000000 7d00000000000000 9300000000000000 3b00000000000000 3d00000000000000 bf00000000000000 8d00000000000000 b500000000000000 22c7ec43273bf75c e00a}}
    run: FRET.STK [ra ~ a1], sp!, 0x7ff8
    expect: {tpc: 0xae0, sp: 0x800, a0: 110, a1: 0xc4, ra: 0xae0, s0: 0x5cf73b2743ecc722, s1: 0xb5, s2: 0x8d, s3: 0xbf, s4: 61, s5: 59, s6: 0x93, s7: 125, s8: 0xe0, x0: 83, x1: 0x95, x2: 0xfe, x3: 73}
  - name: turn 29
    given: {sp: 0xffffffffffffc808, memory: {0x770: fc00000000000000 4500000000000000 0900000000000000 4c00000000000000 3f00000000000000 a600000000000000 af00000000000000 7100000000000000 0600000000000000 c600000000000000 0900000000000000 6300000000000000 c100000000000000 c700000000000000 6b00000000000000 7e00000000000000 c6637e6d440d3c5e 8c0a}}
    run: FRET.STK [ra ~ a2], sp!, 0x3ff8
    expect: {tpc: 0xa8c, sp: 0x800, a0: 76, a1: 9, a2: 69, ra: 0xa8c, s0: 0x5e3c0d446d7e63c6, s1: 126, s2: 107, s3: 0xc7, s4: 0xc1, s5: 99, s6: 9, s7: 0xc6, s8: 6, x0: 113, x1: 0xaf, x2: 0xa6, x3: 63}
  - name: turn 30
    given: {memory: {0x768: 7300000000000000 7000000000000000 4300000000000000 4000000000000000 4400000000000000 9a00000000000000 b500000000000000 6700000000000000 2600000000000000 5b00000000000000 3900000000000000 b700000000000000 8700000000000000 5800000000000000 4800000000000000 4800000000000000 6a00000000000000 e4701af0a0b0bb45 ba0a}}
    run: FRET.STK [ra ~ a3], sp!, 0x4000
    expect: {tpc: 0xaba, sp: 0x800, a0: 68, a1: 64, a2: 67, a3: 112, ra: 0xaba, s0: 0x45bbb0a0f01a70e4, s1: 106, s2: 72, s3: 72, s4: 88, s5: 0x87, s6: 0xb7, s7: 57, s8: 91, x0: 38, x1: 103, x2: 0xb5, x3: 0x9a}
  - name: turn 31
    given: {sp: 0x768, memory: {0x760: ed00000000000000 0600000000000000 3e00000000000000 8d00000000000000 1400000000000000 f600000000000000 9f00000000000000 1100000000000000 4700000000000000 6900000000000000 7d00000000000000 1000000000000000 5c00000000000000 ad00000000000000 2b00000000000000 cd00000000000000 2d00000000000000 7600000000000000 3b723c04c826de61 c00b}}
    run: FRET.STK [ra ~ a4], sp!, 152
    expect: {tpc: 0xbc0, sp: 0x800, a0: 0xf6, a1: 20, a2: 0x8d, a3: 62, a4: 6, ra: 0xbc0, s0: 0x61de26c8043c723b, s1: 118, s2: 45, s3: 0xcd, s4: 43, s5: 0xad, s6: 92, s7: 16, s8: 125, x0: 105, x1: 71, x2: 17, x3: 0x9f}
- rule: It runs inside an open bundle too, which stays open or commits first (E44)
  given: {tpc: 0xfc}
  cases:
  - name: in a header
    given: {sp: 0xfffffffffffffcf0, memory: {0x7f0: a32603c0772a4d7d b80b}}
    run: BSTART.STD FALL; FRET.STK [ra ~ ra], sp!, 0xb10
    expect: {tpc: 0xbb8, sp: 0x800, ra: 0xbb8}
  - name: in a body
    given: {tpc: 0xf8, sp: 0xffffffffffffe610, memory: {0x7f0: a373efca92ba9272 1a0a}}
    run: BSTART.FP FALL; csel zero, zero, zero, ->zero; FRET.STK [ra ~ ra], sp!, 0x21f0
    expect: {tpc: 0xa1a, sp: 0x800, ra: 0xa1a}
  - name: in a system bundle's body
    given: {tpc: 0xf8, sp: 0xffffffffffffe150, memory: {0x7f0: 50528c70e240e25a d00b}}
    run: BSTART.SYS FALL; fence.i; FRET.STK [ra ~ ra], sp!, 0x26b0
    expect: {tpc: 0xbd0, sp: 0x800, ra: 0xbd0}
  - name: in a bundle that is not taken
    given: {tpc: 0xf8, sp: 0xffffffffffffeb18, memory: {0x7f0: b7df184ed11a9443 ca0b}}
    run: BSTART COND, 0x480; setc.ne zero, zero; FRET.STK [ra ~ ra], sp!, 0x1ce8
  - name: in a bundle that is read
    given: {sp: 0xfffffffffffff318, memory: {0x7f0: e26436b9bdb2f744 b00a}}
    run: BSTART.STD FALL; FRET.STK [ra ~ ra], sp!, 0x14e8; lsrget 0, ->s8
    expect:
    - {tpc: 0xab4, sp: 0x800, ra: 0xab0, s8: 0xfc}
    - {fault: BundleControl, address: 0xab0, sp: 0x800, ra: 0xab0}
  - name: in a bundle that is stopped
    given: {sp: 0xffffffffffffeca8, memory: {0x7f0: a76b9bc69b244d4b be0b}}
    run: BSTART.STD FALL; FRET.STK [ra ~ ra], sp!, 0x1b58; BSTOP
    expect:
    - {tpc: 0xbc2, sp: 0x800, ra: 0xbbe}
    - {fault: BundleControl, address: 0xbbe, sp: 0x800, ra: 0xbbe}
  - name: in a bundle that is followed
    given: {sp: 0x108, memory: {0x7f0: ff298b86c076d371 b20b}}
    run: BSTART.STD FALL; FRET.STK [ra ~ ra], sp!, 0x6f8; BSTART.STD FALL; BSTOP
    expect: {tpc: 0xbba, sp: 0x800, ra: 0xbb2}
