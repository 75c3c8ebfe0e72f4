id: AVS-SCALAR-HL-BFI-RULES-001
summary: "HL.BFI: bystanders, every code, threefold aliasing"
instruction: HL.BFI
origin: avs fill, with the model's results
run: hl.bfi a0, a1, 61, 33, ->a2
expect: {a2: 0xccb984e3700e95b7}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xecb984e17469190d, a1: 0xe22ac17b8074adbe, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3c9ba6fa1c53acb6, GLOBAL_PTR: 0x27026bdfc0472a09}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe22884da5965d8f2, ETEMP_ACR0: 0x896330f0345646a2, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x348302dd38475c18, a0: 0x76bb25b5f4d65681, a1: 0x7e27f734b4903e4b, a2: 0x8102ee39825840aa, a3: 0x4473d4bec8a8fa95, a4: 0x7536a4553e2c109e, a5: 0xecdbbfc66cf27114, a7: 0x98dbd03d96694245, ra: 0x9424d132d7e66170, s0: 0x146c04f2b90b0772, s1: 0x8236af90ab6c8baa, s2: 0x7181cf56dace9bd, s3: 0xc2dd6a0b7f43393d, s4: 0x1838a9fdc5ab2c69}
    run: |
      hl.bfi sp, a7, 2, 3, ->s6
      hl.bfi a0, ra, 7, 10, ->s7
      hl.bfi a1, s0, 12, 17, ->s8
      hl.bfi a2, s1, 17, 24, ->x0
      hl.bfi a3, s2, 22, 31, ->x1
      hl.bfi a4, s3, 27, 38, ->x2
      hl.bfi a5, s4, 32, 45, ->x3
    expect: {s6: 0x348302dd38475c14, s7: 0x76bb25b5f4d65001, s8: 0x7e27f734b4932e4b, x0: 0x8102ee39835440aa, x1: 0x4473d4be6f68fa95, x2: 0x7536a449ee2c109e, x3: 0xecdbac696cf27114}
  - name: turns 7 to 13
    given: {a6: 0xe4905411121e7922, a7: 0xd8759c1e537083d3, ra: 0x7d23a56a19fe6419, s0: 0xdda805b88c5ea24b, s1: 0x5fc24610718204ca, s2: 0x76b06d0738aa6650, s3: 0xea0b4f1f3cf723ad, s5: 0xe34ed85e4ee5177b, s6: 0xf2cb22869d8f8fff, s7: 0xa7f8bcf31816569a, s8: 0xa9a4ce9800069f84, x0: 0x542ea18924abd65, x1: 0x75e6268eb1d3cd1e, x2: 0x4038da9e6175f91e}
    run: |
      hl.bfi a6, s5, 37, 52, ->sp
      hl.bfi a7, s6, 42, 59, ->a0
      hl.bfi ra, s7, 47, 2, ->a1
      hl.bfi s0, s8, 52, 9, ->a2
      hl.bfi s1, x0, 57, 16, ->a3
      hl.bfi s2, x1, 62, 23, ->a4
      hl.bfi s3, x2, 3, 30, ->a5
    expect: {sp: 0xe482ef71121e7922, a0: 0xde3ffc1e537083d3, a1: 0x2b4d256a19fe641b, a2: 0xf84805b88c5ea069, a3: 0xcbc246107182957a, a4: 0xb6b06d073874f347, a5: 0xea0b4f1f0bafc8f5}
  - name: turns 14 to 20
    given: {sp: 0x96292a5bb9cd1204, a0: 0x38a8335cfe3b98db, a1: 0x1db062688b28ff39, a2: 0x19cf4f3218940ef0, a3: 0x6c9ccdf623bd6e64, a4: 0x4298955be49531b9, s4: 0xb88b6ed755671e8c, s5: 0xe23a58d3ad6a9505, s6: 0x9bae96fb85eeef3a, s7: 0xc702b7fc9ed6a99, s8: 0x9e02887476dbb519, x0: 0xf4acc180470f9f4a, x1: 0x9fc990ec32dfc3b4, x3: 0x791025bc18d3a24a}
    run: |
      hl.bfi s4, x3, 8, 37, ->a6
      hl.bfi s5, sp, 13, 44, ->a7
      hl.bfi s6, a0, 18, 51, ->ra
      hl.bfi s7, a1, 23, 58, ->s0
      hl.bfi s8, a2, 28, 1, ->s1
      hl.bfi x0, a3, 33, 8, ->s2
      hl.bfi x1, a4, 38, 15, ->s3
    expect: {a6: 0xb88b6ed8d3a24a8c, a7: 0xe23a5739a2409505, ra: 0x9ba3f8ee636eef3a, s0: 0xc45947f9ced6a99, s1: 0x218940ef06dbb51b, s2: 0x477adcc8470f9fec, s3: 0x254c6e6c32df56f9}
  - name: turns 21 to 24
    given: {sp: 0x46fbb530ad9b4291, a5: 0x78bbd68321f30922, a6: 0xa4b7f383a4345d02, a7: 0xa24f32878347178a, x2: 0x953e8c243e33d23, x3: 0xdd7561d07c1fee12, t: [0xf9a74c6d5924d474, 0xa28fa2bcacaecc39]}
    run: hl.bfi x2, a5, 43, 22, ->s4; hl.bfi x3, a6, 48, 29, ->s5; hl.bfi sp, a7, 53, 36, ->s6; hl.bfi t#1, t#2, 58, 43, ->s7
    expect: {s4: 0x984910c243b4190f, s5: 0x5d0261d07383a434, s6: 0xf15bb52650f068e2, s7: 0xe5a74e8af2b2bb30}
  - name: turns 25
    given: {t: [24, 0x654938453bf70ca4, 0x293f0e7c58d4bcaf]}
    run: hl.bfi t#2, t#3, 63, 50, ->s8
    expect: {s8: 0xe54f873e2c6a5e57}
  - name: turns 26
    given: {t: [24, 25, 0x8880b79e4926ef90, 0xc4bca2725ed43591]}
    run: hl.bfi t#3, t#4, 4, 57, ->x0
    expect: {x0: 0x8bca2725ed435910}
  - name: turns 27
    given: {t: [24, 25, 26, 0x9e24415fd6f31ef4], u: [0x7b28430c93384a1e]}
    run: hl.bfi t#4, u#1, 9, 0, ->x1
    expect: {x1: 0x5086192670943cf4}
  - name: turns 28
    given: {u: [0x81f184047d29149f, 0xdbd7e9dda266dfb9]}
    run: hl.bfi u#1, u#2, 14, 7, ->x2
    expect: {x2: 0xfa776899b7ee54f5}
  - name: turns 29
    given: {u: [28, 0x3811d72452298d47, 0x5a50b4b8801abe79]}
    run: hl.bfi u#2, u#3, 19, 14, ->x3
    expect: {x3: 0xa5c400d5f3c9d285}
  - name: turns 30
    given: {u: [28, 29, 0x36e7abfc9e93b21e, 0x3da7293559169e35]}
    run: hl.bfi u#3, u#4, 24, 21, ->sp
    expect: {sp: 0x3559169e35bda729}
  - name: turns 31 to 38
    given: {sp: 0x2a796ffc5aea5d8e, ra: 0x8363979c80bbdef9, s0: 0xd76e58af3689fb2d, s1: 0xd77a736fa660c58b, s2: 0xabb51cebeed6407c, s3: 0x1204750d5a524f11, s4: 0x40dbb5aa6f77fa9e, s5: 0x2ad0dc0cd881954b, s7: 0xce2263b19ed8e18d, s8: 0x1ece199483b442a2, x0: 0x2d5193ca4b1800e0, x1: 0x4172fb7e57277c90, x2: 0x1e80566c9cdb79d6, x3: 0x42382620bcaad2d5, t: [0xcafbe46c986c7ed9], u: [28, 29, 30, 0xb61b8fa498bafdac]}
    run: |
      hl.bfi u#4, t#1, 29, 28, ->a0
      hl.bfi ra, s7, 34, 35, ->a1
      hl.bfi s0, s8, 39, 42, ->a2
      hl.bfi s1, x0, 44, 49, ->a3
      hl.bfi s2, x1, 49, 56, ->a4
      hl.bfi s3, x2, 54, 63, ->a5
      hl.bfi s4, x3, 59, 6, ->a6
      hl.bfi s5, sp, 0, 13, ->a7
    expect: {a0: 0x930d8fdb395f7c8d, a1: 0x8363979480bbdef9, a2: 0xd76e592f3689fb2d, a3: 0xd77a036fa660c58b, a4: 0xab211cebeed6407c, a5: 0x7584750d5a524f11, a6: 0xa8dbb5aa6f77fa96, a7: 0x2ad0dc0cd8819d8e}
  - name: turns 39 to 45
    given: {a0: 0xa2c7d70d3f1f098b, a1: 0x553ba88d827a0ba0, a2: 0x1c3ae781e1444b11, a3: 0xc809cfa21443d1c8, a4: 0x10c82002f629a022, a5: 0x2c80d73d7c171769, a6: 0x9da609b945ebb5f2, s6: 0x26bd073ce5282b78, s7: 0x68c56852c88c3b48, s8: 0x7e7aa6ec46b5c945, x0: 0xacaa2434eca66e56, x1: 0x496813b0a8f6c416, x2: 0xa4b58891c3cd4e5b, x3: 0x990189401b364222}
    run: |
      hl.bfi s6, a0, 5, 20, ->ra
      hl.bfi s7, a1, 10, 27, ->s0
      hl.bfi s8, a2, 15, 34, ->s1
      hl.bfi x0, a3, 20, 41, ->s2
      hl.bfi x1, a4, 25, 48, ->s3
      hl.bfi x2, a5, 30, 55, ->s4
      hl.bfi x3, a6, 35, 62, ->s5
    expect: {ra: 0x26bd073ce5213178, s0: 0x68c56852c82e8348, s1: 0x7e7aa6ea2588c945, s2: 0xacaa243d1c866e56, s3: 0x4968534044f6c416, s4: 0xa405c5da43cd4e5b, s5: 0xaf5daf901b364222}
  - name: turns 46 to 52
    given: {sp: 0x3b49ad1fd9533fdf, a0: 0xd48d6f606fca91fb, a1: 0xb4f3cf56aa4a1c52, a2: 0xc155c25328ff8f52, a3: 0x84aa5735107436ce, a4: 0xa79a92d6bca2fd6e, a5: 0x455e3705f14eb534, a7: 0x16c34f4226eaa79b, ra: 0x85a7fa8c7b1e5425, s0: 0x545b5cde78b202ca, s1: 0xe0430b94388cfdc9, s2: 0xcae96c7d619ffec0, s3: 0x86ffb18ce22d14a8, s4: 0x3b0878e2c9e85a27}
    run: |
      hl.bfi sp, a7, 40, 5, ->s6
      hl.bfi a0, ra, 45, 12, ->s7
      hl.bfi a1, s0, 50, 19, ->s8
      hl.bfi a2, s1, 55, 26, ->x0
      hl.bfi a3, s2, 60, 33, ->x1
      hl.bfi a4, s3, 1, 40, ->x2
      hl.bfi a5, s4, 6, 47, ->x3
    expect: {s6: 0xeaa79b1fd9533fe6, s7: 0xca84af606fca8f63, s8: 0xb2bcf56aa49e2c8, x0: 0xe4d5c2532a1c467e, x1: 0x4aa5737d619ffec, x2: 0xa79a9319c45a2950, x3: 0x455e38b27a1689f4}
  - name: turns 53 to 56
    given: {a6: 0xc8901dd866952a1f, a7: 0x4145ab396168d6cd, ra: 0x35d4db9aee43fdae, s5: 0x8f7e97c8e1e0cf89, s6: 0x6e8ea6f29cf26f6d, s7: 0x2d657bdf75c9bfa4, t: [0x7f516de316cf41ce, 0x660d80aa23120958]}
    run: hl.bfi a6, s5, 11, 54, ->sp; hl.bfi a7, s6, 16, 61, ->a0; hl.bfi ra, s7, 21, 4, ->a1; hl.bfi t#1, t#2, 26, 11, ->a2
    expect: {sp: 0xc8be470f067c4a1f, a0: 0x66f29cf26f6dd6cd, a1: 0x7beeb937f483fdaf, a2: 0xa88c482562cf4602}
  - name: turns 57
    given: {t: [24, 0x54c73169801ec4e6, 0x36375da8e074194c]}
    run: hl.bfi t#2, t#3, 31, 18, ->a3
    expect: {a3: 0x703a0ca6001baed4}
  - name: turns 58
    given: {t: [24, 25, 0xa9cccdf20a8cec3c, 0xd28de01efc7556db]}
    run: hl.bfi t#3, t#4, 36, 25, ->a4
    expect: {a4: 0xc7556db208de01ef}
  - name: turns 59
    given: {t: [24, 25, 26, 0xeacb8dd6409e1b88], u: [0xf96fbeff1f73d776]}
    run: hl.bfi t#4, u#1, 41, 32, ->a5
    expect: {a5: 0xe7aeedd6df7dfe3e}
  - name: turns 60
    given: {u: [0x64edafb47a506e01, 0xb84e66b59287da66]}
    run: hl.bfi u#1, u#2, 46, 39, ->a6
    expect: {a6: 0xf699af1399ad64a1}
  - name: turns 61
    given: {u: [28, 0xadf64495da85d86f, 0xfe45dc59a51f7583]}
    run: hl.bfi u#2, u#3, 51, 46, ->a7
    expect: {a7: 0xac1e722ee2cd28fb}
  - name: turns 62
    given: {u: [28, 29, 0xc84ff5d8c306b1c8, 0x256ed3172ff4f27d]}
    run: hl.bfi u#3, u#4, 56, 53, ->ra
    expect: {ra: 0x7d656ed3172ff4f2}
  - name: turns 63
    given: {t: [0x1660276bee641081], u: [28, 29, 30, 0x3f24fd9b6156932c]}
    run: hl.bfi u#4, t#1, 61, 60, ->s0
    expect: {s0: 0x22cc04ed7dcc8210}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x3a5606da448c24ea}
    run: hl.bfi x3, x3, 57, 53, ->x3
    expect: {x3: 0xd474ac0db4891849}
