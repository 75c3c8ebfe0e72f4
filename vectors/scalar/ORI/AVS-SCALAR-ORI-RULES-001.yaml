id: AVS-SCALAR-ORI-RULES-001
summary: "ORI: bystanders, every code, threefold aliasing"
instruction: ORI
origin: avs fill, with the model's results
run: ori a0, -0x6d6, ->a1
expect: {a1: 0xfffffffffffff97e}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x90a044dc7ec6897c, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9984b5353c2fe6fe, GLOBAL_PTR: 0x97d262455f6dd5e2}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xdb37a026512d43e3, ETEMP_ACR0: 0x67427a8dfeb3db4a, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x831fddbc572d6287, a0: 0x5b5dc2b0fd2a8719, a1: 0x88799d8fd5b5e61f, a2: 0x6ac45cf64215f548, a3: 0xdaf5f54fb1105576, a4: 0xb7d19e87d7308cd7, a5: 0x83dbe707f1fb940, a6: 0xcc7ebb68111d0e6d, a7: 0xa4e2467bdc523a70, ra: 0xde38116a9e204ada, s0: 0xfb429a28f2c14f3b}
    run: |
      ori sp, 0x46e, ->s2
      ori a0, 0, ->s3
      ori a1, 1, ->s4
      ori a2, -1, ->s5
      ori a3, 0x7ff, ->s6
      ori a4, -0x800, ->s7
      ori a5, 0x391, ->s8
      ori a6, -169, ->x0
      ori a7, -0x189, ->x1
      ori ra, -0x6e8, ->x2
      ori s0, 0x7e3, ->x3
    expect: {s2: 0x831fddbc572d66ef, s3: 0x5b5dc2b0fd2a8719, s4: 0x88799d8fd5b5e61f, s5: -1, s6: 0xdaf5f54fb11057ff, s7: 0xfffffffffffffcd7, s8: 0x83dbe707f1fbbd1, x0: -129, x1: 0xfffffffffffffe77, x2: 0xfffffffffffffbda, x3: 0xfb429a28f2c14ffb}
  - name: turns 11 to 21
    given: {s1: 0x6513d8df71084105, s2: 0x20c5b9e8a279b446, s3: 0x48d572b48ff7d314, s4: 0x9c620c5e8dfcc4ea, s5: 0x11c94d1f125a9b52, s6: 0xfac62c25857af504, s7: 0xc4574e0d4860432, s8: 0xd1c2a386d3ccd3e7, x0: 0xc2d20b15367f65d8, x1: 0xdb5e0657dace25a5, x2: 0x45a98bea00ef7279}
    run: |
      ori s1, -0x122, ->sp
      ori s2, -141, ->a0
      ori s3, 201, ->a1
      ori s4, -0x2e8, ->a2
      ori s5, -0x139, ->a3
      ori s6, 0x446, ->a4
      ori s7, 0x1bd, ->a5
      ori s8, -0x4d8, ->a6
      ori x0, 0x637, ->a7
      ori x1, -0x3fa, ->ra
      ori x2, -0x56e, ->s0
    expect: {sp: -33, a0: -137, a1: 0x48d572b48ff7d3dd, a2: 0xfffffffffffffdfa, a3: -41, a4: 0xfac62c25857af546, a5: 0xc4574e0d48605bf, a6: 0xfffffffffffffbef, a7: 0xc2d20b15367f67ff, ra: 0xfffffffffffffda7, s0: 0xfffffffffffffafb}
  - name: turns 22 to 31
    given: {sp: 0x70c2d0cfd26a9884, x3: 0xf28b9dd3b0685d65, t: [0xa999f97352138c30, 0xfa5c88c89209d137, 0xf131fd344cbb6e8a, 0x617da7f60d7f8d38], u: [0xeb2cb56cd1f6ec29, 0x929aef450dc77b15, 0x9729750d5d87915, 0x6deff0ef3583d9a3]}
    run: |
      ori x3, 0x52f, ->s1
      ori sp, 0x41d, ->s2
      ori t#1, -0x2ca, ->s3
      ori t#2, -0x5d0, ->s4
      ori t#3, -0x28f, ->s5
      ori t#4, 0x4f4, ->s6
      ori u#1, 0x145, ->s7
      ori u#2, 0x50a, ->s8
      ori u#3, 0x446, ->x0
      ori u#4, -0x2ad, ->x1
    expect: {s1: 0xf28b9dd3b0685d6f, s2: 0x70c2d0cfd26a9c9d, s3: 0xfffffffffffffd36, s4: 0xfffffffffffffb37, s5: -5, s6: 0x617da7f60d7f8dfc, s7: 0xeb2cb56cd1f6ed6d, s8: 0x929aef450dc77f1f, x0: 0x9729750d5d87d57, x1: 0xfffffffffffffdf3}
