id: AVS-SCALAR-C-ADD-RULES-001
summary: "C.ADD: bystanders, every code, threefold aliasing"
instruction: C.ADD
origin: avs fill, with the model's results
run: c.add a0, a1, ->t
expect: {t: [0x7b60c41789b32066]}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x9a142958b953e93b, a1: 0xe14c9abed05f372b}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [0x7b60c41789b32066, 24, 25, 26]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8086f1188aeffca8, GLOBAL_PTR: 0xec6290cd706dcacb}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x28fbeaf4cd0c200d, ETEMP_ACR0: 0x10de444eaa167207, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  run: c.add sp, s2, ->t; c.movr t#1, ->a0
  cases:
  - name: turn 24
    given: {t: [0xb6356fa86c9ecdac], u: [28, 0x20860ed5fe24f72b]}
    run: c.add t#1, u#2, ->t
    expect: {t: [0xd6bb7e7e6ac3c4d7, 0xb6356fa86c9ecdac]}
  - name: turn 25
    given: {t: [24, 0xe395bdb05e34a336], u: [28, 29, 0x920f0be5a0caec18]}
    run: c.add t#2, u#3, ->t
    expect: {t: [0x75a4c995feff8f4e, 24, 0xe395bdb05e34a336]}
  - name: turn 26
    given: {t: [24, 25, 0xa3f2d65a7905d985], u: [28, 29, 30, 0x163090ebcbd5fade]}
    run: c.add t#3, u#4, ->t
    expect: {t: [0xba23674644dbd463, 24, 25, 0xa3f2d65a7905d985]}
  - name: turn 27
    given: {t: [0xa7f9f3bf88379b82, 25, 26, 0xed6f02748312f24a]}
    run: c.add t#4, t#1, ->t
    expect: {t: [0x9568f6340b4a8dcc, 0xa7f9f3bf88379b82, 25, 26]}
  - name: turn 28
    given: {t: [24, 0xfe8109376c8a7206], u: [0x15b9654298feab6b]}
    run: c.add u#1, t#2, ->t
    expect: {t: [0x143a6e7a05891d71, 24, 0xfe8109376c8a7206]}
  - name: turn 29
    given: {t: [24, 25, 0xa96204b474aa0edb], u: [28, 0x62fd42a4a1bba516]}
    run: c.add u#2, t#3, ->t
    expect: {t: [0xc5f47591665b3f1, 24, 25, 0xa96204b474aa0edb]}
  - name: turn 30
    given: {t: [24, 25, 26, 0x6f0c8598a9e54ff0], u: [28, 29, 0x3bb2a1e807cab19d]}
    run: c.add u#3, t#4, ->t
    expect: {t: [0xaabf2780b1b0018d, 24, 25, 26]}
  - name: turn 31
    given: {u: [0x1a788356447dfbe, 29, 30, 0x86586a0537ade3d8]}
    run: c.add u#4, u#1, ->t
    expect: {t: [0x87fff23a9bf5c396]}
  - name: turns 0
    given: {sp: 0xaa06ee86be22d5ef, s2: 0x2717933d2a973d95}
    expect: {a0: 0xd11e81c3e8ba1384, t: [0xd11e81c3e8ba1384]}
  - name: turns 1 to 2
    given: {a0: 0x505250b902d15355, a1: 0x15e6631e1886e7ae, s3: 0xb3a86ca2c1b5a95e, s4: 0x506fe9481ef10811}
    run: c.add a0, s3, ->t; c.movr t#1, ->sp; c.add a1, s4, ->t; c.movr t#1, ->a2
    expect: {sp: 0x3fabd5bc486fcb3, a2: 0x66564c663777efbf, t: [0x66564c663777efbf, 0x3fabd5bc486fcb3]}
  - name: turns 3 to 6
    given: {a2: 0xdebfe48f54850c33, a3: 0xd783314d0f867b26, a4: 0xff89c896e21a77e2, a5: 0xcb4449603c9b6e8f, s5: 0x3be334c5e6aed5a2, s6: 0xffabec926868c85f, s7: 0xd09dbeb8d9ccb7f6, s8: 0x63e26c2246c0c36a}
    run: c.add a2, s5, ->t; c.movr t#1, ->sp; c.add a3, s6, ->t; c.movr t#1, ->a0; c.add a4, s7, ->t; c.movr t#1, ->a1; c.add a5, s8, ->t; c.movr t#1, ->a6
    expect: {sp: 0x1aa319553b33e1d5, a0: 0xd72f1ddf77ef4385, a1: 0xd027874fbbe72fd8, a6: 0x2f26b582835c31f9, t: [0x2f26b582835c31f9, 0xd027874fbbe72fd8, 0xd72f1ddf77ef4385, 0x1aa319553b33e1d5]}
  - name: turns 7 to 10
    given: {a6: 0x56b1a3f072dc9d15, a7: 0x89eae4315126382c, ra: 0x4ea6def0ffb2dd3, s0: 0x8405709f1df042ad, x0: 0x3f3147b35841c19b, x1: 0x10ce3c4637f75e2b, x2: 0x76976a9c0ea97967, x3: 0x95b2f3afb23c1298}
    run: c.add a6, x0, ->t; c.movr t#1, ->sp; c.add a7, x1, ->t; c.movr t#1, ->a0; c.add ra, x2, ->t; c.movr t#1, ->a1; c.add s0, x3, ->t; c.movr t#1, ->a2
    expect: {sp: 0x95e2eba3cb1e5eb0, a0: 0x9ab92077891d9657, a1: 0x7b81d88b1ea4a73a, a2: 0x19b8644ed02c5545, t: [0x19b8644ed02c5545, 0x7b81d88b1ea4a73a, 0x9ab92077891d9657, 0x95e2eba3cb1e5eb0]}
  - name: turns 11
    given: {sp: 0x7db5f1cab2c91436, s1: 0xcde7bdba21d5a0cd}
    run: c.add s1, sp, ->t; c.movr t#1, ->a0
    expect: {a0: 0x4b9daf84d49eb503, t: [0x4b9daf84d49eb503]}
  - name: turns 12 to 13
    given: {a0: 0x971fd60c05945986, a1: 0xd41f7f28350c2178, s2: 0x330d489e559bff0b, s3: 0x21dbdcb2002c969e}
    run: c.add s2, a0, ->t; c.movr t#1, ->sp; c.add s3, a1, ->t; c.movr t#1, ->a2
    expect: {sp: 0xca2d1eaa5b305891, a2: 0xf5fb5bda3538b816, t: [0xf5fb5bda3538b816, 0xca2d1eaa5b305891]}
  - name: turns 14 to 17
    given: {a2: 0xe007d468739ec84e, a3: 0x9535d66dc8d2a474, a4: 0x90bab02a608b8b8b, a5: 0x8403dcdc41002d31, s4: 0x717434180d398b6d, s5: 0xa1d3a7f7a1502815, s6: 0x7308352f86b55a7b, s7: 0xeb7df4a2da90b16f}
    run: c.add s4, a2, ->t; c.movr t#1, ->sp; c.add s5, a3, ->t; c.movr t#1, ->a0; c.add s6, a4, ->t; c.movr t#1, ->a1; c.add s7, a5, ->t; c.movr t#1, ->a6
    expect: {sp: 0x517c088080d853bb, a0: 0x37097e656a22cc89, a1: 0x3c2e559e740e606, a6: 0x6f81d17f1b90dea0, t: [0x6f81d17f1b90dea0, 0x3c2e559e740e606, 0x37097e656a22cc89, 0x517c088080d853bb]}
  - name: turns 18 to 22
    given: {a6: 0xa6b410307a89d89b, a7: 0x7e81a42b9e383398, ra: 0x4313281fbe321d9b, s0: 0x43e1481dfbf2e506, s1: 0x1a819b1b4ca876a8, s8: 0x84bce58206fd4d8, x0: 0x6e281ee3762c29d0, x1: 0x6f9dc02b6f9060bd, x2: 0x3fcf608ed40bfec8, x3: 0xcca5738521f0ae29}
    run: |
      c.add s8, a6, ->t
      c.movr t#1, ->sp
      c.add x0, a7, ->t
      c.movr t#1, ->a0
      c.add x1, ra, ->t
      c.movr t#1, ->a1
      c.add x2, s0, ->t
      c.movr t#1, ->a2
      c.add x3, s1, ->t
      c.movr t#1, ->a3
    expect: {sp: 0xaeffde889af9ad73, a0: 0xeca9c30f14645d68, a1: 0xb2b0e84b2dc27e58, a2: 0x83b0a8accffee3ce, a3: 0xe7270ea06e9924d1, t: [0xe7270ea06e9924d1, 0x83b0a8accffee3ce, 0xb2b0e84b2dc27e58, 0xeca9c30f14645d68]}
  - name: turns 23
    given: {sp: 0xe7822004818bea40, s2: 0x6b9ffc82d57ba3d9}
    expect: {a0: 0x53221c8757078e19, t: [0x53221c8757078e19]}
