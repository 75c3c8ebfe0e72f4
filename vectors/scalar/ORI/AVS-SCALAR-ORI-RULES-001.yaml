id: AVS-SCALAR-ORI-RULES-001
summary: "ORI: bystanders, every code"
instruction: ORI
origin: avs fill, with the model's results
run: ori a0, -0x6d6, ->a1
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x90a044dc7ec6897c, a1: -91}
  expect: {a1: 0xfffffffffffff97e}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9984b5353c2fe6fe, GLOBAL_PTR: 0x97d262455f6dd5e2}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xdb37a026512d43e3, ETEMP_ACR0: 0x67427a8dfeb3db4a, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x5b5dc2b0fd2a8719, a0: 0x88799d8fd5b5e61f, a1: 0x6ac45cf64215f548, a2: 0xdaf5f54fb1105576, a3: 0xb7d19e87d7308cd7, a4: 0x83dbe707f1fb940, a5: 0xcc7ebb68111d0e6d, a6: 0xa4e2467bdc523a70, a7: 0xde38116a9e204ada, ra: 0xfb429a28f2c14f3b, s0: 0x6513d8df71084105}
    run: |
      ori zero, 0x46e, ->s1
      ori sp, 0, ->s2
      ori a0, 1, ->s3
      ori a1, -1, ->s4
      ori a2, 0x7ff, ->s5
      ori a3, -0x800, ->s6
      ori a4, 0x391, ->s7
      ori a5, -169, ->s8
      ori a6, -0x189, ->x0
      ori a7, -0x6e8, ->x1
      ori ra, 0x7e3, ->x2
      ori s0, -0x122, ->x3
    expect: {s1: 0x46e, s2: 0x5b5dc2b0fd2a8719, s3: 0x88799d8fd5b5e61f, s4: -1, s5: 0xdaf5f54fb11057ff, s6: 0xfffffffffffffcd7, s7: 0x83dbe707f1fbbd1, s8: -129, x0: 0xfffffffffffffe77, x1: 0xfffffffffffffbda, x2: 0xfb429a28f2c14ffb, x3: -33}
  - name: turns 12 to 23
    given: {s1: 0x20c5b9e8a279b446, s2: 0x48d572b48ff7d314, s3: 0x9c620c5e8dfcc4ea, s4: 0x11c94d1f125a9b52, s5: 0xfac62c25857af504, s6: 0xc4574e0d4860432, s7: 0xd1c2a386d3ccd3e7, s8: 0xc2d20b15367f65d8, x0: 0xdb5e0657dace25a5, x1: 0x45a98bea00ef7279, x2: 0xf28b9dd3b0685d65, x3: 0x70c2d0cfd26a9884}
    run: |
      ori s1, -141, ->zero
      ori s2, 201, ->sp
      ori s3, -0x2e8, ->a0
      ori s4, -0x139, ->a1
      ori s5, 0x446, ->a2
      ori s6, 0x1bd, ->a3
      ori s7, -0x4d8, ->a4
      ori s8, 0x637, ->a5
      ori x0, -0x3fa, ->a6
      ori x1, -0x56e, ->a7
      ori x2, 0x52f, ->ra
      ori x3, 0x41d, ->s0
    expect: {sp: 0x48d572b48ff7d3dd, a0: 0xfffffffffffffdfa, a1: -41, a2: 0xfac62c25857af546, a3: 0xc4574e0d48605bf, a4: 0xfffffffffffffbef, a5: 0xc2d20b15367f67ff, a6: 0xfffffffffffffda7, a7: 0xfffffffffffffafb, ra: 0xf28b9dd3b0685d6f, s0: 0x70c2d0cfd26a9c9d}
  - name: turns 24 to 31
    given: {t: [0xa999f97352138c30, 0xfa5c88c89209d137, 0xf131fd344cbb6e8a, 0x617da7f60d7f8d38], u: [0xeb2cb56cd1f6ec29, 0x929aef450dc77b15, 0x9729750d5d87915, 0x6deff0ef3583d9a3]}
    run: |
      ori t#1, -0x2ca, ->s1
      ori t#2, -0x5d0, ->s2
      ori t#3, -0x28f, ->s3
      ori t#4, 0x4f4, ->s4
      ori u#1, 0x145, ->s5
      ori u#2, 0x50a, ->s6
      ori u#3, 0x446, ->s7
      ori u#4, -0x2ad, ->s8
    expect: {s1: 0xfffffffffffffd36, s2: 0xfffffffffffffb37, s3: -5, s4: 0x617da7f60d7f8dfc, s5: 0xeb2cb56cd1f6ed6d, s6: 0x929aef450dc77f1f, s7: 0x9729750d5d87d57, s8: 0xfffffffffffffdf3}
