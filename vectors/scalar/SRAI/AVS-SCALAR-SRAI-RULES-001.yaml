id: AVS-SCALAR-SRAI-RULES-001
summary: "SRAI: bystanders, every code, threefold aliasing"
instruction: SRAI
origin: avs fill, with the model's results
run: srai a0, 57, ->a1
expect: {a1: 21}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x2a5829f4f39807b9, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x75064caf3a07562e, GLOBAL_PTR: 0x195e102707e9e62a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe38fc7bdfea1220c, ETEMP_ACR0: 0x920e8c93dc7b621e, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x575098c8e77b65b9, a0: 0xccf73f4e34bdd9b7, a1: 0x4f3e67ab3112c071, a2: 0xab3e44c0589c61f9, a3: 0x5e3510e8717c7e2f, a4: 0x260c4a742dae7135, a5: 0x448d8e84b96f4e85, a6: 0xb57b6627a7bd76df, a7: 0x44362016eab8f1b3, ra: 0x8daef61b67969693, s0: 0xedda46ac12a58e3d}
    run: |
      srai sp, 1, ->s2
      srai a0, 4, ->s3
      srai a1, 7, ->s4
      srai a2, 10, ->s5
      srai a3, 13, ->s6
      srai a4, 16, ->s7
      srai a5, 19, ->s8
      srai a6, 22, ->x0
      srai a7, 25, ->x1
      srai ra, 28, ->x2
      srai s0, 31, ->x3
    expect: {s2: 0x2ba84c6473bdb2dc, s3: 0xfccf73f4e34bdd9b, s4: 0x9e7ccf56622580, s5: 0xffeacf9130162718, s6: 0x2f1a887438be3, s7: 0x260c4a742dae, s8: 0x891b1d0972d, x0: 0xfffffed5ed989e9e, x1: 0x221b100b75, x2: 0xfffffff8daef61b6, x3: 0xffffffffdbb48d58}
  - name: turns 11 to 21
    given: {s1: 0x41607f68ef4b11fe, s2: 0xdfb8206821c4a09c, s3: 0x60562b71e4e1e3c0, s4: 0xf297fa3dab59c599, s5: 0xad75f4805bf6d133, s6: 0xdddee2da4e3030fa, s7: 0x639702dd0a22fd33, s8: 0x8f91ca91498d84ea, x0: 0x227e31e054ff5ecf, x1: 0x891bae458da98158, x2: 0xab39ed3210a341c2}
    run: |
      srai s1, 34, ->sp
      srai s2, 37, ->a0
      srai s3, 40, ->a1
      srai s4, 43, ->a2
      srai s5, 46, ->a3
      srai s6, 49, ->a4
      srai s7, 52, ->a5
      srai s8, 55, ->a6
      srai x0, 58, ->a7
      srai x1, 61, ->ra
      srai x2, 0, ->s0
    expect: {sp: 0x10581fda, a0: 0xfffffffffefdc103, a1: 0x60562b, a2: 0xfffffffffffe52ff, a3: 0xfffffffffffeb5d7, a4: 0xffffffffffffeeef, a5: 0x639, a6: -225, a7: 8, ra: -4, s0: 0xab39ed3210a341c2}
  - name: turns 22 to 32
    given: {sp: 0xfe314da892bad04a, ra: 0x2c6f6201daf4eba0, x3: 0x6f77be8cb0dad8d9, t: [0x22f9eeff1277ae67, 0x4daf7b873c7bfae1, 0xe5cb4ce700c46f69, 0x9c932ed177885ab6], u: [0xb1c956b5cbea229d, 0xd0f331a1785115a7, 0x1a79a6bc54d789b2, 0x5bf1eb16e78907fe]}
    run: |
      srai x3, 3, ->s1
      srai sp, 6, ->s2
      srai t#1, 9, ->s3
      srai t#2, 12, ->s4
      srai t#3, 15, ->s5
      srai t#4, 18, ->s6
      srai u#1, 21, ->s7
      srai u#2, 24, ->s8
      srai u#3, 27, ->x0
      srai u#4, 30, ->x1
      srai ra, 33, ->x2
    expect: {s1: 0xdeef7d1961b5b1b, s2: 0xfff8c536a24aeb41, s3: 0x117cf77f893bd7, s4: 0x4daf7b873c7bf, s5: 0xffffcb9699ce0188, s6: 0xffffe724cbb45de2, s7: 0xfffffd8e4ab5ae5f, s8: 0xffffffd0f331a178, x0: 0x34f34d78a, x1: 0x16fc7ac5b, x2: 0x1637b100}
  - name: turns 33 to 43
    given: {s0: 0x1c6aee8af812e57a, s1: 0xba22e803cf9bbb04, s2: 0xeae40c8ab9feaae3, s3: 0x5b3302eac203e743, s4: 0x3ecd40be1c19dd82, s5: 0xf3fe79b54215e7fd, s6: 0xf1fffbb7517a5fbf, s7: 0x52b6c736da58c24a, s8: 0x37967eda24eed198, x0: 0xfbf4030a00f32412, x1: 0x56d926fb4210233a}
    run: |
      srai s0, 36, ->x3
      srai s1, 39, ->sp
      srai s2, 42, ->a0
      srai s3, 45, ->a1
      srai s4, 48, ->a2
      srai s5, 51, ->a3
      srai s6, 54, ->a4
      srai s7, 57, ->a5
      srai s8, 60, ->a6
      srai x0, 63, ->a7
      srai x1, 2, ->ra
    expect: {sp: 0xffffffffff7445d0, a0: 0xfffffffffffab903, a1: 0x2d998, a2: 0x3ecd, a3: 0xfffffffffffffe7f, a4: -57, a5: 41, a6: 3, a7: -1, ra: 0x15b649bed08408ce, x3: 0x1c6aee8}
  - name: turns 44 to 54
    given: {sp: 0xaa1e62e50df9a045, a0: 0x381b62c31e4603b1, a1: 0x82c560185b59b520, a2: 0xa9f24bccb23c704d, a3: 0xa41d7da9eb9dab42, a4: 0xe00bf854214f8982, a5: 0x1012be01b49463ab, a6: 0x32362215c72b94ff, a7: 0x1c6667e5be484976, x2: 0xc14540b4dcc9f2c3, x3: 0xaa5d82bb6846580}
    run: |
      srai x2, 5, ->s0
      srai x3, 8, ->s1
      srai sp, 11, ->s2
      srai a0, 14, ->s3
      srai a1, 17, ->s4
      srai a2, 20, ->s5
      srai a3, 23, ->s6
      srai a4, 26, ->s7
      srai a5, 29, ->s8
      srai a6, 32, ->x0
      srai a7, 35, ->x1
    expect: {s0: 0xfe0a2a05a6e64f96, s1: 0xaa5d82bb68465, s2: 0xfff543cc5ca1bf34, s3: 0xe06d8b0c7918, s4: 0xffffc162b00c2dac, s5: 0xfffffa9f24bccb23, s6: 0xffffff483afb53d7, s7: 0xfffffff802fe1508, s8: 0x8095f00d, x0: 0x32362215, x1: 0x38cccfc}
  - name: turns 55 to 63
    given: {ra: 0xf4c177a39895def, t: [0x3ce9d04d62f11476, 0x7a85f39892cb2b3e, 0xbdcd9d4d94051078, 0x374965415cf351f6], u: [0x6674a20c491506de, 0xed0270cdbe6bd412, 0x108bab6be95858be, 0x42b4762659250214]}
    run: |
      srai ra, 38, ->x2
      srai t#1, 41, ->x3
      srai t#2, 44, ->sp
      srai t#3, 47, ->a0
      srai t#4, 50, ->a1
      srai u#1, 53, ->a2
      srai u#2, 56, ->a3
      srai u#3, 59, ->a4
      srai u#4, 62, ->a5
    expect: {sp: 0x7a85f, a0: 0xffffffffffff7b9b, a1: 0xdd2, a2: 0x333, a3: -19, a4: 2, a5: 1, x2: 0x3d305d, x3: 0x1e74e8}
