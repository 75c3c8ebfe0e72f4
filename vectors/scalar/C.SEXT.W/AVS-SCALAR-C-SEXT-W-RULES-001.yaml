id: AVS-SCALAR-C-SEXT-W-RULES-001
summary: "C.SEXT.W: bystanders, every code, own queue, aliasing, threefold aliasing, nowhere, missing entries"
instruction: C.SEXT.W
origin: avs fill, with the model's results
run: c.sext.w a0, ->t
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xf7c1fe7c545f8c28}
  expect: {t: [0x545f8c28]}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [0x545f8c28, 24, 25, 26]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8f0ef3c66741a326, GLOBAL_PTR: 0x95a8ae26f21fe872}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xae6ada65a587945a, ETEMP_ACR0: 0x2cb737db5f959bbe, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  run: c.sext.w sp, ->t; c.movr t#1, ->a0
  cases:
  - name: turn 24
    given: {t: [0xca35d10ca7f9a145]}
    run: c.sext.w t#1, ->t
    expect: {t: [0xffffffffa7f9a145, 0xca35d10ca7f9a145]}
  - name: turn 25
    given: {t: [24, 0x8633662d31106890]}
    run: c.sext.w t#2, ->t
    expect: {t: [0x31106890, 24, 0x8633662d31106890]}
  - name: turn 26
    given: {t: [24, 25, 0x22bf168fbd4c2c2a]}
    run: c.sext.w t#3, ->t
    expect: {t: [0xffffffffbd4c2c2a, 24, 25, 0x22bf168fbd4c2c2a]}
  - name: turn 27
    given: {t: [24, 25, 26, 0x2bbed10e80e131b6]}
    run: c.sext.w t#4, ->t
    expect: {t: [0xffffffff80e131b6, 24, 25, 26]}
  - name: turn 28
    given: {u: [0xbf390076e8eff5d7]}
    run: c.sext.w u#1, ->t
    expect: {t: [0xffffffffe8eff5d7]}
  - name: turn 29
    given: {u: [28, 0x6fc7b62a72a6a7c2]}
    run: c.sext.w u#2, ->t
    expect: {t: [0x72a6a7c2]}
  - name: turn 30
    given: {u: [28, 29, 0xddff72886b46a096]}
    run: c.sext.w u#3, ->t
    expect: {t: [0x6b46a096]}
  - name: turn 31
    given: {u: [28, 29, 30, 0x414481b1a8e63134]}
    run: c.sext.w u#4, ->t
    expect: {t: [0xffffffffa8e63134]}
  - name: turns 0
    given: {sp: 0x876a003d1df2eea0}
    expect: {a0: 0x1df2eea0, t: [0x1df2eea0]}
  - name: turns 1 to 2
    given: {a0: 0xcc525d30a1220a87, a1: 0xfd8ae81fc84d38c4}
    run: c.sext.w a0, ->t; c.movr t#1, ->sp; c.sext.w a1, ->t; c.movr t#1, ->a2
    expect: {sp: 0xffffffffa1220a87, a2: 0xffffffffc84d38c4, t: [0xffffffffc84d38c4, 0xffffffffa1220a87]}
  - name: turns 3 to 6
    given: {a2: 0x2444e3a0fd40d16a, a3: 0x837e730518cfa6e6, a4: 0xa5d1fb48cb0bfb5a, a5: 0xb0c7ab19cb6716ee}
    run: c.sext.w a2, ->t; c.movr t#1, ->sp; c.sext.w a3, ->t; c.movr t#1, ->a0; c.sext.w a4, ->t; c.movr t#1, ->a1; c.sext.w a5, ->t; c.movr t#1, ->a6
    expect: {sp: 0xfffffffffd40d16a, a0: 0x18cfa6e6, a1: 0xffffffffcb0bfb5a, a6: 0xffffffffcb6716ee, t: [0xffffffffcb6716ee, 0xffffffffcb0bfb5a, 0x18cfa6e6, 0xfffffffffd40d16a]}
  - name: turns 7 to 14
    given: {a6: 0x87e2a8fd689d8032, a7: 0xaed6e9afec695283, ra: 0x7779016e8ba36161, s0: 0xe1c10a3d6dbe0439, s1: 0x69f69d1f687f7a47, s2: 0x32c6b802cb25ca76, s3: 0x238b3d159a95b3dc, s4: 0x8dabde9142f2f657}
    run: |
      c.sext.w a6, ->t
      c.movr t#1, ->sp
      c.sext.w a7, ->t
      c.movr t#1, ->a0
      c.sext.w ra, ->t
      c.movr t#1, ->a1
      c.sext.w s0, ->t
      c.movr t#1, ->a2
      c.sext.w s1, ->t
      c.movr t#1, ->a3
      c.sext.w s2, ->t
      c.movr t#1, ->a4
      c.sext.w s3, ->t
      c.movr t#1, ->a5
      c.sext.w s4, ->t
      c.movr t#1, ->s5
    expect: {sp: 0x689d8032, a0: 0xffffffffec695283, a1: 0xffffffff8ba36161, a2: 0x6dbe0439, a3: 0x687f7a47, a4: 0xffffffffcb25ca76, a5: 0xffffffff9a95b3dc, s5: 0x42f2f657, t: [0x42f2f657, 0xffffffff9a95b3dc, 0xffffffffcb25ca76, 0x687f7a47]}
  - name: turns 15 to 22
    given: {s5: 0x8109721792561151, s6: 0xe292de3ebf3fa18a, s7: 0x4c1dbefb7d3ed9ff, s8: 0x41cd7e6b1faa51ef, x0: 0x88983193c3a7f216, x1: 0x3009541827a512c4, x2: 0xa4dd6a7ed4aff3e3, x3: 0x9e10e0145ea00e2f}
    run: |
      c.sext.w s5, ->t
      c.movr t#1, ->sp
      c.sext.w s6, ->t
      c.movr t#1, ->a0
      c.sext.w s7, ->t
      c.movr t#1, ->a1
      c.sext.w s8, ->t
      c.movr t#1, ->a2
      c.sext.w x0, ->t
      c.movr t#1, ->a3
      c.sext.w x1, ->t
      c.movr t#1, ->a4
      c.sext.w x2, ->t
      c.movr t#1, ->a5
      c.sext.w x3, ->t
      c.movr t#1, ->a6
    expect: {sp: 0xffffffff92561151, a0: 0xffffffffbf3fa18a, a1: 0x7d3ed9ff, a2: 0x1faa51ef, a3: 0xffffffffc3a7f216, a4: 0x27a512c4, a5: 0xffffffffd4aff3e3, a6: 0x5ea00e2f, t: [0x5ea00e2f, 0xffffffffd4aff3e3, 0x27a512c4, 0xffffffffc3a7f216]}
  - name: turns 23
    given: {sp: 0x8cf78ca86d02d202}
    expect: {a0: 0x6d02d202, t: [0x6d02d202]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xe4c07fbc9afb3c1d]}
    run: "(c.sext.w t#1, ->t)*2"
    expect: {t: [0xffffffff9afb3c1d, 0xffffffff9afb3c1d, 0xe4c07fbc9afb3c1d]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x88e8d5da466c96a3]}
    run: c.sext.w t#4, ->t
    expect: {t: [0x466c96a3, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x4f0c7140e9b16725]}
    run: "(c.sext.w u#1, ->t)*2"
    expect: {t: [0xffffffffe9b16725, 0xffffffffe9b16725]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x23405e70946eaf03]}
    run: c.sext.w u#4, ->t
    expect: {t: [0xffffffff946eaf03]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: c.sext.w zero, ->t
    expect: {t: [0]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x6ceb2ead00498573}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: c.sext.w t#1, ->t
  - name: SrcL is t#2
    given: {t: [24]}
    run: c.sext.w t#2, ->t
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: c.sext.w t#3, ->t
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: c.sext.w t#4, ->t
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: c.sext.w u#1, ->t
  - name: SrcL is u#2
    given: {u: [28]}
    run: c.sext.w u#2, ->t
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: c.sext.w u#3, ->t
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: c.sext.w u#4, ->t
