id: AVS-SCALAR-XORI-RULES-001
summary: "XORI: bystanders, every code, threefold aliasing"
instruction: XORI
origin: avs fill, with the model's results
run: xori a0, 0x46f, ->a1
expect: {a1: 0xecab43b0af45d23b}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xecab43b0af45d654, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x26d6c367c49a8755, GLOBAL_PTR: 0x1ee8e561440ecb61}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf22d55d39ac44d86, ETEMP_ACR0: 0x8a54fba7bd4f9756, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xcea009b9a759fd97, a0: 0xeec6a6b064a040b, a1: 0xa33eafdd60fe19d9, a2: 0xdb29723962ab2beb, a3: 0xe0eda376727403cd, a4: 0x7639fd852d121675, a5: 0x9625ef5282b1b57a, a6: 0xd0d13acf98d1c969, a7: 0xb65af90b2952215e, ra: 0x843ab991bc4f2c19, s0: 0x2a6c40f8ef92bb15}
    run: |
      xori sp, 0x3a2, ->s2
      xori a0, 0, ->s3
      xori a1, 1, ->s4
      xori a2, -1, ->s5
      xori a3, 0x7ff, ->s6
      xori a4, -0x800, ->s7
      xori a5, -0x7a9, ->s8
      xori a6, -0x5b4, ->x0
      xori a7, -0x3d6, ->x1
      xori ra, 0x516, ->x2
      xori s0, -0x270, ->x3
    expect: {s2: 0xcea009b9a759fe35, s3: 0xeec6a6b064a040b, s4: 0xa33eafdd60fe19d8, s5: 0x24d68dc69d54d414, s6: 0xe0eda37672740432, s7: 0x89c6027ad2edee75, s8: 0x69da10ad7d4e4d2d, x0: 0x2f2ec530672e3325, x1: 0x49a506f4d6addd74, x2: 0x843ab991bc4f290f, x3: 0xd593bf07106d4685}
  - name: turns 11 to 21
    given: {s1: 0x271255698513d792, s2: 0xa964a440672f9781, s3: 0x1c53d55a7f027c8a, s4: 0xfa9ef2626937cd28, s5: 0x1c425462c9afa010, s6: 0xf4ebd4b75574eb30, s7: 0x98e4be1962129141, s8: 0xcac033d9b3f50061, x0: 0x8840907042ebe0b9, x1: 0xaed1872a6bfddd12, x2: 0xc5f2d0c67f257eb3}
    run: |
      xori s1, -0x12c, ->sp
      xori s2, 0x6de, ->a0
      xori s3, 0x40f, ->a1
      xori s4, 0x330, ->a2
      xori s5, 0x31d, ->a3
      xori s6, 0x12f, ->a4
      xori s7, -0x665, ->a5
      xori s8, 0x6e3, ->a6
      xori x0, 0x35a, ->a7
      xori x1, -0x330, ->ra
      xori x2, -0x3e5, ->s0
    expect: {sp: 0xd8edaa967aec2946, a0: 0xa964a440672f915f, a1: 0x1c53d55a7f027885, a2: 0xfa9ef2626937ce18, a3: 0x1c425462c9afa30d, a4: 0xf4ebd4b75574ea1f, a5: 0x671b41e69ded68da, a6: 0xcac033d9b3f50682, a7: 0x8840907042ebe3e3, ra: 0x512e78d5940221c2, s0: 0x3a0d2f3980da82a8}
  - name: turns 22 to 31
    given: {sp: 0xf3260dd183d493f, x3: 0xcad49eda773f4940, t: [0xfe9555e7979b4572, 0x43fe26f454cc937c, 0x9c061aa350a5e429, 0x50ed66084aa90700], u: [0xc57994fa18aaab7e, 0x42e81ba7d12e7b87, 0xac2c9e7d45636bef, 0x883f8c02831d5fa6]}
    run: |
      xori x3, 0x576, ->s1
      xori sp, 0x7f0, ->s2
      xori t#1, 0x2fd, ->s3
      xori t#2, -0x768, ->s4
      xori t#3, -0x241, ->s5
      xori t#4, -0x1be, ->s6
      xori u#1, 0x3cc, ->s7
      xori u#2, -0x269, ->s8
      xori u#3, 0x1f2, ->x0
      xori u#4, -0x77d, ->x1
    expect: {s1: 0xcad49eda773f4c36, s2: 0xf3260dd183d4ecf, s3: 0xfe9555e7979b478f, s4: 0xbc01d90bab336be4, s5: 0x63f9e55caf5a1996, s6: 0xaf1299f7b556f942, s7: 0xc57994fa18aaa8b2, s8: 0xbd17e4582ed18610, x0: 0xac2c9e7d45636a1d, x1: 0x77c073fd7ce2a725}
