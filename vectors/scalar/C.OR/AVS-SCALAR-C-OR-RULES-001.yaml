id: AVS-SCALAR-C-OR-RULES-001
summary: "C.OR: bystanders, every code, threefold aliasing"
instruction: C.OR
origin: avs fill, with the model's results
run: c.or a0, a1, ->t
expect: {t: [0x57d7bf7bffbddfdb]}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4796bf7abfa88ac1, a1: 0x55450c7174b5d71a}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [0x57d7bf7bffbddfdb, 24, 25, 26]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x15e91cfbc4ddf237, GLOBAL_PTR: 0x822d646d84216a6b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x13debb675c14e907, ETEMP_ACR0: 0x58c8e081b15f7f7d, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  run: c.or sp, s2, ->t; c.movr t#1, ->a0
  cases:
  - name: turn 24
    given: {t: [0x28907dbd8ac1ebd0], u: [28, 0x144e1ac4821758fb]}
    run: c.or t#1, u#2, ->t
    expect: {t: [0x3cde7ffd8ad7fbfb, 0x28907dbd8ac1ebd0]}
  - name: turn 25
    given: {t: [24, 0x34c1718a975a8df], u: [28, 29, 0x59c69ae1ad4bbb26]}
    run: c.or t#2, u#3, ->t
    expect: {t: [0x5bce9ff9ad7fbbff, 24, 0x34c1718a975a8df]}
  - name: turn 26
    given: {t: [24, 25, 0xe300cb3d5df354e7], u: [28, 29, 30, 0xb45b03dac37f654c]}
    run: c.or t#3, u#4, ->t
    expect: {t: [0xf75bcbffdfff75ef, 24, 25, 0xe300cb3d5df354e7]}
  - name: turn 27
    given: {t: [0x6fcf785ab40add97, 25, 26, 0xa39d0b4d75bc3c49]}
    run: c.or t#4, t#1, ->t
    expect: {t: [0xefdf7b5ff5befddf, 0x6fcf785ab40add97, 25, 26]}
  - name: turn 28
    given: {t: [24, 0x6a34071d33c9f3c9], u: [0x83ecb9d194e31379]}
    run: c.or u#1, t#2, ->t
    expect: {t: [0xebfcbfddb7ebf3f9, 24, 0x6a34071d33c9f3c9]}
  - name: turn 29
    given: {t: [24, 25, 0xca7fa5fc2804f159], u: [28, 0xae2db348b7d566a]}
    run: c.or u#2, t#3, ->t
    expect: {t: [0xcafffffcab7df77b, 24, 25, 0xca7fa5fc2804f159]}
  - name: turn 30
    given: {t: [24, 25, 26, 0xcc243236959038a0], u: [28, 29, 0xb518fb3f427d627e]}
    run: c.or u#3, t#4, ->t
    expect: {t: [0xfd3cfb3fd7fd7afe, 24, 25, 26]}
  - name: turn 31
    given: {u: [0x7d9d905ce828af43, 29, 30, 0xca068814e8663d1d]}
    run: c.or u#4, u#1, ->t
    expect: {t: [0xff9f985ce86ebf5f]}
  - name: turns 0
    given: {sp: 0x6c4aba68574e2a21, s2: 0xa29ebd42ae873fae}
    expect: {a0: 0xeedebf6affcf3faf, t: [0xeedebf6affcf3faf]}
  - name: turns 1 to 2
    given: {a0: 0xeb26ddf836e47484, a1: 0xec00ac0e39f3a2a4, s3: 0xa4ebffe801e26b64, s4: 0xc2991a5e7b62e0bf}
    run: c.or a0, s3, ->t; c.movr t#1, ->sp; c.or a1, s4, ->t; c.movr t#1, ->a2
    expect: {sp: 0xefeffff837e67fe4, a2: 0xee99be5e7bf3e2bf, t: [0xee99be5e7bf3e2bf, 0xefeffff837e67fe4]}
  - name: turns 3 to 6
    given: {a2: 0x7852cd058b30d136, a3: 0x7ae47a4180411e38, a4: 0x4725371380c0f51f, a5: 0xd323965798757d2e, s5: 0x4174e566f6aab1db, s6: 0xccaef01755156cbe, s7: 0x36deba8e53d5c4d, s8: 0x89e41d23f766d343}
    run: c.or a2, s5, ->t; c.movr t#1, ->sp; c.or a3, s6, ->t; c.movr t#1, ->a0; c.or a4, s7, ->t; c.movr t#1, ->a1; c.or a5, s8, ->t; c.movr t#1, ->a6
    expect: {sp: 0x7976ed67ffbaf1ff, a0: 0xfeeefa57d5557ebe, a1: 0x476dffbbe5fdfd5f, a6: 0xdbe79f77ff77ff6f, t: [0xdbe79f77ff77ff6f, 0x476dffbbe5fdfd5f, 0xfeeefa57d5557ebe, 0x7976ed67ffbaf1ff]}
  - name: turns 7 to 10
    given: {a6: 0xec83b15830c55d3a, a7: 0xe364a4617669d7f8, ra: 0x10d9db3007ed69c4, s0: 0xc9fc8cd7de5c735c, x0: 0x878c52106c263228, x1: 0xbfa89696db4c6ec2, x2: 0x6332b6ca1bf35b8a, x3: 0xe7f23c0fdb6b30e8}
    run: c.or a6, x0, ->t; c.movr t#1, ->sp; c.or a7, x1, ->t; c.movr t#1, ->a0; c.or ra, x2, ->t; c.movr t#1, ->a1; c.or s0, x3, ->t; c.movr t#1, ->a2
    expect: {sp: 0xef8ff3587ce77f3a, a0: 0xffecb6f7ff6dfffa, a1: 0x73fbfffa1fff7bce, a2: 0xeffebcdfdf7f73fc, t: [0xeffebcdfdf7f73fc, 0x73fbfffa1fff7bce, 0xffecb6f7ff6dfffa, 0xef8ff3587ce77f3a]}
  - name: turns 11
    given: {sp: 0x1735b0cc29b11db7, s1: 0x6c123bf02068e8e4}
    run: c.or s1, sp, ->t; c.movr t#1, ->a0
    expect: {a0: 0x7f37bbfc29f9fdf7, t: [0x7f37bbfc29f9fdf7]}
  - name: turns 12 to 13
    given: {a0: 0x414ad03341b244a5, a1: 0xca2ddf084391ed23, s2: 0x30250a5e5e535a4b, s3: 0x76e8676a0e883b29}
    run: c.or s2, a0, ->t; c.movr t#1, ->sp; c.or s3, a1, ->t; c.movr t#1, ->a2
    expect: {sp: 0x716fda7f5ff35eef, a2: 0xfeedff6a4f99ff2b, t: [0xfeedff6a4f99ff2b, 0x716fda7f5ff35eef]}
  - name: turns 14 to 17
    given: {a2: 0xdca3f8af212ec896, a3: 0x210c4db13619cd2b, a4: 0x1815d2c16876dc51, a5: 0x7c9290d92e224e85, s4: 0x2f777507debc9531, s5: 0x8b47b5d75e8dd6a6, s6: 0xa0004d7e577aaee3, s7: 0xa07047848912108c}
    run: c.or s4, a2, ->t; c.movr t#1, ->sp; c.or s5, a3, ->t; c.movr t#1, ->a0; c.or s6, a4, ->t; c.movr t#1, ->a1; c.or s7, a5, ->t; c.movr t#1, ->a6
    expect: {sp: 0xfff7fdafffbeddb7, a0: 0xab4ffdf77e9ddfaf, a1: 0xb815dfff7f7efef3, a6: 0xfcf2d7ddaf325e8d, t: [0xfcf2d7ddaf325e8d, 0xb815dfff7f7efef3, 0xab4ffdf77e9ddfaf, 0xfff7fdafffbeddb7]}
  - name: turns 18 to 22
    given: {a6: 0x67e74bd32b68d8aa, a7: 0x81be7e7b759277cb, ra: 0xf7a4fef84851f65c, s0: 0xd49b76cc13c96cd9, s1: 0x1f8762e22e23ef8b, s8: 0x33f2d4f98bc37e, x0: 0xe57ad216e8ec0d27, x1: 0x150f6663ace682d7, x2: 0x8677579fe1a3ea1f, x3: 0xa523693c04529ed4}
    run: |
      c.or s8, a6, ->t
      c.movr t#1, ->sp
      c.or x0, a7, ->t
      c.movr t#1, ->a0
      c.or x1, ra, ->t
      c.movr t#1, ->a1
      c.or x2, s0, ->t
      c.movr t#1, ->a2
      c.or x3, s1, ->t
      c.movr t#1, ->a3
    expect: {sp: 0x67f7fbd7fbebdbfe, a0: 0xe5fefe7ffdfe7fef, a1: 0xf7affefbecf7f6df, a2: 0xd6ff77dff3ebeedf, a3: 0xbfa76bfe2e73ffdf, t: [0xbfa76bfe2e73ffdf, 0xd6ff77dff3ebeedf, 0xf7affefbecf7f6df, 0xe5fefe7ffdfe7fef]}
  - name: turns 23
    given: {sp: 0x753d6876fb9930c3, s2: 0x5b8605916cd3f863}
    expect: {a0: 0x7fbf6df7ffdbf8e3, t: [0x7fbf6df7ffdbf8e3]}
