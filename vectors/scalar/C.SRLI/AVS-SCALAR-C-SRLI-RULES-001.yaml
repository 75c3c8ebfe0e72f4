id: AVS-SCALAR-C-SRLI-RULES-001
summary: "C.SRLI: bystanders, every code, aliasing, threefold aliasing, nowhere"
instruction: C.SRLI
origin: avs fill, with the model's results
run: c.srli t#1, 7, ->t
expect: {t: [0x1f7e5dedc01a487, 0xfbf2ef6e00d2438a]}
cases:
- rule: What the instruction does not name stays as it is
  given: {t: [0xfbf2ef6e00d2438a]}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [0xfbf2ef6e00d2438a, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [0x1f7e5dedc01a487, 0xfbf2ef6e00d2438a, 25, 26]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3d30c85b46c72c6f, GLOBAL_PTR: 0xef59c3f0cd30b83b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xbceb758d885eb9e0, ETEMP_ACR0: 0xfd85d51d2a44a56c, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x175bfce47139c4a1, a1: 0x59c21032def1ada6, a3: 0xa22cdc429e5b6a30, a5: 0x9a9698ae814bf7eb, a7: 0x3cc4249529cbf57e, s0: 0x9c0ed536fe441043, s2: 0xd33638773481a484, s4: 0xc216e1e7556ca3c8, s6: 0x75dcdfb64284c104, s8: 0xc38cdde7e261dc92, x1: 0xf300949dd8226c8d}
    run: |
      c.movr sp, ->t
      c.srli t#1, 0, ->t
      c.movr t#1, ->a0
      c.movr a1, ->t
      c.srli t#1, 1, ->t
      c.movr t#1, ->a2
      c.movr a3, ->t
      c.srli t#1, 2, ->t
      c.movr t#1, ->a4
      c.movr a5, ->t
      c.srli t#1, 3, ->t
      c.movr t#1, ->a6
      c.movr a7, ->t
      c.srli t#1, 4, ->t
      c.movr t#1, ->ra
      c.movr s0, ->t
      c.srli t#1, 5, ->t
      c.movr t#1, ->s1
      c.movr s2, ->t
      c.srli t#1, 6, ->t
      c.movr t#1, ->s3
      c.movr s4, ->t
      c.srli t#1, 7, ->t
      c.movr t#1, ->s5
      c.movr s6, ->t
      c.srli t#1, 8, ->t
      c.movr t#1, ->s7
      c.movr s8, ->t
      c.srli t#1, 9, ->t
      c.movr t#1, ->x0
      c.movr x1, ->t
      c.srli t#1, 10, ->t
      c.movr t#1, ->x2
    expect: {a0: 0x175bfce47139c4a1, a2: 0x2ce108196f78d6d3, a4: 0x288b3710a796da8c, a6: 0x1352d315d0297efd, ra: 0x3cc4249529cbf57, s1: 0x4e076a9b7f22082, s3: 0x34cd8e1dcd20692, s5: 0x1842dc3ceaad947, s7: 0x75dcdfb64284c1, x0: 0x61c66ef3f130ee, x2: 0x3cc0252776089b, t: [0x3cc0252776089b, 0xf300949dd8226c8d, 0x61c66ef3f130ee, 0xc38cdde7e261dc92]}
  - name: turns 11 to 21
    given: {sp: 0xc47875d309a01c94, a1: 0xcd9c86d9d138b2e6, a3: 0x4d32a16cdf7a5074, a5: 0x99b99165d5459cb1, a7: 0x803e69e37f5ec115, s0: 0xebec470c33ea6779, s2: 0x8ac2251673ccd72d, s4: 0x5cca14319da6a6f3, s6: 0xd9146058d1a9270d, s8: 0x8772874b6f27797f, x1: 0x420bbc096cfa32dc}
    run: |
      c.movr sp, ->t
      c.srli t#1, 11, ->t
      c.movr t#1, ->a0
      c.movr a1, ->t
      c.srli t#1, 12, ->t
      c.movr t#1, ->a2
      c.movr a3, ->t
      c.srli t#1, 13, ->t
      c.movr t#1, ->a4
      c.movr a5, ->t
      c.srli t#1, 14, ->t
      c.movr t#1, ->a6
      c.movr a7, ->t
      c.srli t#1, 15, ->t
      c.movr t#1, ->ra
      c.movr s0, ->t
      c.srli t#1, 16, ->t
      c.movr t#1, ->s1
      c.movr s2, ->t
      c.srli t#1, 17, ->t
      c.movr t#1, ->s3
      c.movr s4, ->t
      c.srli t#1, 18, ->t
      c.movr t#1, ->s5
      c.movr s6, ->t
      c.srli t#1, 19, ->t
      c.movr t#1, ->s7
      c.movr s8, ->t
      c.srli t#1, 20, ->t
      c.movr t#1, ->x0
      c.movr x1, ->t
      c.srli t#1, 21, ->t
      c.movr t#1, ->x2
    expect: {a0: 0x188f0eba613403, a2: 0xcd9c86d9d138b, a4: 0x269950b66fbd2, a6: 0x266e645975516, ra: 0x1007cd3c6febd, s1: 0xebec470c33ea, s3: 0x4561128b39e6, s5: 0x1732850c6769, s7: 0x1b228c0b1a35, x0: 0x8772874b6f2, x2: 0x2105de04b67, t: [0x2105de04b67, 0x420bbc096cfa32dc, 0x8772874b6f2, 0x8772874b6f27797f]}
  - name: turns 22 to 31
    given: {sp: 0xc30397eb23eee2d2, a1: 0x9f65aff20da12552, a3: 0xd0f8de19b72f8f48, a5: 0x5900a16ae950c7d6, a7: 0x888df35dc513f727, s0: 0x71a50f5bcc7b9d16, s2: 0x9d211116ad70f536, s4: 0xeec369e7b7cfb61d, s6: 0xffe03b17b952a321, s8: 0xc33234880d1d359e}
    run: |
      c.movr sp, ->t
      c.srli t#1, 22, ->t
      c.movr t#1, ->a0
      c.movr a1, ->t
      c.srli t#1, 23, ->t
      c.movr t#1, ->a2
      c.movr a3, ->t
      c.srli t#1, 24, ->t
      c.movr t#1, ->a4
      c.movr a5, ->t
      c.srli t#1, 25, ->t
      c.movr t#1, ->a6
      c.movr a7, ->t
      c.srli t#1, 26, ->t
      c.movr t#1, ->ra
      c.movr s0, ->t
      c.srli t#1, 27, ->t
      c.movr t#1, ->s1
      c.movr s2, ->t
      c.srli t#1, 28, ->t
      c.movr t#1, ->s3
      c.movr s4, ->t
      c.srli t#1, 29, ->t
      c.movr t#1, ->s5
      c.movr s6, ->t
      c.srli t#1, 30, ->t
      c.movr t#1, ->s7
      c.movr s8, ->t
      c.srli t#1, 31, ->t
      c.movr t#1, ->x0
    expect: {a0: 0x30c0e5fac8f, a2: 0x13ecb5fe41b, a4: 0xd0f8de19b7, a6: 0x2c8050b574, ra: 0x22237cd771, s1: 0xe34a1eb79, s3: 0x9d211116a, s5: 0x7761b4f3d, s7: 0x3ff80ec5e, x0: 0x186646910, t: [0x186646910, 0xc33234880d1d359e, 0x3ff80ec5e, 0xffe03b17b952a321]}
