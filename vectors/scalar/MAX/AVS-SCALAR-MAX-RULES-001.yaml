id: AVS-SCALAR-MAX-RULES-001
summary: "MAX: bystanders, every code, threefold aliasing"
instruction: MAX
origin: avs fill, with the model's results
run: max a0, a1, ->a2
expect: {a2: 0x3f206f5ecee454cc}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x3f206f5ecee454cc, a1: 0xca91f087c73c1864, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3fb1966dc4c35203, GLOBAL_PTR: 0xe1e105bda2aa3d7b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc8f96bf2a8933cf, ETEMP_ACR0: 0xfe6fe067cef62435, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x14f4d48b877b9f68, a0: 0x73493abbf5877b63, a1: 0x71e4e0dda38831e, a2: 0xbfcd7fd2fa3fc4f0, a3: 0x6f27863d14c87f68, a4: 0xb8cbfc92a4498d46, a5: 0x30171cc2a58e1560, a7: 0x817dfd3b3a0ce5a3, ra: 0x9e144c1dbc5dca06, s0: 0xdf85f21102a5939c, s1: 0x4e71e32ab7f7f233, s2: 0x756428a45db387d1, s3: 0xba64f942d1a3b43e, s4: 0x94a4e206307c80b5}
    run: max sp, a7, ->s6; max a0, ra, ->s7; max a1, s0, ->s8; max a2, s1, ->x0; max a3, s2, ->x1; max a4, s3, ->x2; max a5, s4, ->x3
    expect: {s6: 0x14f4d48b877b9f68, s7: 0x73493abbf5877b63, s8: 0x71e4e0dda38831e, x0: 0x4e71e32ab7f7f233, x1: 0x756428a45db387d1, x2: 0xba64f942d1a3b43e, x3: 0x30171cc2a58e1560}
  - name: turns 7 to 13
    given: {a6: 0x7365da871397d019, a7: 0xd914ffa4f08fa935, ra: 0x52a5367d35c6d97d, s0: 0xecaecc82b06095b4, s1: 0xc20f5facf375f3cc, s2: 0xac0683918e0f8c52, s3: 0x31473dd55b772d04, s5: 0x7499fb8414772115, s6: 0xd2a6c7a843386fb1, s7: 0x2dac1bea5953a01a, s8: 0x24f501ed66ea3128, x0: 0x62f28b526317f0b, x1: 0x2111cdf26f32806, x2: 0x97bbcae4c2fe8e0e}
    run: max a6, s5, ->sp; max a7, s6, ->a0; max ra, s7, ->a1; max s0, s8, ->a2; max s1, x0, ->a3; max s2, x1, ->a4; max s3, x2, ->a5
    expect: {sp: 0x7499fb8414772115, a0: 0xd914ffa4f08fa935, a1: 0x52a5367d35c6d97d, a2: 0x24f501ed66ea3128, a3: 0x62f28b526317f0b, a4: 0x2111cdf26f32806, a5: 0x31473dd55b772d04}
  - name: turns 14 to 20
    given: {sp: 0x9843513572cf053d, a0: 0xeeadbe0d821639c3, a1: 0x3ac0a6ed2f8adc98, a2: 0x77a39dc8018a5839, a3: 0x75618ab3d2cd6db, a4: 0x8888985b26ac3c85, s4: 0xe4f27b092e8477dd, s5: 0x3682d794d257c864, s6: 0xd1ecc05435a3df1d, s7: 0xc703d7b6f4191a6, s8: 0x7cf94706b6b3784b, x0: 0x5ed92382fd1b7e23, x1: 0xb8f425e23853c422, x3: 0xb38b2b27088dc60d}
    run: max s4, x3, ->a6; max s5, sp, ->a7; max s6, a0, ->ra; max s7, a1, ->s0; max s8, a2, ->s1; max x0, a3, ->s2; max x1, a4, ->s3
    expect: {a6: 0xe4f27b092e8477dd, a7: 0x3682d794d257c864, ra: 0xeeadbe0d821639c3, s0: 0x3ac0a6ed2f8adc98, s1: 0x7cf94706b6b3784b, s2: 0x5ed92382fd1b7e23, s3: 0xb8f425e23853c422}
  - name: turns 21 to 24
    given: {sp: 0x3fdbef63fe600f01, a5: 0xb414db50a136d83f, a6: 0x63019fbbc94a9305, a7: 0xd6060f05c6720827, x2: 0xcc0e12892e0e7342, x3: 0x12b5deee98102b2b, t: [0x7a2d70364c0f0fb1, 0xe855ae06601723f4]}
    run: max x2, a5, ->s4; max x3, a6, ->s5; max sp, a7, ->s6; max t#1, t#2, ->s7
    expect: {s4: 0xcc0e12892e0e7342, s5: 0x63019fbbc94a9305, s6: 0x3fdbef63fe600f01, s7: 0x7a2d70364c0f0fb1}
  - name: turns 25
    given: {t: [24, 0x9e6c6b095fb1df2b, 0x784c49cca304d2f9]}
    run: max t#2, t#3, ->s8
    expect: {s8: 0x784c49cca304d2f9}
  - name: turns 26
    given: {t: [24, 25, 0x22f6558d1745dc13, 0xc0a0d4467750479c]}
    run: max t#3, t#4, ->x0
    expect: {x0: 0x22f6558d1745dc13}
  - name: turns 27
    given: {t: [24, 25, 26, 0x89ca7875300e0e8e], u: [0x35dd7eeb82bc16a0]}
    run: max t#4, u#1, ->x1
    expect: {x1: 0x35dd7eeb82bc16a0}
  - name: turns 28
    given: {u: [0x6154df37cefb54a0, 0xc389005b8b2125df]}
    run: max u#1, u#2, ->x2
    expect: {x2: 0x6154df37cefb54a0}
  - name: turns 29
    given: {u: [28, 0x20f20c24ba48fe90, 0x7828636113ead07d]}
    run: max u#2, u#3, ->x3
    expect: {x3: 0x7828636113ead07d}
  - name: turns 30
    given: {u: [28, 29, 0x9d3f484649cdeba2, 0xb81ecea4ac3def7b]}
    run: max u#3, u#4, ->sp
    expect: {sp: 0xb81ecea4ac3def7b}
  - name: turns 31
    given: {t: [0xb5133d07ccc892bb], u: [28, 29, 30, 0x23b941b890c929f8]}
    run: max u#4, t#1, ->a0
    expect: {a0: 0x23b941b890c929f8}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0xd3a5926f523adb0a}
    run: max x3, x3, ->x3
    expect: {}
