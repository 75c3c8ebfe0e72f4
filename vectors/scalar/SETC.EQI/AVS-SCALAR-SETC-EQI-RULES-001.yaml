id: AVS-SCALAR-SETC-EQI-RULES-001
summary: "SETC.EQI: bystanders, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: SETC.EQI
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.eqi a0, -0x6aa<<18; BSTOP
expect: {tpc: 0x180}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xffffffffe5580000}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe6d6ab8f409502e4, GLOBAL_PTR: 0x9d1f9acd1143d526}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x7d46d1716d1c227d, ETEMP_ACR0: 0xde4927d6b31cb89b, EBARG_TPC_ACR0: 0}}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  run: BSTART COND, 64; setc.eqi sp, -0x7b1<<31; BSTOP; BSTART COND, 64; setc.eqi a0, 1<<1; BSTOP
  cases:
  - name: shifted, equal to a negative by 31 to equal to 1 by 1
    given: {sp: 0xfffffc2780000000, a0: 2}
    expect: {tpc: 0x200}
  - name: shifted, just below a negative by 31 to just below 1 by 1
    given: {sp: 0xfffffc277fffffff, a0: 1}
    expect: {}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x3: 0x8fff}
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
      setc.eqi t#4, 0x480<<5
      BSTOP
    expect: {tpc: 0x160, t: [24, 25, 26, 0x9000], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    given: {x3: 0xffffffff8bbfffff}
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
      setc.eqi u#4, -0x744<<20
      BSTOP
    expect: {tpc: 0x160, t: [24, 25, 26, 27], u: [28, 29, 30, 0xffffffff8bc00000]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART COND, 64; setc.eqi zero, 0x66b<<21; BSTOP
    expect: {}
