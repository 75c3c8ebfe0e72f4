id: AVS-SCALAR-SRAI-RULES-001
summary: "SRAI: bystanders, every code"
instruction: SRAI
origin: avs fill, with the model's results
run: srai a0, 57, ->a1
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x2a5829f4f39807b9, a1: -91}
  expect: {a1: 21}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x75064caf3a07562e, GLOBAL_PTR: 0x195e102707e9e62a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe38fc7bdfea1220c, ETEMP_ACR0: 0x920e8c93dc7b621e, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0xccf73f4e34bdd9b7, a0: 0x4f3e67ab3112c071, a1: 0xab3e44c0589c61f9, a2: 0x5e3510e8717c7e2f, a3: 0x260c4a742dae7135, a4: 0x448d8e84b96f4e85, a5: 0xb57b6627a7bd76df, a6: 0x44362016eab8f1b3, a7: 0x8daef61b67969693, ra: 0xedda46ac12a58e3d, s0: 0x41607f68ef4b11fe}
    run: |
      srai zero, 1, ->s1
      srai sp, 4, ->s2
      srai a0, 7, ->s3
      srai a1, 10, ->s4
      srai a2, 13, ->s5
      srai a3, 16, ->s6
      srai a4, 19, ->s7
      srai a5, 22, ->s8
      srai a6, 25, ->x0
      srai a7, 28, ->x1
      srai ra, 31, ->x2
      srai s0, 34, ->x3
    expect: {s2: 0xfccf73f4e34bdd9b, s3: 0x9e7ccf56622580, s4: 0xffeacf9130162718, s5: 0x2f1a887438be3, s6: 0x260c4a742dae, s7: 0x891b1d0972d, s8: 0xfffffed5ed989e9e, x0: 0x221b100b75, x1: 0xfffffff8daef61b6, x2: 0xffffffffdbb48d58, x3: 0x10581fda}
  - name: turns 12 to 23
    given: {s1: 0xdfb8206821c4a09c, s2: 0x60562b71e4e1e3c0, s3: 0xf297fa3dab59c599, s4: 0xad75f4805bf6d133, s5: 0xdddee2da4e3030fa, s6: 0x639702dd0a22fd33, s7: 0x8f91ca91498d84ea, s8: 0x227e31e054ff5ecf, x0: 0x891bae458da98158, x1: 0xab39ed3210a341c2, x2: 0x6f77be8cb0dad8d9, x3: 0xfe314da892bad04a}
    run: |
      srai s1, 37, ->zero
      srai s2, 40, ->sp
      srai s3, 43, ->a0
      srai s4, 46, ->a1
      srai s5, 49, ->a2
      srai s6, 52, ->a3
      srai s7, 55, ->a4
      srai s8, 58, ->a5
      srai x0, 61, ->a6
      srai x1, 0, ->a7
      srai x2, 3, ->ra
      srai x3, 6, ->s0
    expect: {sp: 0x60562b, a0: 0xfffffffffffe52ff, a1: 0xfffffffffffeb5d7, a2: 0xffffffffffffeeef, a3: 0x639, a4: -225, a5: 8, a6: -4, a7: 0xab39ed3210a341c2, ra: 0xdeef7d1961b5b1b, s0: 0xfff8c536a24aeb41}
  - name: turns 24 to 35
    given: {a6: 0x2c6f6201daf4eba0, a7: 0x1c6aee8af812e57a, ra: 0xba22e803cf9bbb04, s0: 0xeae40c8ab9feaae3, t: [0x22f9eeff1277ae67, 0x4daf7b873c7bfae1, 0xe5cb4ce700c46f69, 0x9c932ed177885ab6], u: [0xb1c956b5cbea229d, 0xd0f331a1785115a7, 0x1a79a6bc54d789b2, 0x5bf1eb16e78907fe]}
    run: |
      srai t#1, 9, ->s1
      srai t#2, 12, ->s2
      srai t#3, 15, ->s3
      srai t#4, 18, ->s4
      srai u#1, 21, ->s5
      srai u#2, 24, ->s6
      srai u#3, 27, ->s7
      srai u#4, 30, ->s8
      srai a6, 33, ->x0
      srai a7, 36, ->x1
      srai ra, 39, ->x2
      srai s0, 42, ->x3
    expect: {s1: 0x117cf77f893bd7, s2: 0x4daf7b873c7bf, s3: 0xffffcb9699ce0188, s4: 0xffffe724cbb45de2, s5: 0xfffffd8e4ab5ae5f, s6: 0xffffffd0f331a178, s7: 0x34f34d78a, s8: 0x16fc7ac5b, x0: 0x1637b100, x1: 0x1c6aee8, x2: 0xffffffffff7445d0, x3: 0xfffffffffffab903}
  - name: turns 36 to 47
    given: {s1: 0x5b3302eac203e743, s2: 0x3ecd40be1c19dd82, s3: 0xf3fe79b54215e7fd, s4: 0xf1fffbb7517a5fbf, s5: 0x52b6c736da58c24a, s6: 0x37967eda24eed198, s7: 0xfbf4030a00f32412, s8: 0x56d926fb4210233a, x0: 0xc14540b4dcc9f2c3, x1: 0xaa5d82bb6846580, x2: 0xaa1e62e50df9a045, x3: 0x381b62c31e4603b1}
    run: |
      srai s1, 45, ->zero
      srai s2, 48, ->sp
      srai s3, 51, ->a0
      srai s4, 54, ->a1
      srai s5, 57, ->a2
      srai s6, 60, ->a3
      srai s7, 63, ->a4
      srai s8, 2, ->a5
      srai x0, 5, ->a6
      srai x1, 8, ->a7
      srai x2, 11, ->ra
      srai x3, 14, ->s0
    expect: {sp: 0x3ecd, a0: 0xfffffffffffffe7f, a1: -57, a2: 41, a3: 3, a4: -1, a5: 0x15b649bed08408ce, a6: 0xfe0a2a05a6e64f96, a7: 0xaa5d82bb68465, ra: 0xfff543cc5ca1bf34, s0: 0xe06d8b0c7918}
  - name: turns 48 to 60
    given: {sp: 0xa9f24bccb23c704d, a0: 0xa41d7da9eb9dab42, a1: 0xe00bf854214f8982, a2: 0x1012be01b49463ab, a3: 0x32362215c72b94ff, a4: 0x1c6667e5be484976, a5: 0xf4c177a39895def, t: [0x3ce9d04d62f11476, 0x7a85f39892cb2b3e, 0xbdcd9d4d94051078, 0x374965415cf351f6], u: [0x6674a20c491506de]}
    run: |
      srai zero, 17, ->s1
      srai sp, 20, ->s2
      srai a0, 23, ->s3
      srai a1, 26, ->s4
      srai a2, 29, ->s5
      srai a3, 32, ->s6
      srai a4, 35, ->s7
      srai a5, 38, ->s8
      srai t#1, 41, ->x0
      srai t#2, 44, ->x1
      srai t#3, 47, ->x2
      srai t#4, 50, ->x3
      srai u#1, 53, ->zero
    expect: {s2: 0xfffffa9f24bccb23, s3: 0xffffff483afb53d7, s4: 0xfffffff802fe1508, s5: 0x8095f00d, s6: 0x32362215, s7: 0x38cccfc, s8: 0x3d305d, x0: 0x1e74e8, x1: 0x7a85f, x2: 0xffffffffffff7b9b, x3: 0xdd2}
  - name: turns 61 to 63
    given: {u: [28, 0xed0270cdbe6bd412, 0x108bab6be95858be, 0x42b4762659250214]}
    run: srai u#2, 56, ->sp; srai u#3, 59, ->a0; srai u#4, 62, ->a1
    expect: {sp: -19, a0: 2, a1: 1}
