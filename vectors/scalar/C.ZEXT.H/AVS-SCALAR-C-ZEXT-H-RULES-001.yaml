id: AVS-SCALAR-C-ZEXT-H-RULES-001
summary: "C.ZEXT.H: bystanders, every code, own queue, aliasing, threefold aliasing, nowhere, missing entries"
instruction: C.ZEXT.H
origin: avs fill, with the model's results
run: c.zext.h a0, ->t
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x9416777fbaff732d}
  expect: {t: [0x732d]}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [0x732d, 24, 25, 26]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc5472214b7768059, GLOBAL_PTR: 0xf6314b6d558405ef}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x40cc3bc384913952, ETEMP_ACR0: 0x9600d378d6bd5979, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  run: c.zext.h sp, ->t; c.movr t#1, ->a0
  cases:
  - name: turn 24
    given: {t: [0xe41aee3661b34f95]}
    run: c.zext.h t#1, ->t
    expect: {t: [0x4f95, 0xe41aee3661b34f95]}
  - name: turn 25
    given: {t: [24, 0xc76857f38384c0c9]}
    run: c.zext.h t#2, ->t
    expect: {t: [0xc0c9, 24, 0xc76857f38384c0c9]}
  - name: turn 26
    given: {t: [24, 25, 0xb2f210e1caaf18f4]}
    run: c.zext.h t#3, ->t
    expect: {t: [0x18f4, 24, 25, 0xb2f210e1caaf18f4]}
  - name: turn 27
    given: {t: [24, 25, 26, 0x55ebe0a82c84e509]}
    run: c.zext.h t#4, ->t
    expect: {t: [0xe509, 24, 25, 26]}
  - name: turn 28
    given: {u: [0x25609c7c203ac0cc]}
    run: c.zext.h u#1, ->t
    expect: {t: [0xc0cc]}
  - name: turn 29
    given: {u: [28, 0xfa6fd8e7021fff33]}
    run: c.zext.h u#2, ->t
    expect: {t: [0xff33]}
  - name: turn 30
    given: {u: [28, 29, 0x6fd7ad409dfab9f3]}
    run: c.zext.h u#3, ->t
    expect: {t: [0xb9f3]}
  - name: turn 31
    given: {u: [28, 29, 30, 0x6714e1155c41ef1a]}
    run: c.zext.h u#4, ->t
    expect: {t: [0xef1a]}
  - name: turns 0
    given: {sp: 0x7eb891a6a0414a16}
    expect: {a0: 0x4a16, t: [0x4a16]}
  - name: turns 1 to 2
    given: {a0: 0x7d90a97d236cbbfc, a1: 0xece0678002a87edd}
    run: c.zext.h a0, ->t; c.movr t#1, ->sp; c.zext.h a1, ->t; c.movr t#1, ->a2
    expect: {sp: 0xbbfc, a2: 0x7edd, t: [0x7edd, 0xbbfc]}
  - name: turns 3 to 6
    given: {a2: 0xfa3a7c4dd47221ff, a3: 0x2f4a369288d88c25, a4: 0x73071db6ecb57259, a5: 0x6bb4e52fe687b94}
    run: c.zext.h a2, ->t; c.movr t#1, ->sp; c.zext.h a3, ->t; c.movr t#1, ->a0; c.zext.h a4, ->t; c.movr t#1, ->a1; c.zext.h a5, ->t; c.movr t#1, ->a6
    expect: {sp: 0x21ff, a0: 0x8c25, a1: 0x7259, a6: 0x7b94, t: [0x7b94, 0x7259, 0x8c25, 0x21ff]}
  - name: turns 7 to 14
    given: {a6: 0x14a8232285cf3879, a7: 0x3cceae9177b594be, ra: 0xe372b0fc8ca3d2f3, s0: 0xf49eda788dcc2b, s1: 0x92ba4707db36ab67, s2: 0x3cd094f695cbf6e5, s3: 0x5a852077fcac9c3f, s4: 0xaa29480a78720811}
    run: |
      c.zext.h a6, ->t
      c.movr t#1, ->sp
      c.zext.h a7, ->t
      c.movr t#1, ->a0
      c.zext.h ra, ->t
      c.movr t#1, ->a1
      c.zext.h s0, ->t
      c.movr t#1, ->a2
      c.zext.h s1, ->t
      c.movr t#1, ->a3
      c.zext.h s2, ->t
      c.movr t#1, ->a4
      c.zext.h s3, ->t
      c.movr t#1, ->a5
      c.zext.h s4, ->t
      c.movr t#1, ->s5
    expect: {sp: 0x3879, a0: 0x94be, a1: 0xd2f3, a2: 0xcc2b, a3: 0xab67, a4: 0xf6e5, a5: 0x9c3f, s5: 0x811, t: [0x811, 0x9c3f, 0xf6e5, 0xab67]}
  - name: turns 15 to 22
    given: {s5: 0x9817e646a162233f, s6: 0xa7fe77735d0c330f, s7: 0x9ed3115eb4ed6951, s8: 0xb5c2b1a26c53afc2, x0: 0x506748e290e5250d, x1: 0xa1786c6270d95984, x2: 0x9066ff2f8bb96731, x3: 0xb4e2f3d8e10d57e2}
    run: |
      c.zext.h s5, ->t
      c.movr t#1, ->sp
      c.zext.h s6, ->t
      c.movr t#1, ->a0
      c.zext.h s7, ->t
      c.movr t#1, ->a1
      c.zext.h s8, ->t
      c.movr t#1, ->a2
      c.zext.h x0, ->t
      c.movr t#1, ->a3
      c.zext.h x1, ->t
      c.movr t#1, ->a4
      c.zext.h x2, ->t
      c.movr t#1, ->a5
      c.zext.h x3, ->t
      c.movr t#1, ->a6
    expect: {sp: 0x233f, a0: 0x330f, a1: 0x6951, a2: 0xafc2, a3: 0x250d, a4: 0x5984, a5: 0x6731, a6: 0x57e2, t: [0x57e2, 0x6731, 0x5984, 0x250d]}
  - name: turns 23
    given: {sp: 0xa0455d2000505238}
    expect: {a0: 0x5238, t: [0x5238]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xce4eee19683df45c]}
    run: "(c.zext.h t#1, ->t)*2"
    expect: {t: [0xf45c, 0xf45c, 0xce4eee19683df45c]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xef390afa05416bc]}
    run: c.zext.h t#4, ->t
    expect: {t: [0x16bc, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xdcf56445b19956f1]}
    run: "(c.zext.h u#1, ->t)*2"
    expect: {t: [0x56f1, 0x56f1]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x117ec34c2f6cfafb]}
    run: c.zext.h u#4, ->t
    expect: {t: [0xfafb]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: c.zext.h zero, ->t
    expect: {t: [0]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x8ba0efe49149c122}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: c.zext.h t#1, ->t
  - name: SrcL is t#2
    given: {t: [24]}
    run: c.zext.h t#2, ->t
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: c.zext.h t#3, ->t
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: c.zext.h t#4, ->t
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: c.zext.h u#1, ->t
  - name: SrcL is u#2
    given: {u: [28]}
    run: c.zext.h u#2, ->t
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: c.zext.h u#3, ->t
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: c.zext.h u#4, ->t
