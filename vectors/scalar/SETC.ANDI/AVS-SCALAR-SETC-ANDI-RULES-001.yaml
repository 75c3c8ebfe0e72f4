id: AVS-SCALAR-SETC-ANDI-RULES-001
summary: "SETC.ANDI: bystanders, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: SETC.ANDI
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.andi a0, 0x565<<5; BSTOP
expect: {tpc: 0x180}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 32}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1cfa7a08b240b0be, GLOBAL_PTR: 0x9d34634ac109e386}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x17eb2a1cfee7bbf3, ETEMP_ACR0: 0x5e31a2df33f38c2e, EBARG_TPC_ACR0: 0}}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  run: BSTART COND, 64; setc.andi sp, -0x7c8<<31; BSTOP; BSTART COND, 64; setc.andi a0, 1<<1; BSTOP
  cases:
  - name: shifted, no bit of a negative by 31 to no bit of 1 by 1
    given: {sp: 0x3e3ffffffff, a0: -3}
    expect: {}
  - name: shifted, the top bit of a negative by 31 to the top bit of 1 by 1
    given: {sp: 0x8000000000000000, a0: 2}
    expect: {tpc: 0x200}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    run: |
      BSTART COND, 64
      addi zero, 0x800, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.andi t#4, -0x240<<5
      BSTOP
    expect: {tpc: 0x160, t: [24, 25, 26, 0x800], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    given: {x3: 0x647fffff}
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
      setc.andi u#4, 0x324<<21
      BSTOP
    expect: {tpc: 0x160, t: [24, 25, 26, 27], u: [28, 29, 30, 0x64800000]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART COND, 64; setc.andi zero, 0x3dc<<23; BSTOP
    expect: {}
