id: AVS-SCALAR-SETC-TGT-RULES-001
summary: "SETC.TGT: bystanders, every code, routing, aliasing, threefold aliasing, nowhere"
instruction: SETC.TGT
origin: avs fill, with the model's results
run: BSTART DIRECT, 8; setc.tgt a0; BSTOP
expect: {tpc: 0xb2a}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xb2a}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x184d050874b8d4b1, GLOBAL_PTR: 0xce9b2ccae10ddbce}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8fe4f60d40b1b3a4, ETEMP_ACR0: 0xc87a3c3f5435db24, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 0
    run: BSTART DIRECT, 8; setc.tgt zero; BSTOP
    expect: {tpc: 0x0}
  - name: turn 1
    given: {sp: 0xa08}
    run: BSTART DIRECT, 8; setc.tgt sp; BSTOP
    expect: {tpc: 0xa08}
  - name: turn 2
    given: {a0: 0xa9a}
    expect: {tpc: 0xa9a}
  - name: turn 3
    given: {a1: 0xb5c}
    run: BSTART DIRECT, 8; setc.tgt a1; BSTOP
    expect: {tpc: 0xb5c}
  - name: turn 4
    given: {a2: 0xa16}
    run: BSTART DIRECT, 8; setc.tgt a2; BSTOP
    expect: {tpc: 0xa16}
  - name: turn 5
    given: {a3: 0xae2}
    run: BSTART DIRECT, 8; setc.tgt a3; BSTOP
    expect: {tpc: 0xae2}
  - name: turn 6
    given: {a4: 0xabc}
    run: BSTART DIRECT, 8; setc.tgt a4; BSTOP
    expect: {tpc: 0xabc}
  - name: turn 7
    given: {a5: 0xaa6}
    run: BSTART DIRECT, 8; setc.tgt a5; BSTOP
    expect: {tpc: 0xaa6}
  - name: turn 8
    given: {a6: 0xb44}
    run: BSTART DIRECT, 8; setc.tgt a6; BSTOP
    expect: {tpc: 0xb44}
  - name: turn 9
    given: {a7: 0xa94}
    run: BSTART DIRECT, 8; setc.tgt a7; BSTOP
    expect: {tpc: 0xa94}
  - name: turn 10
    given: {ra: 0xaf6}
    run: BSTART DIRECT, 8; setc.tgt ra; BSTOP
    expect: {tpc: 0xaf6}
  - name: turn 11
    given: {s0: 0xb20}
    run: BSTART DIRECT, 8; setc.tgt s0; BSTOP
    expect: {tpc: 0xb20}
  - name: turn 12
    given: {s1: 0xb7e}
    run: BSTART DIRECT, 8; setc.tgt s1; BSTOP
    expect: {tpc: 0xb7e}
  - name: turn 13
    given: {s2: 0xb56}
    run: BSTART DIRECT, 8; setc.tgt s2; BSTOP
    expect: {tpc: 0xb56}
  - name: turn 14
    given: {s3: 0xb9c}
    run: BSTART DIRECT, 8; setc.tgt s3; BSTOP
    expect: {tpc: 0xb9c}
  - name: turn 15
    given: {s4: 0xb76}
    run: BSTART DIRECT, 8; setc.tgt s4; BSTOP
    expect: {tpc: 0xb76}
  - name: turn 16
    given: {s5: 0xa34}
    run: BSTART DIRECT, 8; setc.tgt s5; BSTOP
    expect: {tpc: 0xa34}
  - name: turn 17
    given: {s6: 0xa1c}
    run: BSTART DIRECT, 8; setc.tgt s6; BSTOP
    expect: {tpc: 0xa1c}
  - name: turn 18
    given: {s7: 0xb52}
    run: BSTART DIRECT, 8; setc.tgt s7; BSTOP
    expect: {tpc: 0xb52}
  - name: turn 19
    given: {s8: 0xa72}
    run: BSTART DIRECT, 8; setc.tgt s8; BSTOP
    expect: {tpc: 0xa72}
  - name: turn 20
    given: {x0: 0xb1a}
    run: BSTART DIRECT, 8; setc.tgt x0; BSTOP
    expect: {tpc: 0xb1a}
  - name: turn 21
    given: {x1: 0xad2}
    run: BSTART DIRECT, 8; setc.tgt x1; BSTOP
    expect: {tpc: 0xad2}
  - name: turn 22
    given: {x2: 0xba0}
    run: BSTART DIRECT, 8; setc.tgt x2; BSTOP
    expect: {tpc: 0xba0}
  - name: turn 23
    given: {x3: 0xa44}
    run: BSTART DIRECT, 8; setc.tgt x3; BSTOP
    expect: {tpc: 0xa44}
  - name: turn 24
    given: {tpc: 0xfc}
    run: BSTART DIRECT, 8; addi zero, 0xa00, ->t; setc.tgt t#1; BSTOP
    expect: {tpc: 0xa00, t: [0xa00]}
  - name: turn 25
    given: {tpc: 0xf8}
    run: BSTART DIRECT, 8; addi zero, 0xa6c, ->t; addi zero, 24, ->t; setc.tgt t#2; BSTOP
    expect: {tpc: 0xa6c, t: [24, 0xa6c]}
  - name: turn 26
    given: {tpc: 0xf4}
    run: BSTART DIRECT, 8; addi zero, 0xbe4, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.tgt t#3; BSTOP
    expect: {tpc: 0xbe4, t: [24, 25, 0xbe4]}
  - name: turn 27
    given: {tpc: 0xf0}
    run: BSTART DIRECT, 8; addi zero, 0xaaa, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.tgt t#4; BSTOP
    expect: {tpc: 0xaaa, t: [24, 25, 26, 0xaaa]}
  - name: turn 28
    given: {tpc: 0xfc}
    run: BSTART DIRECT, 8; addi zero, 0xb20, ->u; setc.tgt u#1; BSTOP
    expect: {tpc: 0xb20, u: [0xb20]}
  - name: turn 29
    given: {tpc: 0xf8}
    run: BSTART DIRECT, 8; addi zero, 0xaf8, ->u; addi zero, 28, ->u; setc.tgt u#2; BSTOP
    expect: {tpc: 0xaf8, u: [28, 0xaf8]}
  - name: turn 30
    given: {tpc: 0xf4}
    run: BSTART DIRECT, 8; addi zero, 0xbea, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.tgt u#3; BSTOP
    expect: {tpc: 0xbea, u: [28, 29, 0xbea]}
  - name: turn 31
    given: {tpc: 0xf0}
    run: BSTART DIRECT, 8; addi zero, 0xaaa, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.tgt u#4; BSTOP
    expect: {tpc: 0xaaa, u: [28, 29, 30, 0xaaa]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    run: |
      BSTART DIRECT, 8
      addi zero, 0xa08, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.tgt t#4
      BSTOP
    expect: {tpc: 0xa08, t: [24, 25, 26, 0xa08], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    run: |
      BSTART DIRECT, 8
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 0xb5e, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.tgt u#4
      BSTOP
    expect: {tpc: 0xb5e, t: [24, 25, 26, 27], u: [28, 29, 30, 0xb5e]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART DIRECT, 8; setc.tgt zero; BSTOP
    expect: {tpc: 0x0}
