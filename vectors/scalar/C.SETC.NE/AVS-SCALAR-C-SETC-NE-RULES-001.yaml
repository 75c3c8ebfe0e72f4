id: AVS-SCALAR-C-SETC-NE-RULES-001
summary: "C.SETC.NE: bystanders, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: C.SETC.NE
origin: avs fill, with the model's results
run: BSTART COND, 64; c.setc.ne a0, a1; BSTOP
expect: {tpc: 0x180}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xafd9af8721fd86d6, a1: 0xafd9af8721fd86d7}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x51ea32feeebbb27c, GLOBAL_PTR: 0x34fc7953322c43af}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3d1153feac4a265c, ETEMP_ACR0: 0xdb8df78b64bcaa9d, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  given: {tpc: 0xfc}
  cases:
  - name: all from t#1
    given: {x3: 0x5bae8afe69a5b4fe}
    run: BSTART COND, 64; addi x3, 1, ->t; c.setc.ne t#1, t#1; BSTOP
    expect: {t: [0x5bae8afe69a5b4ff]}
  - name: all from t#4
    given: {tpc: 0xf0, x3: 0x7b1a93b7661702a}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.ne t#4, t#4; BSTOP
    expect: {t: [24, 25, 26, 0x7b1a93b7661702b]}
  - name: all from u#1
    given: {x3: 0x9e7d5ed78203ce08}
    run: BSTART COND, 64; addi x3, 1, ->u; c.setc.ne u#1, u#1; BSTOP
    expect: {u: [0x9e7d5ed78203ce09]}
  - name: all from u#4
    given: {tpc: 0xf0, x3: 0xe358b7253ef1f60e}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.ne u#4, u#4; BSTOP
    expect: {u: [28, 29, 30, 0xe358b7253ef1f60f]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x2: 0xb9570b140f392533, x3: 0xb9570b140f392533}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      c.setc.ne t#4, u#4
      BSTOP
    expect: {t: [24, 25, 26, 0xb9570b140f392534], u: [28, 29, 30, 0xb9570b140f392534]}
  - name: full queues, U to T
    given: {x2: 0xf848f0d0aab3944d, x3: 0xf848f0d0aab3944d}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      c.setc.ne u#4, t#4
      BSTOP
    expect: {t: [24, 25, 26, 0xf848f0d0aab3944e], u: [28, 29, 30, 0xf848f0d0aab3944e]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x61a2bb3c4cbdb841}
    run: BSTART COND, 64; c.setc.ne x3, x3; BSTOP
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x9e8f7cefcd891191}
    run: BSTART COND, 64; c.setc.ne zero, a0; BSTOP
  - name: SrcR is zero
    given: {a0: 0x9268856d9a0c8833}
    run: BSTART COND, 64; c.setc.ne a0, zero; BSTOP
