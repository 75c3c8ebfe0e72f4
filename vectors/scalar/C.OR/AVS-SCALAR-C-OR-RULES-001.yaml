id: AVS-SCALAR-C-OR-RULES-001
summary: "C.OR: bystanders, every code"
instruction: C.OR
origin: avs fill, with the model's results
run: c.or a0, a1, ->t
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4796bf7abfa88ac1, a1: 0x55450c7174b5d71a}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [0x57d7bf7bffbddfdb, 24, 25, 26]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x15e91cfbc4ddf237, GLOBAL_PTR: 0x822d646d84216a6b}}
    expect: {t: [0x57d7bf7bffbddfdb]}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x13debb675c14e907, ETEMP_ACR0: 0x58c8e081b15f7f7d, EBARG_TPC_ACR0: 0}}
    expect: {t: [0x57d7bf7bffbddfdb]}
- rule: Each code of each field means what it should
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
    given: {s1: 0xa29ebd42ae873fae}
    run: c.or zero, s1, ->t; c.movr t#1, ->sp
    expect: {sp: 0xa29ebd42ae873fae, t: [0xa29ebd42ae873fae]}
  - name: turns 1
    given: {sp: 0xeb26ddf836e47484, s2: 0xa4ebffe801e26b64}
    run: c.or sp, s2, ->t; c.movr t#1, ->a0
    expect: {a0: 0xefeffff837e67fe4, t: [0xefeffff837e67fe4]}
  - name: turns 2 to 3
    given: {a0: 0xec00ac0e39f3a2a4, a1: 0x7852cd058b30d136, s3: 0xc2991a5e7b62e0bf, s4: 0x4174e566f6aab1db}
    run: c.or a0, s3, ->t; c.movr t#1, ->sp; c.or a1, s4, ->t; c.movr t#1, ->a2
    expect: {sp: 0xee99be5e7bf3e2bf, a2: 0x7976ed67ffbaf1ff, t: [0x7976ed67ffbaf1ff, 0xee99be5e7bf3e2bf]}
  - name: turns 4 to 7
    given: {a2: 0x7ae47a4180411e38, a3: 0x4725371380c0f51f, a4: 0xd323965798757d2e, a5: 0xec83b15830c55d3a, s5: 0xccaef01755156cbe, s6: 0x36deba8e53d5c4d, s7: 0x89e41d23f766d343, s8: 0x878c52106c263228}
    run: |
      c.or a2, s5, ->t
      c.movr t#1, ->sp
      c.or a3, s6, ->t
      c.movr t#1, ->a0
      c.or a4, s7, ->t
      c.movr t#1, ->a1
      c.or a5, s8, ->t
      c.movr t#1, ->a6
    expect: {sp: 0xfeeefa57d5557ebe, a0: 0x476dffbbe5fdfd5f, a1: 0xdbe79f77ff77ff6f, a6: 0xef8ff3587ce77f3a, t: [0xef8ff3587ce77f3a, 0xdbe79f77ff77ff6f, 0x476dffbbe5fdfd5f, 0xfeeefa57d5557ebe]}
  - name: turns 8 to 12
    given: {a6: 0xe364a4617669d7f8, a7: 0x10d9db3007ed69c4, ra: 0xc9fc8cd7de5c735c, s0: 0x6c123bf02068e8e4, s1: 0x30250a5e5e535a4b, x0: 0xbfa89696db4c6ec2, x1: 0x6332b6ca1bf35b8a, x2: 0xe7f23c0fdb6b30e8, x3: 0x1735b0cc29b11db7}
    run: |
      c.or a6, x0, ->t
      c.movr t#1, ->sp
      c.or a7, x1, ->t
      c.movr t#1, ->a0
      c.or ra, x2, ->t
      c.movr t#1, ->a1
      c.or s0, x3, ->t
      c.movr t#1, ->a2
      c.or s1, zero, ->t
      c.movr t#1, ->a3
    expect: {sp: 0xffecb6f7ff6dfffa, a0: 0x73fbfffa1fff7bce, a1: 0xeffebcdfdf7f73fc, a2: 0x7f37bbfc29f9fdf7, a3: 0x30250a5e5e535a4b, t: [0x30250a5e5e535a4b, 0x7f37bbfc29f9fdf7, 0xeffebcdfdf7f73fc, 0x73fbfffa1fff7bce]}
  - name: turns 13
    given: {sp: 0xca2ddf084391ed23, s2: 0x76e8676a0e883b29}
    run: c.or s2, sp, ->t; c.movr t#1, ->a0
    expect: {a0: 0xfeedff6a4f99ff2b, t: [0xfeedff6a4f99ff2b]}
  - name: turns 14 to 15
    given: {a0: 0xdca3f8af212ec896, a1: 0x210c4db13619cd2b, s3: 0x2f777507debc9531, s4: 0x8b47b5d75e8dd6a6}
    run: c.or s3, a0, ->t; c.movr t#1, ->sp; c.or s4, a1, ->t; c.movr t#1, ->a2
    expect: {sp: 0xfff7fdafffbeddb7, a2: 0xab4ffdf77e9ddfaf, t: [0xab4ffdf77e9ddfaf, 0xfff7fdafffbeddb7]}
  - name: turns 16 to 19
    given: {a2: 0x1815d2c16876dc51, a3: 0x7c9290d92e224e85, a4: 0x67e74bd32b68d8aa, a5: 0x81be7e7b759277cb, s5: 0xa0004d7e577aaee3, s6: 0xa07047848912108c, s7: 0x33f2d4f98bc37e, s8: 0xe57ad216e8ec0d27}
    run: |
      c.or s5, a2, ->t
      c.movr t#1, ->sp
      c.or s6, a3, ->t
      c.movr t#1, ->a0
      c.or s7, a4, ->t
      c.movr t#1, ->a1
      c.or s8, a5, ->t
      c.movr t#1, ->a6
    expect: {sp: 0xb815dfff7f7efef3, a0: 0xfcf2d7ddaf325e8d, a1: 0x67f7fbd7fbebdbfe, a6: 0xe5fefe7ffdfe7fef, t: [0xe5fefe7ffdfe7fef, 0x67f7fbd7fbebdbfe, 0xfcf2d7ddaf325e8d, 0xb815dfff7f7efef3]}
  - name: turns 20 to 23
    given: {a6: 0xf7a4fef84851f65c, a7: 0xd49b76cc13c96cd9, ra: 0x1f8762e22e23ef8b, s0: 0x5b8605916cd3f863, x0: 0x150f6663ace682d7, x1: 0x8677579fe1a3ea1f, x2: 0xa523693c04529ed4, x3: 0x753d6876fb9930c3}
    run: |
      c.or x0, a6, ->t
      c.movr t#1, ->sp
      c.or x1, a7, ->t
      c.movr t#1, ->a0
      c.or x2, ra, ->t
      c.movr t#1, ->a1
      c.or x3, s0, ->t
      c.movr t#1, ->a2
    expect: {sp: 0xf7affefbecf7f6df, a0: 0xd6ff77dff3ebeedf, a1: 0xbfa76bfe2e73ffdf, a2: 0x7fbf6df7ffdbf8e3, t: [0x7fbf6df7ffdbf8e3, 0xbfa76bfe2e73ffdf, 0xd6ff77dff3ebeedf, 0xf7affefbecf7f6df]}
