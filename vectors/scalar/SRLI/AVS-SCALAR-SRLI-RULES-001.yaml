id: AVS-SCALAR-SRLI-RULES-001
summary: "SRLI: bystanders, every code, threefold aliasing"
instruction: SRLI
origin: avs fill, with the model's results
run: srli a0, 13, ->a1
expect: {a1: 0x37aa66a6184c9}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x6f54cd4c30993066, a1: -91}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc93ae6e8a440d971, GLOBAL_PTR: 0x625476091d7f36f2}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe9b7700c6a88e7a2, ETEMP_ACR0: 0x961cb91655d83c9f, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xaf113575bdb70399, a0: 0x16e9c8e6ee8a10ce, a1: 0xa9da21ac5341d99e, a2: 0xff98c5cb63448979, a3: 0x3bbe09cf78b6cad0, a4: 0xf8b14df606b2c1e9, a5: 0x3e03634ee768f059, a6: 0xa9ad9a4710f2ed54, a7: 0x141f7057099acb63, ra: 0x45f6fd3134eb48ae, s0: 0x6daa2590095aa32a}
    run: |
      srli sp, 1, ->s2
      srli a0, 4, ->s3
      srli a1, 7, ->s4
      srli a2, 10, ->s5
      srli a3, 13, ->s6
      srli a4, 16, ->s7
      srli a5, 19, ->s8
      srli a6, 22, ->x0
      srli a7, 25, ->x1
      srli ra, 28, ->x2
      srli s0, 31, ->x3
    expect: {s2: 0x57889abadedb81cc, s3: 0x16e9c8e6ee8a10c, s4: 0x153b44358a683b3, s5: 0x3fe63172d8d122, s6: 0x1ddf04e7bc5b6, s7: 0xf8b14df606b2, s8: 0x7c06c69dced, x0: 0x2a6b6691c43, x1: 0xa0fb82b84, x2: 0x45f6fd313, x3: 0xdb544b20}
  - name: turns 11 to 21
    given: {s1: 0xdf96636ec153f7c9, s2: 0xedab08912b398398, s3: 0xa2779f6388138af1, s4: 0x99c3a1c7dbecb34f, s5: 0x56d898bab4dc94f1, s6: 0x8cd240dcb1d13fe1, s7: 0xf2de58194468308a, s8: 0x94c8ab6e4dcd9a12, x0: 0xfa014999404ceba7, x1: 0xa09cb2d74c1455bb, x2: 0x3afaa4c02d15a531}
    run: |
      srli s1, 34, ->sp
      srli s2, 37, ->a0
      srli s3, 40, ->a1
      srli s4, 43, ->a2
      srli s5, 46, ->a3
      srli s6, 49, ->a4
      srli s7, 52, ->a5
      srli s8, 55, ->a6
      srli x0, 58, ->a7
      srli x1, 61, ->ra
      srli x2, 0, ->s0
    expect: {sp: 0x37e598db, a0: 0x76d5844, a1: 0xa2779f, a2: 0x133874, a3: 0x15b62, a4: 0x4669, a5: 0xf2d, a6: 0x129, a7: 62, ra: 5, s0: 0x3afaa4c02d15a531}
  - name: turns 22 to 32
    given: {sp: 0x1bbd8bb5565bf6e6, ra: 0x8a0c1074dfc4cba7, x3: 0x8040693f2d0e46b6, t: [0x2e1016ffd44d3039, 0xec7ef3f47bf45d02, 0xad298ac62f9c0c05, 0x9ed7524412d34bd], u: [0xe8a89ffee3a3c950, 0x5c273bea107c7c07, 0x6deb3f3c147df3ad, 0x8b18c02e1a6d67d0]}
    run: |
      srli x3, 3, ->s1
      srli sp, 6, ->s2
      srli t#1, 9, ->s3
      srli t#2, 12, ->s4
      srli t#3, 15, ->s5
      srli t#4, 18, ->s6
      srli u#1, 21, ->s7
      srli u#2, 24, ->s8
      srli u#3, 27, ->x0
      srli u#4, 30, ->x1
      srli ra, 33, ->x2
    expect: {s1: 0x10080d27e5a1c8d6, s2: 0x6ef62ed5596fdb, s3: 0x17080b7fea2698, s4: 0xec7ef3f47bf45, s5: 0x15a53158c5f38, s6: 0x27b5d49104b, s7: 0x74544fff71d, s8: 0x5c273bea10, x0: 0xdbd67e782, x1: 0x22c6300b8, x2: 0x4506083a}
  - name: turns 33 to 43
    given: {s0: 0xbca912cb5265207d, s1: 0x33ee8d25d0c2d582, s2: 0x4f0564bc77fac5ab, s3: 0x72d28711eb40aa2, s4: 0xf89e229a52345a38, s5: 0xa79fb097c7420406, s6: 0x82a998cfe265a769, s7: 0x6488b53c51347e34, s8: 0xac69c663c82bb38d, x0: 0x261934259bd426a3, x1: 0xf4eec0d64a429861}
    run: |
      srli s0, 36, ->x3
      srli s1, 39, ->sp
      srli s2, 42, ->a0
      srli s3, 45, ->a1
      srli s4, 48, ->a2
      srli s5, 51, ->a3
      srli s6, 54, ->a4
      srli s7, 57, ->a5
      srli s8, 60, ->a6
      srli x0, 63, ->a7
      srli x1, 2, ->ra
    expect: {sp: 0x67dd1a, a0: 0x13c159, a1: 0x3969, a2: 0xf89e, a3: 0x14f3, a4: 0x20a, a5: 50, a6: 10, ra: 0x3d3bb0359290a618, x3: 0xbca912c}
  - name: turns 44 to 54
    given: {sp: 0xaa57db34fff8776b, a0: 0xe0f56d6374abaa89, a1: 0x1926edfea5fef8af, a2: 0xa8e96df0eb4ee033, a3: 0x9d918975bd1e0c67, a4: 0x1c45b01f6cf1735c, a5: 0x1deaad8909cd2b59, a6: 0x972a1f7eaa56c40d, a7: 0x4c05119e3a6b4047, x2: 0x23aee9dfa3e5b4d, x3: 0xed4f27b43d68f574}
    run: |
      srli x2, 5, ->s0
      srli x3, 8, ->s1
      srli sp, 11, ->s2
      srli a0, 14, ->s3
      srli a1, 17, ->s4
      srli a2, 20, ->s5
      srli a3, 23, ->s6
      srli a4, 26, ->s7
      srli a5, 29, ->s8
      srli a6, 32, ->x0
      srli a7, 35, ->x1
    expect: {s0: 0x11d774efd1f2da, s1: 0xed4f27b43d68f5, s2: 0x154afb669fff0e, s3: 0x383d5b58dd2ae, s4: 0xc9376ff52ff, s5: 0xa8e96df0eb4, s6: 0x13b2312eb7a, s7: 0x7116c07db, s8: 0xef556c48, x0: 0x972a1f7e, x1: 0x980a233}
  - name: turns 55 to 63
    given: {ra: 0xae5d16bf1be2ebcd, t: [0x84140251c0bfc464, 0x594e329d103694ec, 0xc98e062d5a2cb2d5, 0xa3b90c3f4507fea0], u: [0x7e36eb6b49d3ab91, 0x31551e3d594d7c58, 0x26f402317ff65b8, 0xc35dbf31d289012a]}
    run: |
      srli ra, 38, ->x2
      srli t#1, 41, ->x3
      srli t#2, 44, ->sp
      srli t#3, 47, ->a0
      srli t#4, 50, ->a1
      srli u#1, 53, ->a2
      srli u#2, 56, ->a3
      srli u#3, 59, ->a4
      srli u#4, 62, ->a5
    expect: {sp: 0x594e3, a0: 0x1931c, a1: 0x28ee, a2: 0x3f1, a3: 49, a5: 3, x2: 0x2b9745a, x3: 0x420a01}
