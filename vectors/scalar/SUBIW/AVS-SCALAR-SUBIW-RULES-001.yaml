id: AVS-SCALAR-SUBIW-RULES-001
summary: "SUBIW: bystanders, every code, threefold aliasing"
instruction: SUBIW
origin: avs fill, with the model's results
run: subiw a0, 0xae1, ->a1
expect: {a1: 0xffffffff83794c31}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xb09d812b83795712, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7d9e646f4858e29d, GLOBAL_PTR: 0xc93949c5a3e330e5}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9d90a5c739a6e5b3, ETEMP_ACR0: 0xbb68b61ab48ae00, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xee0930442e96e6a1, a0: 0x8815293caa8056e8, a1: 0x816809d2fffba2ba, a2: 0x8779be6e5f0304b0, a3: 0x42fba62653aedaf9, a4: 0x1ad447de1374c22d, a5: 0xde90c0836c0b5d9a, a6: 0xfa32f8a0ee1cc8e6, a7: 0x7279474776ed6c5d, ra: 0x198bdec3b2b4791c, s0: 0x8d253eda0ac86d02}
    run: |
      subiw sp, 0xd7a, ->s2
      subiw a0, 0, ->s3
      subiw a1, 1, ->s4
      subiw a2, 0xfff, ->s5
      subiw a3, 0x7ff, ->s6
      subiw a4, 0x800, ->s7
      subiw a5, 0x3e3, ->s8
      subiw a6, 49, ->x0
      subiw a7, 0x963, ->x1
      subiw ra, 0x349, ->x2
      subiw s0, 0x5ad, ->x3
    expect: {s2: 0x2e96d927, s3: 0xffffffffaa8056e8, s4: 0xfffffffffffba2b9, s5: 0x5f02f4b1, s6: 0x53aed2fa, s7: 0x1374ba2d, s8: 0x6c0b59b7, x0: 0xffffffffee1cc8b5, x1: 0x76ed62fa, x2: 0xffffffffb2b475d3, x3: 0xac86755}
  - name: turns 11 to 21
    given: {s1: 0x9212b16dd81b9964, s2: 0x7071d02b412057a2, s3: 0xe8fe34a409890dda, s4: 0xf4ddf4ce8f50f2f3, s5: 0x18e34b0ff236b9df, s6: 0x86abfdc2cfb23ab, s7: 0x93bfcf4866d9023f, s8: 0x13f49129732eb075, x0: 0x11e2a96643eb8308, x1: 0x9fdcd4a3fae6ae14, x2: 0xe15d06682bd34d3d}
    run: |
      subiw s1, 0xe68, ->sp
      subiw s2, 0xf6b, ->a0
      subiw s3, 0xbbb, ->a1
      subiw s4, 0xe4b, ->a2
      subiw s5, 189, ->a3
      subiw s6, 0x3a4, ->a4
      subiw s7, 0x605, ->a5
      subiw s8, 0x172, ->a6
      subiw x0, 0x73f, ->a7
      subiw x1, 0x551, ->ra
      subiw x2, 0x70c, ->s0
    expect: {sp: 0xffffffffd81b8afc, a0: 0x41204837, a1: 0x989021f, a2: 0xffffffff8f50e4a8, a3: 0xfffffffff236b922, a4: 0x2cfb2007, a5: 0x66d8fc3a, a6: 0x732eaf03, a7: 0x43eb7bc9, ra: 0xfffffffffae6a8c3, s0: 0x2bd34631}
  - name: turns 22 to 31
    given: {sp: 0x7ebe99059d6d7f4d, x3: 0xee97a629fa019b9b, t: [0x9e42c218a4bfb839, 0x4f99b89a9696148c, 0x28d19dbfd936ad19, 0x73e07845b356dd8], u: [0x10a0ac8922e49b22, 0xcfda892205f6658b, 0xdd3b7c853211170, 0x10911c22faf6388]}
    run: |
      subiw x3, 0x3ba, ->s1
      subiw sp, 0xd91, ->s2
      subiw t#1, 0x5bf, ->s3
      subiw t#2, 0xf6a, ->s4
      subiw t#3, 0xf80, ->s5
      subiw t#4, 0x92d, ->s6
      subiw u#1, 0xa64, ->s7
      subiw u#2, 223, ->s8
      subiw u#3, 0xa2a, ->x0
      subiw u#4, 0xba7, ->x1
    expect: {s1: 0xfffffffffa0197e1, s2: 0xffffffff9d6d71bc, s3: 0xffffffffa4bfb27a, s4: 0xffffffff96960522, s5: 0xffffffffd9369d99, s6: 0x5b3564ab, s7: 0x22e490be, s8: 0x5f664ac, x0: 0x53210746, x1: 0x2faf57e1}
