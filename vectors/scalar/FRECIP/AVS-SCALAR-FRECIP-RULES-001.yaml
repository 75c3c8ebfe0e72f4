id: AVS-SCALAR-FRECIP-RULES-001
summary: "FRECIP: bystanders, every code, own queue, threefold aliasing, missing entries"
instruction: FRECIP
origin: avs fill, with the model's results
run: frecip.fs a0, ->a1
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {a0: 0xc0dea182, a1: -91}
  expect: {a1: 0xbe132f71, flags: inexact}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {a1: 0xbe132f71}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x508a25180bba8ec5, GLOBAL_PTR: 0xd7a2994b15bc740c}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6dc733e779503abc, ETEMP_ACR0: 0x3b21a5da82759b72, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  tags: [numeric-profile]
  cases:
  - name: turns 0 to 10
    given: {sp: 0xc010756ad4ad33f6, a0: 0x42328214, a1: 0xbf0732b8, a2: 0x3f9de069, a3: 0x401e0553db8aaccc, a4: 0x411346d8, a5: 0x3ff7df7bc08bf0a8, a6: 0x42530ac9, a7: 0xc00fd9a7e36df73c, ra: 0xbfcbf317, s0: 0xc0302f8de7cab5e4}
    run: |
      frecip.fd sp, ->s2
      frecip.fs a0, ->s3
      frecip.fs a1, ->s4
      frecip.fs a2, ->s5
      frecip.fd a3, ->s6
      frecip.fs a4, ->s7
      frecip.fd a5, ->s8
      frecip.fs a6, ->x0
      frecip.fd a7, ->x1
      frecip.fs ra, ->x2
      frecip.fd s0, ->x3
    expect: {s2: 0xbfcf1bb5aa7dd697, s3: 0x3cb790de, s4: 0xbff25ec8, s5: 0x3f4f8df4, s6: 0x3fc10e09b8998efa, s7: 0x3dde7e22, s8: 0x3fe57264089041f7, x0: 0x3c9b4480, x1: 0xbfd01343230c7637, x2: 0xbf20aacc, x3: 0xbfafa1fb9f1fc2fe, flags: inexact}
  - name: turns 11 to 21
    given: {s1: 0x402225031534811e, s2: 0x4048b3383e2e251e, s3: 0x41b6525b, s4: 0xc13e31ff, s5: 0x40008bc57ca77905, s6: 0xbfe8dc5e6e290575, s7: 0xc109989a, s8: 0xbfcd9847, x0: 0xc04b2a172477d405, x1: 0xc00d2719e06eeabd, x2: 0xc1caa507}
    run: |
      frecip.fd s1, ->sp
      frecip.fd s2, ->a0
      frecip.fs s3, ->a1
      frecip.fs s4, ->a2
      frecip.fd s5, ->a3
      frecip.fd s6, ->a4
      frecip.fs s7, ->a5
      frecip.fs s8, ->a6
      frecip.fd x0, ->a7
      frecip.fd x1, ->ra
      frecip.fs x2, ->s0
    expect: {sp: 0x3fbc37c1727d8152, a0: 0x3f94ba8acbd76702, a1: 0x3d33b9ed, a2: 0xbdac493c, a3: 0x3fdef1ae73aa4bd2, a4: 0xbff4983b811a8ec2, a5: 0xbdee2573, a6: 0xbf1f61a6, a7: 0xbf92d922d17ca3ee, ra: 0xbfd1900b4dce84dd, s0: 0xbd21b3a8, flags: inexact}
  - name: turns 22 to 31
    given: {sp: 0x402014756c5a0ff4, x3: 0x4121ecda, t: [0xc04f5849cb3f8333, 0xc20ea97f, 0x3fe5253fd7232208, 0xc04cf30b36c13a45], u: [0xc028a2b319f23088, 0xc0f4adbe, 0x3fe2fa5f4c9b0d6b, 0xc12776f7]}
    run: |
      frecip.fs x3, ->s1
      frecip.fd sp, ->s2
      frecip.fd t#1, ->s3
      frecip.fs t#2, ->s4
      frecip.fd t#3, ->s5
      frecip.fd t#4, ->s6
      frecip.fd u#1, ->s7
      frecip.fs u#2, ->s8
      frecip.fd u#3, ->x0
      frecip.fs u#4, ->x1
    expect: {s1: 0x3dca5d73, s2: 0x3fbfd7493693fefb, s3: 0xbf90559bc6c8c0c2, s4: 0xbce5b08a, s5: 0x3ff8369330207bee, s6: 0xbf91afa02a68d662, s7: 0xbfb4c87140c63da4, s8: 0xbe05ec2e, x0: 0x3ffafa846cab03b2, x1: 0xbdc3abcc, flags: inexact}
- rule: A queue is read before it is pushed, and the next word sees the push
  tags: [numeric-profile]
  cases:
  - name: all from t#1
    given: {t: [0xc17d41a3]}
    run: "(frecip.fs t#1, ->t)*2"
    expect: {t: [0xc17d41a4, 0xbd8162fc, 0xc17d41a3], flags: inexact}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xc03bf5ee]}
    run: frecip.fs t#4, ->t
    expect: {t: [0xbeae5598, 24, 25, 26], flags: inexact}
  - name: all from u#1
    given: {u: [0x3ff5190fd628d9df]}
    run: "(frecip.fd u#1, ->u)*2"
    expect: {u: [0x3ff5190fd628d9df, 0x3fe8448fe31ae091, 0x3ff5190fd628d9df], flags: inexact}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x3f7eade3]}
    run: frecip.fs u#4, ->u
    expect: {u: [0x3f80a9ef, 28, 29, 30], flags: inexact}
- rule: A queue entry that is not available faults before any effect
  tags: [numeric-profile]
  breaks: queue-source-available
  given: {a0: 0x401a854d34f442a0, a1: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: frecip.fd t#1, ->a1
  - name: SrcL is t#2
    given: {t: [24]}
    run: frecip.fd t#2, ->a1
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: frecip.fd t#3, ->a1
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: frecip.fd t#4, ->a1
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: frecip.fd u#1, ->a1
  - name: SrcL is u#2
    given: {u: [28]}
    run: frecip.fd u#2, ->a1
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: frecip.fd u#3, ->a1
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: frecip.fd u#4, ->a1
