id: PTO-AVS-AGU-LWI-U-ALIAS-001
summary: "LWI.U: routing, aliasing, nowhere, every code"
instruction: LWI.U
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x7e0], u: [28, 29, 30, 31], memory: {0x7e4: f1797ec9}}
    run: lwi.u [t#4, 4], ->u
    expect: {u: [0xffffffffc97e79f1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x9a9], memory: {0x9a0: 6b71acb4}}
    run: lwi.u [u#4, -9], ->t
    expect: {t: [0xffffffffb4ac716b, 24, 25, 26]}
  - name: U to U
    given: {u: [0xaba], memory: {0xaac: c551531f}}
    run: lwi.u [u#1, -14], ->u
    expect: {u: [0x1f5351c5, 0xaba]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x49c, memory: {0x4a0: c18f7d80}}
    run: lwi.u [x3, 4], ->x3
    expect: {x3: 0xffffffff807d8fc1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x28: 91fd8f2a}}
    run: lwi.u [zero, 40], ->a0
    expect: {a0: 0x2a8ffd91}
  - name: RegDst is zero
    given: {a0: 0x55e, memory: {0x568: 9da8f36d}}
    run: lwi.u [a0, 10], ->zero
  - name: discard codes
    given: {a0: 0x917, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x914: 63be695f}}
    run: |
      lwi.u [a0, -3], ->discard26
      lwi.u [a0, -3], ->discard29
      lwi.u [a0, -3], ->discard24
      lwi.u [a0, -3], ->discard25
      lwi.u [a0, -3], ->discard28
      lwi.u [a0, -3], ->discard27
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x7f6, a0: 0x624, a1: 0x51b, a2: 0x651, a3: 0x15d, a4: 0xe4c, a5: 0x98e, a6: 0x43f, a7: 0x608, ra: 0x586, s0: 0x5af, memory: {0x44c: fda72e8e, 0x51c: 77634c3d, 0x57c: 7bb8185f, 0x5b0: d3997224, 0x610: 2531b85a, 0x624: 5171415b, 0x64c: d1023fdf23faa532, 0x804: d19c994e, 0x95c: a7734369, 0x99c: 058bb5c6}}
    run: |
      lwi.u [sp, 14], ->s2
      lwi.u [a0, 0], ->s3
      lwi.u [a1, 1], ->s4
      lwi.u [a2, -1], ->s5
      lwi.u [a3, 0x7ff], ->s6
      lwi.u [a4, -0x800], ->s7
      lwi.u [a5, 14], ->s8
      lwi.u [a6, 13], ->x0
      lwi.u [a7, 8], ->x1
      lwi.u [ra, -10], ->x2
      lwi.u [s0, 1], ->x3
    expect: {s2: 0x4e999cd1, s3: 0x5b417151, s4: 0x3d4c6377, s5: 0x32a5fa23, s6: 0x694373a7, s7: 0xffffffffdf3f02d1, s8: 0xffffffffc6b58b05, x0: 0xffffffff8e2ea7fd, x1: 0x5ab83125, x2: 0x5f18b87b, x3: 0x247299d3}
  - name: turns 11 to 21
    given: {s1: 0x53f, s2: 0x544, s3: 0x63b, s4: 0xa8c, s5: 0x9ca, s6: 0xa70, s7: 0x74c, s8: 0x6b6, x0: 0x751, x1: 0x583, x2: 0x871, memory: {0x53c: 69c69111, 0x548: f7c3f262, 0x580: fd66e16b, 0x640: 4135d16a, 0x6b4: 9d67ceff, 0x748: ad6bfa516d0722f3, 0x878: 35b2bbfe, 0x9bc: 69e80a5d, 0xa78: 7bf28dc3, 0xa98: 450bfc40}}
    run: |
      lwi.u [s1, 9], ->sp
      lwi.u [s2, -8], ->a0
      lwi.u [s3, 5], ->a1
      lwi.u [s4, 12], ->a2
      lwi.u [s5, -14], ->a3
      lwi.u [s6, 8], ->a4
      lwi.u [s7, -4], ->a5
      lwi.u [s8, -2], ->a6
      lwi.u [x0, -5], ->a7
      lwi.u [x1, -3], ->ra
      lwi.u [x2, 7], ->s0
    expect: {sp: 0x62f2c3f7, a0: 0x1191c669, a1: 0x6ad13541, a2: 0x40fc0b45, a3: 0x5d0ae869, a4: 0xffffffffc38df27b, a5: 0x51fa6bad, a6: 0xffffffffffce679d, a7: 0xfffffffff322076d, ra: 0x6be166fd, s0: 0xfffffffffebbb235}
  - name: turns 22 to 31
    given: {sp: 0x5a8, x3: 0x7ed, t: [0x9dd, 0x737, 0x91f, 0x977], u: [0x880, 0x45b, 0x61d, 0x626], memory: {0x44c: 7f38997b, 0x59c: efe607c3, 0x62c: c598646d938edef2, 0x738: 9f066e28, 0x7ec: 05671325, 0x87c: 0bc6a719, 0x924: d1d42f31, 0x96c: efee6445, 0x9e0: 41b0f0bd}}
    run: |
      lwi.u [x3, -1], ->s1
      lwi.u [sp, -12], ->s2
      lwi.u [t#1, 3], ->s3
      lwi.u [t#2, 1], ->s4
      lwi.u [t#3, 5], ->s5
      lwi.u [t#4, -11], ->s6
      lwi.u [u#1, -4], ->s7
      lwi.u [u#2, -15], ->s8
      lwi.u [u#3, 15], ->x0
      lwi.u [u#4, 10], ->x1
    expect: {s1: 0x25136705, s2: 0xffffffffc307e6ef, s3: 0xffffffffbdf0b041, s4: 0x286e069f, s5: 0x312fd4d1, s6: 0x4564eeef, s7: 0x19a7c60b, s8: 0x7b99387f, x0: 0x6d6498c5, x1: 0xfffffffff2de8e93}
