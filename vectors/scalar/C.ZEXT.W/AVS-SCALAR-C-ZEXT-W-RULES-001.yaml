id: AVS-SCALAR-C-ZEXT-W-RULES-001
summary: "C.ZEXT.W: bystanders, every code, own queue, aliasing, threefold aliasing, nowhere, missing entries"
instruction: C.ZEXT.W
origin: avs fill, with the model's results
run: c.zext.w a0, ->t
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x78b1acf94d791333}
  expect: {t: [0x4d791333]}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [0x4d791333, 24, 25, 26]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfa4396c8b713d896, GLOBAL_PTR: 0xef132e8330a32ea9}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x276af9cbde98612f, ETEMP_ACR0: 0xc75007c094ee160e, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  run: c.zext.w sp, ->t; c.movr t#1, ->a0
  cases:
  - name: turn 24
    given: {t: [0x19ff0ed6a3e0acec]}
    run: c.zext.w t#1, ->t
    expect: {t: [0xa3e0acec, 0x19ff0ed6a3e0acec]}
  - name: turn 25
    given: {t: [24, 0x97251e573a347595]}
    run: c.zext.w t#2, ->t
    expect: {t: [0x3a347595, 24, 0x97251e573a347595]}
  - name: turn 26
    given: {t: [24, 25, 0x135ea42e1248ea3a]}
    run: c.zext.w t#3, ->t
    expect: {t: [0x1248ea3a, 24, 25, 0x135ea42e1248ea3a]}
  - name: turn 27
    given: {t: [24, 25, 26, 0x9844d6b58cde1f64]}
    run: c.zext.w t#4, ->t
    expect: {t: [0x8cde1f64, 24, 25, 26]}
  - name: turn 28
    given: {u: [0xe9192046283e0093]}
    run: c.zext.w u#1, ->t
    expect: {t: [0x283e0093]}
  - name: turn 29
    given: {u: [28, 0x53c0846fdb1dea41]}
    run: c.zext.w u#2, ->t
    expect: {t: [0xdb1dea41]}
  - name: turn 30
    given: {u: [28, 29, 0xfd95a730b1342ac1]}
    run: c.zext.w u#3, ->t
    expect: {t: [0xb1342ac1]}
  - name: turn 31
    given: {u: [28, 29, 30, 0xa10c43e2fd83ad16]}
    run: c.zext.w u#4, ->t
    expect: {t: [0xfd83ad16]}
  - name: turns 0
    given: {sp: 0xb6dc3b0f99c1bc5a}
    expect: {a0: 0x99c1bc5a, t: [0x99c1bc5a]}
  - name: turns 1 to 2
    given: {a0: 0x48ea24775b4f6d9a, a1: 0x519291323cd83392}
    run: c.zext.w a0, ->t; c.movr t#1, ->sp; c.zext.w a1, ->t; c.movr t#1, ->a2
    expect: {sp: 0x5b4f6d9a, a2: 0x3cd83392, t: [0x3cd83392, 0x5b4f6d9a]}
  - name: turns 3 to 6
    given: {a2: 0x72619972113aad44, a3: 0xa6ecd305a3bd9c35, a4: 0x369e0c31d6f9579f, a5: 0x89444084cca6f7c7}
    run: c.zext.w a2, ->t; c.movr t#1, ->sp; c.zext.w a3, ->t; c.movr t#1, ->a0; c.zext.w a4, ->t; c.movr t#1, ->a1; c.zext.w a5, ->t; c.movr t#1, ->a6
    expect: {sp: 0x113aad44, a0: 0xa3bd9c35, a1: 0xd6f9579f, a6: 0xcca6f7c7, t: [0xcca6f7c7, 0xd6f9579f, 0xa3bd9c35, 0x113aad44]}
  - name: turns 7 to 14
    given: {a6: 0x963a3ff61931fff6, a7: 0xd4cea64f1f4ec09d, ra: 0x3a3a6ebbe0ea6db9, s0: 0xdff17f212cb4b880, s1: 0xfd3c2794c56ad94e, s2: 0x927482a47877fb4b, s3: 0x9a33ee7fbb3cefd4, s4: 0xf89b368cab659672}
    run: |
      c.zext.w a6, ->t
      c.movr t#1, ->sp
      c.zext.w a7, ->t
      c.movr t#1, ->a0
      c.zext.w ra, ->t
      c.movr t#1, ->a1
      c.zext.w s0, ->t
      c.movr t#1, ->a2
      c.zext.w s1, ->t
      c.movr t#1, ->a3
      c.zext.w s2, ->t
      c.movr t#1, ->a4
      c.zext.w s3, ->t
      c.movr t#1, ->a5
      c.zext.w s4, ->t
      c.movr t#1, ->s5
    expect: {sp: 0x1931fff6, a0: 0x1f4ec09d, a1: 0xe0ea6db9, a2: 0x2cb4b880, a3: 0xc56ad94e, a4: 0x7877fb4b, a5: 0xbb3cefd4, s5: 0xab659672, t: [0xab659672, 0xbb3cefd4, 0x7877fb4b, 0xc56ad94e]}
  - name: turns 15 to 22
    given: {s5: 0x49eb99b608408b6d, s6: 0xa74d33fe9abb6060, s7: 0xe9ddb99249ef16c4, s8: 0xac58ec608733e267, x0: 0xc03b0ba9c41efa62, x1: 0xee3c314c481e65e8, x2: 0xb3bdba7c6164dda0, x3: 0x2ebac5f55e9a940f}
    run: |
      c.zext.w s5, ->t
      c.movr t#1, ->sp
      c.zext.w s6, ->t
      c.movr t#1, ->a0
      c.zext.w s7, ->t
      c.movr t#1, ->a1
      c.zext.w s8, ->t
      c.movr t#1, ->a2
      c.zext.w x0, ->t
      c.movr t#1, ->a3
      c.zext.w x1, ->t
      c.movr t#1, ->a4
      c.zext.w x2, ->t
      c.movr t#1, ->a5
      c.zext.w x3, ->t
      c.movr t#1, ->a6
    expect: {sp: 0x8408b6d, a0: 0x9abb6060, a1: 0x49ef16c4, a2: 0x8733e267, a3: 0xc41efa62, a4: 0x481e65e8, a5: 0x6164dda0, a6: 0x5e9a940f, t: [0x5e9a940f, 0x6164dda0, 0x481e65e8, 0xc41efa62]}
  - name: turns 23
    given: {sp: 0x4f36ed176045e74e}
    expect: {a0: 0x6045e74e, t: [0x6045e74e]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x5ea0213d66fb2bab]}
    run: "(c.zext.w t#1, ->t)*2"
    expect: {t: [0x66fb2bab, 0x66fb2bab, 0x5ea0213d66fb2bab]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xe91b0b014aba1acb]}
    run: c.zext.w t#4, ->t
    expect: {t: [0x4aba1acb, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x41a5c6ffabfecbca]}
    run: "(c.zext.w u#1, ->t)*2"
    expect: {t: [0xabfecbca, 0xabfecbca]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x6e392c300955975d]}
    run: c.zext.w u#4, ->t
    expect: {t: [0x955975d]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: c.zext.w zero, ->t
    expect: {t: [0]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x1c173aaa04affa98}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: c.zext.w t#1, ->t
  - name: SrcL is t#2
    given: {t: [24]}
    run: c.zext.w t#2, ->t
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: c.zext.w t#3, ->t
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: c.zext.w t#4, ->t
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: c.zext.w u#1, ->t
  - name: SrcL is u#2
    given: {u: [28]}
    run: c.zext.w u#2, ->t
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: c.zext.w u#3, ->t
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: c.zext.w u#4, ->t
