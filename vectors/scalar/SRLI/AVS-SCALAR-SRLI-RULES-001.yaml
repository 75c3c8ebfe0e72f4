id: AVS-SCALAR-SRLI-RULES-001
summary: "SRLI: bystanders, every code"
instruction: SRLI
origin: avs fill, with the model's results
run: srli a0, 13, ->a1
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x6f54cd4c30993066, a1: -91}
  expect: {a1: 0x37aa66a6184c9}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc93ae6e8a440d971, GLOBAL_PTR: 0x625476091d7f36f2}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe9b7700c6a88e7a2, ETEMP_ACR0: 0x961cb91655d83c9f, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x16e9c8e6ee8a10ce, a0: 0xa9da21ac5341d99e, a1: 0xff98c5cb63448979, a2: 0x3bbe09cf78b6cad0, a3: 0xf8b14df606b2c1e9, a4: 0x3e03634ee768f059, a5: 0xa9ad9a4710f2ed54, a6: 0x141f7057099acb63, a7: 0x45f6fd3134eb48ae, ra: 0x6daa2590095aa32a, s0: 0xdf96636ec153f7c9}
    run: |
      srli zero, 1, ->s1
      srli sp, 4, ->s2
      srli a0, 7, ->s3
      srli a1, 10, ->s4
      srli a2, 13, ->s5
      srli a3, 16, ->s6
      srli a4, 19, ->s7
      srli a5, 22, ->s8
      srli a6, 25, ->x0
      srli a7, 28, ->x1
      srli ra, 31, ->x2
      srli s0, 34, ->x3
    expect: {s2: 0x16e9c8e6ee8a10c, s3: 0x153b44358a683b3, s4: 0x3fe63172d8d122, s5: 0x1ddf04e7bc5b6, s6: 0xf8b14df606b2, s7: 0x7c06c69dced, s8: 0x2a6b6691c43, x0: 0xa0fb82b84, x1: 0x45f6fd313, x2: 0xdb544b20, x3: 0x37e598db}
  - name: turns 12 to 23
    given: {s1: 0xedab08912b398398, s2: 0xa2779f6388138af1, s3: 0x99c3a1c7dbecb34f, s4: 0x56d898bab4dc94f1, s5: 0x8cd240dcb1d13fe1, s6: 0xf2de58194468308a, s7: 0x94c8ab6e4dcd9a12, s8: 0xfa014999404ceba7, x0: 0xa09cb2d74c1455bb, x1: 0x3afaa4c02d15a531, x2: 0x8040693f2d0e46b6, x3: 0x1bbd8bb5565bf6e6}
    run: |
      srli s1, 37, ->zero
      srli s2, 40, ->sp
      srli s3, 43, ->a0
      srli s4, 46, ->a1
      srli s5, 49, ->a2
      srli s6, 52, ->a3
      srli s7, 55, ->a4
      srli s8, 58, ->a5
      srli x0, 61, ->a6
      srli x1, 0, ->a7
      srli x2, 3, ->ra
      srli x3, 6, ->s0
    expect: {sp: 0xa2779f, a0: 0x133874, a1: 0x15b62, a2: 0x4669, a3: 0xf2d, a4: 0x129, a5: 62, a6: 5, a7: 0x3afaa4c02d15a531, ra: 0x10080d27e5a1c8d6, s0: 0x6ef62ed5596fdb}
  - name: turns 24 to 35
    given: {a6: 0x8a0c1074dfc4cba7, a7: 0xbca912cb5265207d, ra: 0x33ee8d25d0c2d582, s0: 0x4f0564bc77fac5ab, t: [0x2e1016ffd44d3039, 0xec7ef3f47bf45d02, 0xad298ac62f9c0c05, 0x9ed7524412d34bd], u: [0xe8a89ffee3a3c950, 0x5c273bea107c7c07, 0x6deb3f3c147df3ad, 0x8b18c02e1a6d67d0]}
    run: |
      srli t#1, 9, ->s1
      srli t#2, 12, ->s2
      srli t#3, 15, ->s3
      srli t#4, 18, ->s4
      srli u#1, 21, ->s5
      srli u#2, 24, ->s6
      srli u#3, 27, ->s7
      srli u#4, 30, ->s8
      srli a6, 33, ->x0
      srli a7, 36, ->x1
      srli ra, 39, ->x2
      srli s0, 42, ->x3
    expect: {s1: 0x17080b7fea2698, s2: 0xec7ef3f47bf45, s3: 0x15a53158c5f38, s4: 0x27b5d49104b, s5: 0x74544fff71d, s6: 0x5c273bea10, s7: 0xdbd67e782, s8: 0x22c6300b8, x0: 0x4506083a, x1: 0xbca912c, x2: 0x67dd1a, x3: 0x13c159}
  - name: turns 36 to 47
    given: {s1: 0x72d28711eb40aa2, s2: 0xf89e229a52345a38, s3: 0xa79fb097c7420406, s4: 0x82a998cfe265a769, s5: 0x6488b53c51347e34, s6: 0xac69c663c82bb38d, s7: 0x261934259bd426a3, s8: 0xf4eec0d64a429861, x0: 0x23aee9dfa3e5b4d, x1: 0xed4f27b43d68f574, x2: 0xaa57db34fff8776b, x3: 0xe0f56d6374abaa89}
    run: |
      srli s1, 45, ->zero
      srli s2, 48, ->sp
      srli s3, 51, ->a0
      srli s4, 54, ->a1
      srli s5, 57, ->a2
      srli s6, 60, ->a3
      srli s7, 63, ->a4
      srli s8, 2, ->a5
      srli x0, 5, ->a6
      srli x1, 8, ->a7
      srli x2, 11, ->ra
      srli x3, 14, ->s0
    expect: {sp: 0xf89e, a0: 0x14f3, a1: 0x20a, a2: 50, a3: 10, a5: 0x3d3bb0359290a618, a6: 0x11d774efd1f2da, a7: 0xed4f27b43d68f5, ra: 0x154afb669fff0e, s0: 0x383d5b58dd2ae}
  - name: turns 48 to 60
    given: {sp: 0xa8e96df0eb4ee033, a0: 0x9d918975bd1e0c67, a1: 0x1c45b01f6cf1735c, a2: 0x1deaad8909cd2b59, a3: 0x972a1f7eaa56c40d, a4: 0x4c05119e3a6b4047, a5: 0xae5d16bf1be2ebcd, t: [0x84140251c0bfc464, 0x594e329d103694ec, 0xc98e062d5a2cb2d5, 0xa3b90c3f4507fea0], u: [0x7e36eb6b49d3ab91]}
    run: |
      srli zero, 17, ->s1
      srli sp, 20, ->s2
      srli a0, 23, ->s3
      srli a1, 26, ->s4
      srli a2, 29, ->s5
      srli a3, 32, ->s6
      srli a4, 35, ->s7
      srli a5, 38, ->s8
      srli t#1, 41, ->x0
      srli t#2, 44, ->x1
      srli t#3, 47, ->x2
      srli t#4, 50, ->x3
      srli u#1, 53, ->zero
    expect: {s2: 0xa8e96df0eb4, s3: 0x13b2312eb7a, s4: 0x7116c07db, s5: 0xef556c48, s6: 0x972a1f7e, s7: 0x980a233, s8: 0x2b9745a, x0: 0x420a01, x1: 0x594e3, x2: 0x1931c, x3: 0x28ee}
  - name: turns 61 to 63
    given: {u: [28, 0x31551e3d594d7c58, 0x26f402317ff65b8, 0xc35dbf31d289012a]}
    run: srli u#2, 56, ->sp; srli u#3, 59, ->a0; srli u#4, 62, ->a1
    expect: {sp: 49, a1: 3}
