id: AVS-SCALAR-C-SEXT-B-RULES-001
summary: "C.SEXT.B: bystanders, every code, own queue, aliasing, threefold aliasing, nowhere, missing entries"
instruction: C.SEXT.B
origin: avs fill, with the model's results
run: c.sext.b a0, ->t
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x6e77b4909e07176e}
  expect: {t: [110]}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [110, 24, 25, 26]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb15d70319386c098, GLOBAL_PTR: 0x2c4714e40fef2750}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb258e530111470e5, ETEMP_ACR0: 0xbdfee85835c01d9e, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  run: c.sext.b sp, ->t; c.movr t#1, ->a0
  cases:
  - name: turn 24
    given: {t: [0xafd29742e937c700]}
    run: c.sext.b t#1, ->t
    expect: {t: [0, 0xafd29742e937c700]}
  - name: turn 25
    given: {t: [24, 0xb2646bc903a9c12a]}
    run: c.sext.b t#2, ->t
    expect: {t: [42, 24, 0xb2646bc903a9c12a]}
  - name: turn 26
    given: {t: [24, 25, 0x63cee1928cc8a818]}
    run: c.sext.b t#3, ->t
    expect: {t: [24, 24, 25, 0x63cee1928cc8a818]}
  - name: turn 27
    given: {t: [24, 25, 26, 0xfe36701c51250afa]}
    run: c.sext.b t#4, ->t
    expect: {t: [-6, 24, 25, 26]}
  - name: turn 28
    given: {u: [0x589cbbb88886694e]}
    run: c.sext.b u#1, ->t
    expect: {t: [78]}
  - name: turn 29
    given: {u: [28, 0xebfe409be57d28a4]}
    run: c.sext.b u#2, ->t
    expect: {t: [-92]}
  - name: turn 30
    given: {u: [28, 29, 0xab0e795b57dd2269]}
    run: c.sext.b u#3, ->t
    expect: {t: [105]}
  - name: turn 31
    given: {u: [28, 29, 30, 0xc833cbf61ec273ca]}
    run: c.sext.b u#4, ->t
    expect: {t: [-54]}
  - name: turns 0
    given: {sp: 0x55358a09e02a6dc5}
    expect: {a0: -59, t: [-59]}
  - name: turns 1 to 2
    given: {a0: 0x692f58e9312a7b19, a1: 0x794d58e141d10ec9}
    run: c.sext.b a0, ->t; c.movr t#1, ->sp; c.sext.b a1, ->t; c.movr t#1, ->a2
    expect: {sp: 25, a2: -55, t: [-55, 25]}
  - name: turns 3 to 6
    given: {a2: 0xec83c85369372b7b, a3: 0x29ed944d93e596a7, a4: 0x2b5f5f6fa38e3cd4, a5: 0xe6dd4e6fbfec0e3c}
    run: c.sext.b a2, ->t; c.movr t#1, ->sp; c.sext.b a3, ->t; c.movr t#1, ->a0; c.sext.b a4, ->t; c.movr t#1, ->a1; c.sext.b a5, ->t; c.movr t#1, ->a6
    expect: {sp: 123, a0: -89, a1: -44, a6: 60, t: [60, -44, -89, 123]}
  - name: turns 7 to 14
    given: {a6: 0x2f59b9e1d1de9691, a7: 0xce78fd1b296587c6, ra: 0xf557b68892927541, s0: 0x1aaa691b04c38474, s1: 0x7f7643d2285fa786, s2: 0x11be3e3767675ad4, s3: 0xe4ad01fdb822a3f8, s4: 0x63cf3c2809fc0c48}
    run: |
      c.sext.b a6, ->t
      c.movr t#1, ->sp
      c.sext.b a7, ->t
      c.movr t#1, ->a0
      c.sext.b ra, ->t
      c.movr t#1, ->a1
      c.sext.b s0, ->t
      c.movr t#1, ->a2
      c.sext.b s1, ->t
      c.movr t#1, ->a3
      c.sext.b s2, ->t
      c.movr t#1, ->a4
      c.sext.b s3, ->t
      c.movr t#1, ->a5
      c.sext.b s4, ->t
      c.movr t#1, ->s5
    expect: {sp: -111, a0: -58, a1: 65, a2: 116, a3: -122, a4: -44, a5: -8, s5: 72, t: [72, -8, -44, -122]}
  - name: turns 15 to 22
    given: {s5: 0xb5188d2eeb4bc6fb, s6: 0x9a66bac6996097e, s7: 0x67cce17affeb011f, s8: 0xa160a028539b0ec8, x0: 0xbc8c25bb88306aca, x1: 0x5853630a3a029da8, x2: 0x64c98e4f880f3589, x3: 0xce4becb9576ff35c}
    run: |
      c.sext.b s5, ->t
      c.movr t#1, ->sp
      c.sext.b s6, ->t
      c.movr t#1, ->a0
      c.sext.b s7, ->t
      c.movr t#1, ->a1
      c.sext.b s8, ->t
      c.movr t#1, ->a2
      c.sext.b x0, ->t
      c.movr t#1, ->a3
      c.sext.b x1, ->t
      c.movr t#1, ->a4
      c.sext.b x2, ->t
      c.movr t#1, ->a5
      c.sext.b x3, ->t
      c.movr t#1, ->a6
    expect: {sp: -5, a0: 126, a1: 31, a2: -56, a3: -54, a4: -88, a5: -119, a6: 92, t: [92, -119, -88, -54]}
  - name: turns 23
    given: {sp: 0xbdaa28c4c8085d92}
    expect: {a0: -110, t: [-110]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x7bc907c2d8b34038]}
    run: "(c.sext.b t#1, ->t)*2"
    expect: {t: [56, 56, 0x7bc907c2d8b34038]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4a409f0d953be026]}
    run: c.sext.b t#4, ->t
    expect: {t: [38, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xb8ce8238c9f310dd]}
    run: "(c.sext.b u#1, ->t)*2"
    expect: {t: [-35, -35]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x4ab59b32c5b931c8]}
    run: c.sext.b u#4, ->t
    expect: {t: [-56]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: c.sext.b zero, ->t
    expect: {t: [0]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xaa6f6439ffb1b776}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: c.sext.b t#1, ->t
  - name: SrcL is t#2
    given: {t: [24]}
    run: c.sext.b t#2, ->t
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: c.sext.b t#3, ->t
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: c.sext.b t#4, ->t
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: c.sext.b u#1, ->t
  - name: SrcL is u#2
    given: {u: [28]}
    run: c.sext.b u#2, ->t
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: c.sext.b u#3, ->t
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: c.sext.b u#4, ->t
