id: PTO-AVS-AGU-HL-SH-UPO-ALIAS-001
summary: "HL.SH.UPO: routing, aliasing, nowhere, every code"
instruction: HL.SH.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, -8, 0x6dbd3ad8d9a8a509], u: [28, 29, 30, 0x8ee], memory: {0x8ee: cfcb}}
    run: hl.sh.upo t#4, [u#4, t#3], ->u
    expect: {u: [0x8e6, 28, 29, 30], memory: {0x8ee: 09a5}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x62a], u: [15, 29, 30, 0x954399729d19fb39], memory: {0x62a: ddaf}}
    run: hl.sh.upo u#4, [t#4, u#1], ->t
    expect: {t: [0x639, 24, 25, 26], memory: {0x62a: 39fb}}
  - name: U to U
    given: {u: [0x7ecf09042d9e66ad, 0x5f8, -4], memory: {0x5f8: 4980}}
    run: hl.sh.upo u#1, [u#2, u#3], ->u
    expect: {u: [0x5f4, 0x7ecf09042d9e66ad, 0x5f8, -4], memory: {0x5f8: ad66}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x6c6, a1: -9, x3: 0x1eddc380b4b3a690, memory: {0x6c6: 29af}}
    run: hl.sh.upo x3, [a0, a1], ->x3
    expect: {x3: 0x6bd, memory: {0x6c6: 90a6}}
  - name: RegDst is SrcL
    given: {a0: 0x56d152c4d87ca3a, a1: 9, x3: 0x554, memory: {0x554: 53fc}}
    run: hl.sh.upo a0, [x3, a1], ->x3
    expect: {x3: 0x55d, memory: {0x554: 3aca}}
  - name: RegDst is SrcR
    given: {a0: 0x84e1016cecb314e5, a1: 0x8a2, x3: 4, memory: {0x8a2: 77cc}}
    run: hl.sh.upo a0, [a1, x3], ->x3
    expect: {x3: 0x8a6, memory: {0x8a2: e514}}
  - name: one register in every source
    given: {a0: -91, x3: 0x458, memory: {0x458: 59c5}}
    run: hl.sh.upo x3, [x3, x3], ->a0
    expect: {a0: 0x8b0, memory: {0x458: 5804}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x97a, a1: 8, memory: {0x97a: 1b4a}}
    run: hl.sh.upo zero, [a0, a1], ->a2
    expect: {a2: 0x982, memory: {0x97a: 0000}}
  - name: SrcR is zero
    given: {a0: 0xb6f84f5bc2944dd2, a1: 0xa98, memory: {0xa98: cf01}}
    run: hl.sh.upo a0, [a1, zero], ->a2
    expect: {a2: 0xa98, memory: {0xa98: d24d}}
  - name: RegDst is zero
    given: {a0: 0xeca925e77e2f6fa8, a1: 0x98a, a2: 14, memory: {0x98a: fb11}}
    run: hl.sh.upo a0, [a1, a2], ->zero
    expect: {memory: {0x98a: a86f}}
  - name: discard codes
    given: {a0: 0x1a3afa1f5a1cf3e7, a1: 0xa64, a2: -11, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa64: 2f40}}
    run: |
      hl.sh.upo a0, [a1, a2], ->discard27
      hl.sh.upo a0, [a1, a2], ->discard26
      hl.sh.upo a0, [a1, a2], ->discard25
      hl.sh.upo a0, [a1, a2], ->discard29
      hl.sh.upo a0, [a1, a2], ->discard28
      hl.sh.upo a0, [a1, a2], ->discard24
    expect: {memory: {0xa64: e7f3}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x6f4ad08bb7ee11df, a0: 0xefb93823af4be349, a1: 0x851c935bfbb6e921, a2: 0xc1b22e51bf94798, a3: 0x6e43c49d33b170ef, a5: 0x6e2, a6: 0xaae, a7: 0x84c, ra: 0x912, s0: 0x6f8, s2: 4, s3: 14, s4: 1, s5: 11, s6: -13, memory: {0x6e2: 0d9d, 0x6f8: 61de, 0x84c: 7ba0, 0x912: ddae, 0xaae: 6dc4}}
    run: |
      hl.sh.upo sp, [a5, s2.neg], ->s8
      hl.sh.upo a0, [a6, s3.uw], ->x0
      hl.sh.upo a1, [a7, s4.sw], ->x1
      hl.sh.upo a2, [ra, s5], ->x2
      hl.sh.upo a3, [s0, s6.neg], ->x3
    expect: {s8: 0x6de, x0: 0xabc, x1: 0x84d, x2: 0x91d, x3: 0x705, memory: {0x6e2: df11, 0x6f8: ef70, 0x84c: 21e9, 0x912: 9847, 0xaae: 49e3}}
  - name: turns 5 to 9
    given: {a4: 0xa2a8b5eaeb4bd0c5, a5: 0x58fb3fd65f7ed923, a6: 0x3f5d3c7438981471, a7: 0xd677223b447caebd, ra: 0x7bf89ce6309b6bb9, s1: 0xa46, s2: 0x9be, s3: 0x7b8, s4: 0x81e, s5: 0x53c, s7: 4, s8: -1, x0: -2, x1: 7, x2: 3, memory: {0x53c: 7b2a, 0x7b8: 51ba, 0x81e: 39e4, 0x9be: 7367, 0xa46: 291a}}
    run: |
      hl.sh.upo a4, [s1, s7.uw], ->sp
      hl.sh.upo a5, [s2, s8.sw], ->a0
      hl.sh.upo a6, [s3, x0], ->a1
      hl.sh.upo a7, [s4, x1.neg], ->a2
      hl.sh.upo ra, [s5, x2.uw], ->a3
    expect: {sp: 0xa4a, a0: 0x9bd, a1: 0x7b6, a2: 0x817, a3: 0x53f, memory: {0x53c: b96b, 0x7b8: 7114, 0x81e: bdae, 0x9be: 23d9, 0xa46: c5d0}}
  - name: turns 10 to 14
    given: {sp: -10, a0: -5, a1: -7, a2: 11, s0: 0x2eabe3d643f99ed3, s1: 0xe4019aa1c00c7ade, s2: 0x1b4ebff6fd4b6d3f, s3: 0xefc92df06d71714b, s4: 0xeabe4d3af4404cc8, s6: 0x7fe, s7: 0x656, s8: 0xab2, x0: 0x8da, x1: 0xa2a, x3: -3, memory: {0x656: 0fe7, 0x7fe: b385, 0x8da: cf38, 0xa2a: f5be, 0xab2: 8deb}}
    run: |
      hl.sh.upo s0, [s6, x3.sw], ->a4
      hl.sh.upo s1, [s7, sp], ->a5
      hl.sh.upo s2, [s8, a0.neg], ->a6
      hl.sh.upo s3, [x0, a1.uw], ->a7
      hl.sh.upo s4, [x1, a2.sw], ->ra
    expect: {a4: 0x7fb, a5: 0x64c, a6: 0xab7, a7: 0x1000008d3, ra: 0xa35, memory: {0x656: de7a, 0x7fe: d39e, 0x8da: 4b71, 0xa2a: c84c, 0xab2: 3f6d}}
  - name: turns 15 to 19
    given: {sp: 0xa92, a0: 0xa7a, a1: 0x7e4, a3: 9, a4: 3, a5: 11, a6: 6, a7: -2, s5: 0x63fb4dde809385e4, s6: 0x7a8a96202d90846c, s7: 0xc023f57278c97a39, s8: 0xfec304d7238d9f37, x0: 0xcf5e12ce16011044, x2: 0x622, x3: 0x88e, memory: {0x622: 239e, 0x7e4: 6be1, 0x88e: 4957, 0xa7a: 7f67, 0xa92: 0983}}
    run: hl.sh.upo s5, [x2, a3], ->s0; hl.sh.upo s6, [x3, a4.neg], ->s1; hl.sh.upo s7, [sp, a5.uw], ->s2; hl.sh.upo s8, [a0, a6.sw], ->s3; hl.sh.upo x0, [a1, a7], ->s4
    expect: {s0: 0x62b, s1: 0x88b, s2: 0xa9d, s3: 0xa80, s4: 0x7e2, memory: {0x622: e485, 0x7e4: 4410, 0x88e: 6c84, 0xa7a: 379f, 0xa92: 397a}}
  - name: turns 20 to 24
    given: {sp: 0x3bad19afad52bd06, a2: 0x9bc, a3: 0x712, a4: 0x5b0, a5: 0x7a4, ra: -4, s0: 8, s1: 12, s2: 9, x1: 0xa60e1501256773a7, x2: 0x2593eabb9aaa947d, x3: 0x3e1aec83e231a83, t: [0x6bb434fd49ece284], u: [28, 11, 0x884], memory: {0x5b0: 8bed, 0x712: f775, 0x7a4: 77ff, 0x884: 55ef, 0x9bc: fb35}}
    run: |
      hl.sh.upo x1, [a2, ra.neg], ->s5
      hl.sh.upo x2, [a3, s0.uw], ->s6
      hl.sh.upo x3, [a4, s1.sw], ->s7
      hl.sh.upo sp, [a5, s2], ->s8
      hl.sh.upo t#1, [u#3, u#2.neg], ->x0
    expect: {s5: 0x9c0, s6: 0x71a, s7: 0x5bc, s8: 0x7ad, x0: 0x879, memory: {0x5b0: 831a, 0x712: 7d94, 0x7a4: 06bd, 0x884: 84e2, 0x9bc: a773}}
  - name: turns 25
    given: {t: [24, 0xb1bdbb847ff33281], u: [28, 29, -15, 0x47a], memory: {0x47a: c9d9}}
    run: hl.sh.upo t#2, [u#4, u#3.uw], ->x1
    expect: {x1: 0x10000046b, memory: {0x47a: 8132}}
  - name: turns 26
    given: {t: [0x772, 25, 0x60cd5fa4e8e22e64], u: [28, 29, 30, 5], memory: {0x772: 2d08}}
    run: hl.sh.upo t#3, [t#1, u#4.sw], ->x2
    expect: {x2: 0x777, memory: {0x772: 642e}}
  - name: turns 27
    given: {t: [9, 0x592, 26, 0xcdfc2d0e3d70365], memory: {0x592: 1da2}}
    run: hl.sh.upo t#4, [t#2, t#1], ->x3
    expect: {x3: 0x59b, memory: {0x592: 6503}}
  - name: turns 28
    given: {t: [24, 2, 0x9b8], u: [0x44699d67dbd53033], memory: {0x9b8: f7cc}}
    run: hl.sh.upo u#1, [t#3, t#2.neg], ->sp
    expect: {sp: 0x9b6, memory: {0x9b8: 3330}}
  - name: turns 29
    given: {t: [24, 25, 10, 0x89a], u: [28, 0xe653a7f23b7dac5c], memory: {0x89a: 3361}}
    run: hl.sh.upo u#2, [t#4, t#3.uw], ->a0
    expect: {a0: 0x8a4, memory: {0x89a: 5cac}}
  - name: turns 30
    given: {t: [24, 25, 26, -14], u: [0xab6, 29, 0x1a4e6cdff027011e], memory: {0xab6: c90e}}
    run: hl.sh.upo u#3, [u#1, t#4.sw], ->a1
    expect: {a1: 0xaa8, memory: {0xab6: 1e01}}
  - name: turns 31
    given: {u: [-7, 0x65c, 30, 0x26e6e0a36894b62c], memory: {0x65c: c153}}
    run: hl.sh.upo u#4, [u#2, u#1], ->a2
    expect: {a2: 0x655, memory: {0x65c: 2cb6}}
