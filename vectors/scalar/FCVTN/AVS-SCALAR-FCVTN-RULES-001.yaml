id: AVS-SCALAR-FCVTN-RULES-001
summary: "FCVTN: bystanders, every code, own queue, threefold aliasing, missing entries"
instruction: FCVTN
origin: avs fill, with the model's results
run: fcvtn.fs2s4 a0, ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {a0: 0xc0400000, a1: -91}
  expect: {a1: -3}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xbe6371ed0b87aa66, GLOBAL_PTR: 0x9ffaa19e6f8ba5cc}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb9b59bf22cf7ae1b, ETEMP_ACR0: 0xe278e14dc552c985, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  tags: [numeric-profile]
  cases:
  - name: turns 0 to 10
    given: {sp: 0x3ff0d17acff4099d, a0: 0x41700000, a1: 0x3ff0000000000000, a2: 0xbfe04dda, a3: 0xc000000000000000, a4: 0x3f800000, a5: 0x3ff0000000000000, a6: 0xbff0000000000000, a7: 0x402b07667a20ae33, ra: 0x42027981, s0: 0x41100000}
    run: |
      fcvtn.fd2uw sp, ->s2
      fcvtn.fs2u4 a0, ->s3
      fcvtn.fd2bool a1, ->s4
      fcvtn.fs2sh a2, ->s5
      fcvtn.fd2s2 a3, ->s6
      fcvtn.fs2bool a4, ->s7
      fcvtn.fd2u1 a5, ->s8
      fcvtn.fd2s1 a6, ->x0
      fcvtn.fd2uw a7, ->x1
      fcvtn.fs2uw ra, ->x2
      fcvtn.fs2u4 s0, ->x3
    expect: {s2: 1, s3: 15, s4: 1, s5: -2, s6: -2, s7: 1, s8: 1, x0: -1, x1: 14, x2: 33, x3: 9, flags: inexact}
  - name: turns 11 to 21
    given: {s1: 0x402d841db3736620, s2: 0x4000000000000000, s3: 0xc26b1f16, s4: 0xc011d6c3943f9da3, s5: 0xbff0000000000000, s6: 0xbff0000000000000, s7: 0xc0800000, s8: 0x401c539f, x0: 0x3ff0000000000000, x1: 0x4000000000000000, x2: 0x411bbc3e}
    run: |
      fcvtn.fd2uh s1, ->sp
      fcvtn.fd2u2 s2, ->a0
      fcvtn.fs2sd s3, ->a1
      fcvtn.fd2sb s4, ->a2
      fcvtn.fd2s1 s5, ->a3
      fcvtn.fd2s1 s6, ->a4
      fcvtn.fs2s4 s7, ->a5
      fcvtn.fs2sw s8, ->a6
      fcvtn.fd2bool x0, ->a7
      fcvtn.fd2u2 x1, ->ra
      fcvtn.fs2ud x2, ->s0
    expect: {sp: 15, a0: 2, a1: -59, a2: -4, a3: -1, a4: -1, a5: -4, a6: 2, a7: 1, ra: 2, s0: 10, flags: inexact}
  - name: turns 22 to 31
    given: {sp: 0x3f800000, x3: 0x4021ba52f7662329, t: [0x4000d3bf00855895, 0x40000000, 0x3f800000, 0x3f800000], u: [0xc006ab004620d9e9, 0xbfe6c07a, 0x4049f46430037d05, 0xc0171d1765474e15]}
    run: |
      fcvtn.fd2ub x3, ->s1
      fcvtn.fs2u1 sp, ->s2
      fcvtn.fd2sw t#1, ->s3
      fcvtn.fs2s4 t#2, ->s4
      fcvtn.fs2bool t#3, ->s5
      fcvtn.fs2u1 t#4, ->s6
      fcvtn.fd2sh u#1, ->s7
      fcvtn.fs2sb u#2, ->s8
      fcvtn.fd2ud u#3, ->x0
      fcvtn.fd2sd u#4, ->x1
    expect: {s1: 9, s2: 1, s3: 2, s4: 2, s5: 1, s6: 1, s7: -3, s8: -2, x0: 52, x1: -6, flags: inexact}
- rule: A queue is read before it is pushed, and the next word sees the push
  tags: [numeric-profile]
  cases:
  - name: all from t#1
    given: {t: [0xbf800000]}
    run: "(fcvtn.fs2s1 t#1, ->t)*2"
    expect:
    - {t: [-1, -1, 0xbf800000], flags: invalid}
    - {t: [0, -1, 0xbf800000], flags: invalid}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x40000000]}
    run: fcvtn.fs2s4 t#4, ->t
    expect: {t: [2, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x40360ab5]}
    run: "(fcvtn.fs2sd u#1, ->u)*2"
    expect: {u: [0, 3, 0x40360ab5], flags: inexact}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xc0021fcfb497fa81]}
    run: fcvtn.fd2sw u#4, ->u
    expect: {u: [-2, 28, 29, 30], flags: inexact}
- rule: A queue entry that is not available faults before any effect
  tags: [numeric-profile]
  breaks: queue-source-available
  given: {a0: 0x3f800000, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fcvtn.fs2bool t#1, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: fcvtn.fs2bool t#2, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fcvtn.fs2bool t#3, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fcvtn.fs2bool t#4, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fcvtn.fs2bool u#1, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: fcvtn.fs2bool u#2, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fcvtn.fs2bool u#3, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fcvtn.fs2bool u#4, ->a1
