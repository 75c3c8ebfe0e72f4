id: AVS-SCALAR-HL-SETC-GEI-RULES-001
summary: "HL.SETC.GEI: bystanders, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: HL.SETC.GEI
origin: avs fill, with the model's results
run: BSTART COND, 64; hl.setc.gei a0, 0x7ea36c<<12; BSTOP
expect: {tpc: 0x180}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x7ea36c000}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1bcca07c75e79815, GLOBAL_PTR: 0x3db1647a4907cc49}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x33f1ff12edc469be, ETEMP_ACR0: 0x6ffcf661935fe88, EBARG_TPC_ACR0: 0}}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  run: BSTART COND, 64; hl.setc.gei sp, -0x5ea1d9<<31; BSTOP; BSTART COND, 64; hl.setc.gei a0, 1<<1; BSTOP
  cases:
  - name: shifted, equal to a negative by 31 to equal to 1 by 1
    given: {sp: 0xffd0af1380000000, a0: 2}
    expect: {tpc: 0x200}
  - name: shifted, just below a negative by 31 to just below 1 by 1
    given: {sp: 0xffd0af137fffffff, a0: 1}
    expect: {}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x3: 0x16ecbc7ffff}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      hl.setc.gei t#4, 0x2dd979<<19
      BSTOP
    expect: {tpc: 0x160, t: [24, 25, 26, 0x16ecbc80000], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    given: {x3: 0x38b523ff}
    run: |
      BSTART COND, 64
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x3, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      hl.setc.gei u#4, 0x716a48<<7
      BSTOP
    expect: {tpc: 0x160, t: [24, 25, 26, 27], u: [28, 29, 30, 0x38b52400]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART COND, 64; hl.setc.gei zero, 0x1594c8<<17; BSTOP
    expect: {}
