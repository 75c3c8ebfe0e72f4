id: AVS-SCALAR-CMP-GEU-RULES-001
summary: "CMP.GEU: bystanders, own queue, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: CMP.GEU
origin: avs fill, with the model's results
run: cmp.geu a0, a1, ->a2
expect: {a2: 0}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x170db09c1a5d10f7, a1: 0x170db09c1a5d10f8, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf03abd9c09ba89cf, GLOBAL_PTR: 0xebda8bea5c7ce4ae}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6490e83a64623c9a, ETEMP_ACR0: 0xbf360d9e05c45d2b, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x553a54ee3a3da3ac]}
    run: "(cmp.geu t#1, t#1.uw, ->t)*2"
    expect: {t: [1, 1, 0x553a54ee3a3da3ac]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x71d0d376ae5e1f18]}
    run: cmp.geu t#4, t#4.uw, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x821a653b34d08bd1]}
    run: "(cmp.geu u#1, u#1.sw, ->u)*2"
    expect: {u: [1, 1, 0x821a653b34d08bd1]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x59a441355c0b34ab]}
    run: cmp.geu u#4, u#4.sw, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  given: {sp: 0x2af208ffa1b7ecc6, a5: 0xbb0d085f6c6069d6}
  expect: {a0: 1, a4: 1}
  cases:
  - name: no modifier, equal to a negative word to just below a positive word
    given: {a1: 0x2af208ffa1b7ecc5, a3: 0xbb0d085f6c6069d7}
    run: cmp.geu sp, sp, ->a0; cmp.geu a1, sp, ->a2; cmp.geu a3, a3, ->a4; cmp.geu a5, a3, ->a6
  - name: ".sw, equal to a negative word to just below a positive word"
    given: {sp: 0xffffffffa1b7ecc6, a0: 0x2af208ffa1b7ecc6, a2: 0xffffffffa1b7ecc5, a4: 0x6c6069d7, a5: 0xbb0d085f6c6069d7, a7: 0x6c6069d6}
    run: cmp.geu sp, a0.sw, ->a1; cmp.geu a2, a0.sw, ->a3; cmp.geu a4, a5.sw, ->a6; cmp.geu a7, a5.sw, ->ra
    expect: {a1: 1, a6: 1}
  - name: ".uw, equal to a negative word to just below a positive word"
    given: {sp: 0xa1b7ecc6, a0: 0x2af208ffa1b7ecc6, a2: 0xa1b7ecc5, a4: 0x6c6069d7, a5: 0xbb0d085f6c6069d7, a7: 0x6c6069d6}
    run: cmp.geu sp, a0.uw, ->a1; cmp.geu a2, a0.uw, ->a3; cmp.geu a4, a5.uw, ->a6; cmp.geu a7, a5.uw, ->ra
    expect: {a1: 1, a6: 1}
  - name: ".alias3, equal to a negative word to just below a positive word"
    given: {a1: 0x2af208ffa1b7ecc5, a3: 0xbb0d085f6c6069d7}
    run: cmp.geu sp, sp.alias3, ->a0; cmp.geu a1, sp.alias3, ->a2; cmp.geu a3, a3.alias3, ->a4; cmp.geu a5, a3.alias3, ->a6
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x54def8f9], u: [28, 29, 30, 0xe375371754def8f9]}
    run: cmp.geu t#4, u#4.sw, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x11ce5066fd6ce0c8], u: [28, 29, 30, 0x11ce5066fd6ce0c8]}
    run: cmp.geu u#4, t#4.alias3, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x76b7bf34, 0x39f05b8176b7bf35]}
    run: cmp.geu u#1, u#2.uw, ->u
    expect: {u: [0, 0x76b7bf34, 0x39f05b8176b7bf35]}
- rule: Sources are read before any result is written, and results are written in order
  expect: {x3: 1}
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xba115d28ed06b0dc, x3: 0xed06b0dc}
    run: cmp.geu x3, a0.uw, ->x3
  - name: RegDst is SrcR
    given: {a0: 0xa3cee269, x3: 0x61e85b1ea3cee269}
    run: cmp.geu a0, x3.uw, ->x3
  - name: one register in every source
    given: {a0: -91, x3: 0x9db590e7b372f150}
    run: cmp.geu x3, x3.sw, ->a0
    expect: {a0: 0}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x895e0f7f08b78538}
    run: cmp.geu x3, x3.uw, ->x3
    expect: {x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0xed220e5b6915a1e2}
    run: cmp.geu zero, a0.alias3, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xffffffff98e37730}
    run: cmp.geu a0, zero.sw, ->a1
    expect: {a1: 1}
  - name: RegDst is zero
    given: {a0: 0x276e2bbb, a1: 0x4014bcd8276e2bbb}
    run: cmp.geu a0, a1.sw, ->zero
  - name: discard codes
    given: {a0: 0x1fed941f, a1: 0x9728b2cb1fed941f, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.geu a0, a1.uw, ->discard27
      cmp.geu a0, a1.uw, ->discard26
      cmp.geu a0, a1.uw, ->discard24
      cmp.geu a0, a1.uw, ->discard29
      cmp.geu a0, a1.uw, ->discard28
      cmp.geu a0, a1.uw, ->discard25
