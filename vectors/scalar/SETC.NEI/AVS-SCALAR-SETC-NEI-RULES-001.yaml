id: AVS-SCALAR-SETC-NEI-RULES-001
summary: "SETC.NEI: bystanders, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: SETC.NEI
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.nei a0, -199<<16; BSTOP
expect: {}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xffffffffff390000}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3aed9c036ab0dec1, GLOBAL_PTR: 0xe390d2ce04c32bdb}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa95a272ec36161bb, ETEMP_ACR0: 0xf58fb878d0f04ead, EBARG_TPC_ACR0: 0}}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  run: BSTART COND, 64; setc.nei sp, -0x729<<31; BSTOP; BSTART COND, 64; setc.nei a0, 1<<1; BSTOP
  cases:
  - name: shifted, equal to a negative by 31 to equal to 1 by 1
    given: {sp: 0xfffffc6b80000000, a0: 2}
  - name: shifted, just below a negative by 31 to just below 1 by 1
    given: {sp: 0xfffffc6b7fffffff, a0: 1}
    expect: {tpc: 0x200}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x3: 0x9dff}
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
      setc.nei t#4, 0x13c<<7
      BSTOP
    expect: {t: [24, 25, 26, 0x9e00], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    given: {x3: 0xffffffffffffdbc7}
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
      setc.nei u#4, -0x487<<3
      BSTOP
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xffffffffffffdbc8]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART COND, 64; setc.nei zero, -0x2d6<<21; BSTOP
    expect: {tpc: 0x180}
