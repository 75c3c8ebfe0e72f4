id: AVS-SCALAR-CMP-NE-RULES-001
summary: "CMP.NE: bystanders, own queue, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: CMP.NE
origin: avs fill, with the model's results
run: cmp.ne a0, a1.sw, ->a2
expect: {a2: 0}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x3e810f7f, a1: 0xfe91a2cd3e810f7f, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf5e941f7360c6e87, GLOBAL_PTR: 0x214293c0d38caf49}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3e1f199cebc6a2c4, ETEMP_ACR0: 0xa6e210bfa38e4c81, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xf5cd6b724567ff90]}
    run: "(cmp.ne t#1, t#1.uw, ->t)*2"
    expect: {t: [0, 1, 0xf5cd6b724567ff90]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x732771c53019a21e]}
    run: cmp.ne t#4, t#4.uw, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x82ceea2a431a3d9f]}
    run: "(cmp.ne u#1, u#1.sw, ->u)*2"
    expect: {u: [0, 1, 0x82ceea2a431a3d9f]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x97f0fcff1a3caeca]}
    run: cmp.ne u#4, u#4.sw, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  given: {sp: 0x4f216ef99511a8b7, a5: 0x834ee8fd43dd238e}
  expect: {a2: 1, a6: 1}
  cases:
  - name: no modifier, equal to a negative word to just below a positive word
    given: {a1: 0x4f216ef99511a8b6, a3: 0x834ee8fd43dd238f}
    run: cmp.ne sp, sp, ->a0; cmp.ne a1, sp, ->a2; cmp.ne a3, a3, ->a4; cmp.ne a5, a3, ->a6
  - name: ".sw, equal to a negative word to just below a positive word"
    given: {sp: 0xffffffff9511a8b7, a0: 0x4f216ef99511a8b7, a2: 0xffffffff9511a8b6, a4: 0x43dd238f, a5: 0x834ee8fd43dd238f, a7: 0x43dd238e}
    run: cmp.ne sp, a0.sw, ->a1; cmp.ne a2, a0.sw, ->a3; cmp.ne a4, a5.sw, ->a6; cmp.ne a7, a5.sw, ->ra
    expect: {a3: 1, ra: 1}
  - name: ".uw, equal to a negative word to just below a positive word"
    given: {sp: 0x9511a8b7, a0: 0x4f216ef99511a8b7, a2: 0x9511a8b6, a4: 0x43dd238f, a5: 0x834ee8fd43dd238f, a7: 0x43dd238e}
    run: cmp.ne sp, a0.uw, ->a1; cmp.ne a2, a0.uw, ->a3; cmp.ne a4, a5.uw, ->a6; cmp.ne a7, a5.uw, ->ra
    expect: {a3: 1, ra: 1}
  - name: ".alias3, equal to a negative word to just below a positive word"
    given: {a1: 0x4f216ef99511a8b6, a3: 0x834ee8fd43dd238f}
    run: cmp.ne sp, sp.alias3, ->a0; cmp.ne a1, sp.alias3, ->a2; cmp.ne a3, a3.alias3, ->a4; cmp.ne a5, a3.alias3, ->a6
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x9bba796f], u: [28, 29, 30, 0x3df24cac9bba796f]}
    run: cmp.ne t#4, u#4.uw, ->u
    expect: {u: [0, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xfd1b08a10b222785], u: [28, 29, 30, 0xfd1b08a10b222785]}
    run: cmp.ne u#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: U to U
    given: {u: [0xc75a2d6cdccd3c24, 0xc75a2d6cdccd3c25]}
    run: cmp.ne u#1, u#2, ->u
    expect: {u: [1, 0xc75a2d6cdccd3c24, 0xc75a2d6cdccd3c25]}
- rule: Sources are read before any result is written, and results are written in order
  expect: {x3: 0}
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xbbc2cc153b817573, x3: 0x3b817573}
    run: cmp.ne x3, a0.sw, ->x3
  - name: RegDst is SrcR
    given: {a0: 0xffffffffda7ac4ce, x3: 0x1dfe64fda7ac4ce}
    run: cmp.ne a0, x3.sw, ->x3
  - name: one register in every source
    given: {a0: -91, x3: 0xce0b0d1d588008a2}
    run: cmp.ne x3, x3, ->a0
    expect: {a0: 0}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0xbeaf199d89398d52}
    run: cmp.ne x3, x3, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {a1: 1}
  cases:
  - name: SrcL is zero
    given: {a0: 0xc26ec9c891a23e4a}
    run: cmp.ne zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0x33cf9e218c8819f8}
    run: cmp.ne a0, zero, ->a1
  - name: RegDst is zero
    given: {a0: 0x60cf39b7, a1: 0xe6df51f360cf39b8}
    run: cmp.ne a0, a1.sw, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x7246b430d0be32e2, a1: 0x7246b430d0be32e2, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.ne a0, a1, ->discard27
      cmp.ne a0, a1, ->discard25
      cmp.ne a0, a1, ->discard29
      cmp.ne a0, a1, ->discard24
      cmp.ne a0, a1, ->discard26
      cmp.ne a0, a1, ->discard28
    expect: {}
